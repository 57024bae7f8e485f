import java.util.Arrays;
import java.util.PriorityQueue;

/** Two-dimensional arrays, records and a priority queue: a robot's cheapest routes across a grid. */
public class Routes {
    private static final int SIZE = 24;
    private static final int[] STEP_X = {1, 0, -1, 0}, STEP_Y = {0, 1, 0, -1};

    record Visit(int x, int y, int cost) implements Comparable<Visit> {
        @Override
        public int compareTo(Visit other) {
            return Integer.compare(cost, other.cost);
        }
    }

    private final byte[][] terrain = new byte[SIZE][SIZE];
    private final int[][] best = new int[SIZE][SIZE];

    void explore(int startX, int startY) {
        for (int[] row : best) {
            Arrays.fill(row, Integer.MAX_VALUE);
        }
        PriorityQueue<Visit> frontier = new PriorityQueue<>();
        best[startY][startX] = 0;
        frontier.add(new Visit(startX, startY, 0));
        while (!frontier.isEmpty()) {
            Visit visit = frontier.poll();
            for (int direction = 0; direction < 4; direction++) {
                int x = visit.x() + STEP_X[direction], y = visit.y() + STEP_Y[direction];
                if (x < 0 || y < 0 || x >= SIZE || y >= SIZE) {
                    continue;
                }
                int cost = visit.cost() + terrain[y][x];
                if (cost < best[y][x]) {
                    best[y][x] = cost;
                    frontier.add(new Visit(x, y, cost));
                }
            }
        }
    }

    static int run(int searches) {
        Noise noise = new Noise(8);
        Routes map = new Routes();
        for (byte[] row : map.terrain) {
            for (int x = 0; x < SIZE; x++) {
                row[x] = (byte) (1 + noise.below(20));
            }
        }
        int checksum = 0;
        for (int i = 0; i < searches; i++) {
            map.explore(noise.below(SIZE), noise.below(SIZE));
            for (int y = 0; y < SIZE; y++) {
                checksum = checksum * 31 + map.best[y][SIZE - 1 - y];
            }
        }
        return checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Routes").stop(run(10));
    }
}
