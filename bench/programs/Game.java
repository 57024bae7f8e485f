/** Recursion: a toy's opponent at four in a row, which searches with alpha-beta and counts lines recursively. */
public class Game {
    static class Board {
        static final int COLUMNS = 7, ROWS = 6;

        private final byte[] cells = new byte[COLUMNS * ROWS];
        private final int[] heights = new int[COLUMNS];

        boolean canPlay(int column) {
            return heights[column] < ROWS;
        }

        /** Returns the length of the longest line through the new piece. */
        int play(int column, int player) {
            int row = heights[column]++;
            cells[row * COLUMNS + column] = (byte) player;
            return Math.max(Math.max(line(column, row, 1, 0, player), line(column, row, 0, 1, player)),
                    Math.max(line(column, row, 1, 1, player), line(column, row, 1, -1, player)));
        }

        void undo(int column) {
            cells[--heights[column] * COLUMNS + column] = 0;
        }

        private int line(int column, int row, int dx, int dy, int player) {
            return 1 + streak(column + dx, row + dy, dx, dy, player) + streak(column - dx, row - dy, -dx, -dy, player);
        }

        private int streak(int column, int row, int dx, int dy, int player) {
            if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS || cells[row * COLUMNS + column] != player) {
                return 0;
            }
            return 1 + streak(column + dx, row + dy, dx, dy, player);
        }
    }

    private static final int[] CENTRE_FIRST = {3, 2, 4, 1, 5, 0, 6};
    private static final int WIN = 1000, DEPTH = 4;

    private final Board board = new Board();
    private int positions, choice;

    int search(int player, int depth, int alpha, int beta) {
        if (depth == 0) {
            return 0;
        }
        int best = -2 * WIN;
        for (int column : CENTRE_FIRST) {
            if (!board.canPlay(column)) {
                continue;
            }
            positions++;
            int length = board.play(column, player), gain = length * length;
            int score = length >= 4 ? WIN + depth
                    : gain - search(-player, depth - 1, gain - beta, gain - Math.max(alpha, best));
            board.undo(column);
            if (score > best) {
                best = score;
                if (depth == DEPTH) {
                    choice = column;
                }
                if (best >= beta) {
                    break;
                }
            }
        }
        return best;
    }

    static int run(int moves) {
        Noise noise = new Noise(11);
        Game game = null;
        int checksum = 0, player = 1, played = 0;
        for (int move = 0; move < moves; move++) {
            if (game == null) {
                game = new Game();
                game.board.play(noise.below(Board.COLUMNS), -player);
                played = 1;
            }
            int score = game.search(player, DEPTH, -2 * WIN, 2 * WIN);
            checksum = (checksum * 31 + score) * 31 + game.choice + game.positions;
            if (game.board.play(game.choice, player) >= 4 || ++played == 30) {
                game = null;
            }
            player = -player;
        }
        return checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Game").stop(run(14));
    }
}
