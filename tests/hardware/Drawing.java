import barebean.devices.Canvas;
import java.util.Random;

/** Draws random shapes, partly outside the canvas, and checks each pixel against the shape's definition. */
public class Drawing {
    private static final int WIDTH = 14;
    private static final int HEIGHT = 11;
    private static final int PAPER = 6;
    private static final int INK = 9;
    private static final Random RANDOM = new Random(1);

    private interface Shape {
        boolean has(int x, int y);
    }

    private static final Canvas CANVAS = new Canvas(WIDTH, HEIGHT);
    private static int checked;

    public static void main(String[] args) {
        CANVAS.fillRect(0, 0, WIDTH, HEIGHT, PAPER);
        for (int round = 0; round < 60; round++) {
            rectangles(any(), any(), any(), any());
            circles(any(), any(), RANDOM.nextInt(10) - 1);
            line(any(), any(), any(), any());
        }
        int[] extremes = {Integer.MIN_VALUE, -1, 3, Integer.MAX_VALUE};
        for (int start : extremes) {
            for (int length : extremes) {
                rectangles(start, 2, length, 5);
                rectangles(1, start, 6, length);
            }
        }
        circles(-32_760, 5, 32_767);
        Attempt.show("far line", () -> CANVAS.drawLine(0, 0, 40_000, 0, INK));
        Attempt.show("odd width", () -> new Canvas(3, 3));
        System.out.println(checked + " shapes");
    }

    private static int any() {
        return RANDOM.nextInt(24) - 5;
    }

    private static void rectangles(int left, int top, int columns, int rows) {
        Shape inside = (x, y) -> x >= left && x < (long) left + columns && y >= top && y < (long) top + rows;
        CANVAS.fillRect(left, top, columns, rows, INK);
        check("fillRect", inside);
        CANVAS.drawRect(left, top, columns, rows, INK + 16);
        check("drawRect", outline(inside));
    }

    /** A circle has the pixels whose centres are within half a pixel more than its radius. */
    private static void circles(int centreX, int centreY, int radius) {
        Shape inside = (x, y) -> radius >= 0
                && 4 * (square(x - centreX) + square(y - centreY)) < square(2 * radius + 1);
        CANVAS.fillCircle(centreX, centreY, radius, INK);
        check("fillCircle", inside);
        CANVAS.drawCircle(centreX, centreY, radius, INK);
        check("drawCircle", outline(inside));
    }

    /** A line has one pixel for each step along its longer side: the nearest, or the further one of two. */
    private static void line(int x0, int y0, int x1, int y1) {
        int steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
        CANVAS.drawLine(x0, y0, x1, y1, INK);
        check("drawLine", (x, y) -> {
            int step = Math.max(Math.abs(x - x0), Math.abs(y - y0));
            return step <= steps && x == along(x0, x1, step, steps) && y == along(y0, y1, step, steps);
        });
    }

    private static int along(int from, int to, int step, int steps) {
        return steps == 0 ? from
                : from + Integer.signum(to - from) * ((2 * Math.abs(to - from) * step + steps) / (2 * steps));
    }

    private static Shape outline(Shape shape) {
        return (x, y) -> shape.has(x, y)
                && !(shape.has(x - 1, y) && shape.has(x + 1, y) && shape.has(x, y - 1) && shape.has(x, y + 1));
    }

    private static long square(long value) {
        return value * value;
    }

    private static void check(String name, Shape shape) {
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (CANVAS.getPixel(x, y) != (shape.has(x, y) ? INK : PAPER)) {
                    throw new AssertionError(name + ", shape " + checked + ", at " + x + "," + y);
                }
            }
        }
        CANVAS.fillRect(0, 0, WIDTH, HEIGHT, PAPER);
        checked++;
    }
}
