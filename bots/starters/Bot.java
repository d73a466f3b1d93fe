// A Battleship bot. Try it: sobremesa arena "java Bot.java" easy
// It reads lines on standard input and answers on standard output. Print your own notes with System.err.
import java.util.*;

public class Bot {
    static int size;
    // sea[row][column]: '.' not fired at, 'o' miss, 'x' hit, '#' sunk, '?' fired at and not yet answered.
    static char[][] sea;
    // The lengths of the enemy's ships that are still afloat.
    static List<Integer> afloat = new ArrayList<>();

    // Where to fire next, as {row, column}. This takes the first free cell: make it cleverer!
    static int[] choose() {
        for (int row = 0; row < size; row++)
            for (int column = 0; column < size; column++)
                if (sea[row][column] == '.') return new int[] {row, column};
        return null;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().split(" ");
            switch (words[0]) {
                case "match": // match 10 touching 5 4 3 3 2
                    size = Integer.parseInt(words[1]);
                    sea = new char[size][size];
                    for (char[] row : sea) Arrays.fill(row, '.');
                    afloat.clear();
                    for (int i = 3; i < words.length; i++) afloat.add(Integer.parseInt(words[i]));
                    break;
                case "place": // Or lay the fleet out yourself: A1-A5 C1-F1 ...
                    answer("random");
                    break;
                case "fire": // fire 1, or more in Salvo
                    List<String> cells = new ArrayList<>();
                    for (int i = 0; i < Integer.parseInt(words[1]); i++) {
                        int[] cell = choose();
                        sea[cell[0]][cell[1]] = '?';
                        cells.add("" + (char) ('A' + cell[1]) + (cell[0] + 1));
                    }
                    answer(String.join(" ", cells));
                    break;
                case "shot": // shot B7 miss, shot B7 hit, or shot B7 sunk B5-B7
                    if (words[2].equals("sunk")) afloat.remove(Integer.valueOf(mark(words[3], '#')));
                    else mark(words[1], words[2].equals("hit") ? 'x' : 'o');
                    break;
                default: // enemy C3 miss, end won, end lost, and whatever is added later
            }
        }
    }

    // Marks one cell, B7, or a whole ship, B5-B7, and returns how many cells that was.
    static int mark(String cells, char sign) {
        String[] ends = cells.split("-");
        String from = ends[0], to = ends[ends.length - 1];
        int count = 0;
        for (int row = Integer.parseInt(from.substring(1)); row <= Integer.parseInt(to.substring(1)); row++)
            for (char letter = from.charAt(0); letter <= to.charAt(0); letter++, count++)
                sea[row - 1][letter - 'A'] = sign;
        return count;
    }

    static void answer(String line) {
        System.out.println(line);
        System.out.flush(); // Without this, the answer may never leave the program.
    }
}
