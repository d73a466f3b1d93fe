// A Battleship bot: node examples/bot.mjs [SERVER]
// It hunts on a chequerboard, and fires beside any ship that it has hit but not sunk.
const server = process.argv[2] ?? "http://localhost:8787";

async function post(path, body, token) {
  const response = await fetch(new URL(path, server), {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${answer.code}: ${answer.detail}`);
  return answer;
}

// `marks` has a text for each row: "." not fired at, "o" miss, "x" hit, "#" sunk.
function aim(marks) {
  let best = { score: -1 };
  for (const [row, line] of marks.entries()) {
    for (const [column, mark] of [...line].entries()) {
      if (mark !== ".") continue;
      const beside = [line[column - 1], line[column + 1], marks[row - 1]?.[column], marks[row + 1]?.[column]];
      const score = (beside.includes("x") ? 2 : 0) + ((row + column) % 2) + Math.random();
      if (score > best.score) best = { score, cell: String.fromCharCode(65 + column) + (row + 1) };
    }
  }
  return best.cell;
}

const options = { fleet: "classic", level: "normal" };
let { match, token } = await post("/api/matches", { game: "battleship", options });
console.log(`Watch at ${new URL(`/battleship/?match=${match.id}`, server)}`);

while (match.status === "playing") {
  const move = { type: "fire", cell: aim(match.view.boards[1].marks) };
  ({ match } = await post(`/api/matches/${match.id}/moves`, { move, seq: match.seq }, token));
}
console.log(match.result.winner === match.seat ? "The bot won." : "The CPU won.");
