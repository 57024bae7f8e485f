package barebean.devices;

import java.util.Arrays;

/**
 * A picture in 16 greys, to draw on. The origin is the top left corner. A grey runs from {@link #BLACK} to
 * {@link #WHITE}, and only its low four bits count. Whatever falls outside the picture is left out.
 *
 * <p>Threads that share a canvas must synchronize on it.
 */
public class Canvas {
    /** The darkest grey. */
    public static final int BLACK = 0;
    /** The brightest grey. */
    public static final int WHITE = 15;
    /** How far each character moves the text on, in pixels. */
    public static final int CHARACTER_WIDTH = Font.COLUMNS + 1;
    /** The distance between lines of text, in pixels. */
    public static final int LINE_HEIGHT = Font.ROWS + 1;

    /** Rows from the top. Each byte holds two pixels, the left one in its high bits. */
    final byte[] pixels;
    /** The rows that may have been drawn on since a display last took them, up to but without the end. */
    int changedStart;
    int changedEnd;

    private final int width;
    private final int height;

    /**
     * Makes a black picture, which takes half a byte for each pixel.
     *
     * @param width an even number of pixels, from 2 to 4096
     * @param height from 1 to 4096 pixels
     */
    public Canvas(int width, int height) {
        if (width < 2 || width > 4096 || width % 2 != 0 || height < 1 || height > 4096) {
            throw new IllegalArgumentException("a canvas cannot be " + width + " by " + height + " pixels");
        }
        this.width = width;
        this.height = height;
        pixels = new byte[width / 2 * height];
        changedEnd = height;
    }

    /** {@return the width in pixels} */
    public final int width() {
        return width;
    }

    /** {@return the height in pixels} */
    public final int height() {
        return height;
    }

    /**
     * Reads a pixel.
     *
     * @param x its column
     * @param y its row
     * @return its grey, or {@link #BLACK} outside the picture
     */
    public final int getPixel(int x, int y) {
        return contains(x, y) ? pixels[y * width + x >> 1] >> shiftOf(x) & WHITE : BLACK;
    }

    /**
     * Sets a pixel.
     *
     * @param x its column
     * @param y its row
     * @param grey its grey
     */
    public final void setPixel(int x, int y, int grey) {
        if (contains(x, y)) {
            int index = y * width + x >> 1;
            int shift = shiftOf(x);
            pixels[index] = (byte) (pixels[index] & ~(WHITE << shift) | (grey & WHITE) << shift);
            markChanged(y, y + 1);
        }
    }

    /** Makes the whole picture black. */
    public final void clear() {
        Arrays.fill(pixels, (byte) 0);
        markChanged(0, height);
    }

    /**
     * Fills a rectangle.
     *
     * @param x its leftmost column
     * @param y its top row
     * @param columns its width
     * @param rows its height
     * @param grey its grey
     */
    public final void fillRect(int x, int y, int columns, int rows, int grey) {
        int left = Math.max(x, 0);
        int right = end(x, columns, width);
        int bottom = end(y, rows, height);
        for (int row = Math.max(y, 0); row < bottom && left < right; row++) {
            // The pixels at the ends may share their bytes with others.
            setPixel(left, row, grey);
            setPixel(right - 1, row, grey);
            Arrays.fill(pixels, row * width + left + 1 >> 1, row * width + right >> 1, (byte) ((grey & WHITE) * 0x11));
        }
    }

    /**
     * Draws the outermost pixels of a rectangle.
     *
     * @param x its leftmost column
     * @param y its top row
     * @param columns its width
     * @param rows its height
     * @param grey its grey
     */
    public final void drawRect(int x, int y, int columns, int rows, int grey) {
        if (columns > 0 && rows > 0) {
            fillRect(x, y, columns, 1, grey);
            fillRect(x, y, 1, rows, grey);
            fillRect(x, end(y, rows, height + 1) - 1, columns, 1, grey);
            fillRect(end(x, columns, width + 1) - 1, y, 1, rows, grey);
        }
    }

    /**
     * Draws a line, with both its ends. Each coordinate must fit a {@code short}.
     *
     * @param x0 the first end's column
     * @param y0 the first end's row
     * @param x1 the other end's column
     * @param y1 the other end's row
     * @param grey its grey
     */
    public final void drawLine(int x0, int y0, int x1, int y1, int grey) {
        int across = Math.abs(checkShort(x1) - checkShort(x0));
        int down = Math.abs(checkShort(y1) - checkShort(y0));
        int steps = Math.max(across, down);
        for (int step = 0, x = x0, y = y0, xPart = steps / 2, yPart = xPart; step <= steps; step++) {
            setPixel(x, y, grey);
            xPart += across;
            yPart += down;
            if (xPart >= steps) {
                xPart -= steps;
                x += x1 < x0 ? -1 : 1;
            }
            if (yPart >= steps) {
                yPart -= steps;
                y += y1 < y0 ? -1 : 1;
            }
        }
    }

    /**
     * Draws a circle. The coordinates and the radius must each fit a {@code short}.
     *
     * @param x the centre's column
     * @param y the centre's row
     * @param radius in pixels; 0 gives one pixel
     * @param grey its grey
     */
    public final void drawCircle(int x, int y, int radius, int grey) {
        circle(x, y, radius, grey, false);
    }

    /**
     * Fills a circle. The coordinates and the radius must each fit a {@code short}.
     *
     * @param x the centre's column
     * @param y the centre's row
     * @param radius in pixels; 0 gives one pixel
     * @param grey its grey
     */
    public final void fillCircle(int x, int y, int radius, int grey) {
        circle(x, y, radius, grey, true);
    }

    /**
     * Draws text over what is there. The font has ASCII and the degree sign, and shows a box for any other
     * character. A line feed starts a new line.
     *
     * @param x the leftmost column
     * @param y the top row
     * @param text the text
     * @param grey its grey
     */
    public final void drawText(int x, int y, String text, int grey) {
        for (int i = 0, left = x, top = y; i < text.length() && top < height; i++) {
            char character = text.charAt(i);
            if (character == '\n') {
                left = x;
                top += LINE_HEIGHT;
            } else if (character != '\r' && left < width) {
                drawGlyph(left, top, character, grey);
                left += CHARACTER_WIDTH;
            }
        }
    }

    private void drawGlyph(int left, int top, char character, int grey) {
        for (int row = 0; row < Font.ROWS; row++) {
            int column = left + Font.COLUMNS - 1;
            for (int bits = Font.row(character, row); bits != 0; bits >>= 1, column--) {
                if ((bits & 1) != 0) {
                    setPixel(column, top + row, grey);
                }
            }
        }
    }

    /** Goes out from the middle row, with each row's half width and that of the next row out. */
    private void circle(int x, int y, int radius, int grey, boolean filled) {
        checkShort(x);
        checkShort(y);
        int limit = checkShort(radius) * (radius + 1);
        for (int up = 0, half = radius; up <= radius; up++) {
            int next = half;
            while (next >= 0 && next * next > limit - (up + 1) * (up + 1)) {
                next--;
            }
            int run = filled ? half + 1 : Math.max(half - next, 1);
            for (int row = y - up; row <= y + up; row += Math.max(2 * up, 1)) {
                fillRect(x - half, row, run, 1, grey);
                fillRect(x + half - run + 1, row, run, 1, grey);
            }
            half = next;
        }
    }

    private boolean contains(int x, int y) {
        return (x | y) >= 0 && x < width && y < height;
    }

    private void markChanged(int start, int end) {
        if (start < changedStart) {
            changedStart = start;
        }
        if (end > changedEnd) {
            changedEnd = end;
        }
    }

    private static int shiftOf(int x) {
        return (~x & 1) << 2;
    }

    private static int end(int start, int length, int limit) {
        return (int) Math.max(0, Math.min((long) start + length, limit));
    }

    private static int checkShort(int value) {
        if (value != (short) value) {
            throw new IllegalArgumentException("too far outside the canvas: " + value);
        }
        return value;
    }
}
