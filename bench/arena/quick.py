# A bot that answers at once. Given a file, it adds a line there with the number of its answers.
import sys

CELLS = [letter + str(row) + "\n" for row in range(1, 11) for letter in "ABCDEFGHIJ"]
answers = fired = 0
for line in sys.stdin:
    if line[0] == "f":
        sys.stdout.write(CELLS[fired % 100])
        fired += 1
    elif line[0] == "p":
        sys.stdout.write("random\n")
        fired = 0
    else:
        continue
    sys.stdout.flush()
    answers += 1
if len(sys.argv) > 1:
    with open(sys.argv[1], "a") as counts:
        print(answers, file=counts)
