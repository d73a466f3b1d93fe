# A Battleship bot. Try it: sobremesa arena "python3 bot.py" easy
# It reads lines on standard input and answers on standard output. Print your own notes with file=sys.stderr.
import sys

size = 0
# sea[row][column]: "." not fired at, "o" miss, "x" hit, "#" sunk, "?" fired at and not yet answered.
sea = []
# The lengths of the enemy's ships that are still afloat.
afloat = []


def choose():
    """Where to fire next, as (row, column). This takes the first free cell: make it cleverer!"""
    for row in range(size):
        if "." in sea[row]:
            return row, sea[row].index(".")


def mark(cells, sign):
    """Marks one cell, B7, or a whole ship, B5-B7, and returns how many cells that was."""
    ends = cells.split("-")
    rows = range(int(ends[0][1:]) - 1, int(ends[-1][1:]))
    columns = range(ord(ends[0][0]) - ord("A"), ord(ends[-1][0]) - ord("A") + 1)
    for row in rows:
        for column in columns:
            sea[row][column] = sign
    return len(rows) * len(columns)


def answer(line):
    print(line, flush=True)  # Without the flush, the answer never leaves the program.


for line in sys.stdin:
    word, *rest = line.split() or [""]
    if word == "match":  # match 10 touching 5 4 3 3 2
        size = int(rest[0])
        sea = [["."] * size for _ in range(size)]
        afloat = [int(length) for length in rest[2:]]
    elif word == "place":  # Or lay the fleet out yourself: A1-A5 C1-F1 ...
        answer("random")
    elif word == "fire":  # fire 1, or more in Salvo
        cells = []
        for _ in range(int(rest[0])):
            row, column = choose()
            sea[row][column] = "?"
            cells.append(chr(ord("A") + column) + str(row + 1))
        answer(" ".join(cells))
    elif word == "shot":  # shot B7 miss, shot B7 hit, or shot B7 sunk B5-B7
        if rest[1] == "sunk":
            afloat.remove(mark(rest[2], "#"))
        else:
            mark(rest[0], "x" if rest[1] == "hit" else "o")
    # It ignores the rest: enemy C3 miss, end won, end lost, and whatever is added later.
