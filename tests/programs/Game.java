import java.util.Scanner;

/** A correct game in Java. Like many, it makes a new Scanner each turn, which fails on a pipe. */
public class Game {
    static final String[] LINES = {"012", "345", "678", "036", "147", "258", "048", "246"};
    static char[] board = "         ".toCharArray();

    static boolean hasLine(char player) {
        for (String line : LINES) {
            if (line.chars().allMatch(digit -> board[digit - '0'] == player)) return true;
        }
        return false;
    }

    static int ask(char player) {
        while (true) {
            System.out.print(player + ", row and column from 0: ");
            String answer = new Scanner(System.in).nextLine();
            if (!answer.matches("[0-2] [0-2]")) continue;
            int square = 3 * (answer.charAt(0) - '0') + answer.charAt(2) - '0';
            if (board[square] == ' ') return square;
        }
    }

    public static void main(String[] arguments) {
        for (char player : "XOXOXOXOX".toCharArray()) {
            board[ask(player)] = player;
            for (int i = 0; i < 9; i += 3) {
                System.out.println("| " + board[i] + " | " + board[i + 1] + " | " + board[i + 2] + " |");
            }
            if (hasLine(player)) {
                System.out.println(player + " has won");
                return;
            }
        }
        System.out.println("Draw");
    }
}
