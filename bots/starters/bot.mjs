// A Battleship bot. Try it: sobremesa arena "node bot.mjs" easy
// It reads lines on standard input and answers on standard output. Print your own notes with console.error.
import { createInterface } from "node:readline";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

let size = 0;
// sea[row][column]: "." not fired at, "o" miss, "x" hit, "#" sunk, "?" fired at and not yet answered.
let sea = [];
// The lengths of the enemy's ships that are still afloat.
let afloat = [];

// Where to fire next, as [row, column]. This takes the first free cell: make it cleverer!
function choose() {
  const row = sea.findIndex((cells) => cells.includes("."));
  return [row, sea[row].indexOf(".")];
}

// Marks one cell, B7, or a whole ship, B5-B7, and returns how many cells that was.
function mark(cells, sign) {
  const [from, to = from] = cells.split("-");
  let count = 0;
  for (let row = Number(from.slice(1)); row <= Number(to.slice(1)); row++) {
    for (let column = LETTERS.indexOf(from[0]); column <= LETTERS.indexOf(to[0]); column++, count++) {
      sea[row - 1][column] = sign;
    }
  }
  return count;
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const [word, ...rest] = line.split(" ");
  switch (word) {
    case "match": // match 10 touching 5 4 3 3 2
      size = Number(rest[0]);
      sea = Array.from({ length: size }, () => Array(size).fill("."));
      afloat = rest.slice(2).map(Number);
      break;
    case "place": // Or lay the fleet out yourself: A1-A5 C1-F1 ...
      console.log("random");
      break;
    case "fire": {
      // fire 1, or more in Salvo
      const cells = [];
      while (cells.length < Number(rest[0])) {
        const [row, column] = choose();
        sea[row][column] = "?";
        cells.push(LETTERS[column] + (row + 1));
      }
      console.log(cells.join(" "));
      break;
    }
    case "shot": // shot B7 miss, shot B7 hit, or shot B7 sunk B5-B7
      if (rest[1] === "sunk") afloat.splice(afloat.indexOf(mark(rest[2], "#")), 1);
      else mark(rest[0], rest[1] === "hit" ? "x" : "o");
      break;
    default: // enemy C3 miss, end won, end lost, and whatever is added later
  }
});
