/** Bits and pixels: lines, discs and scrolling on a monochrome display of 128 by 64. */
public class Display {
    private static final int WIDTH = 128, HEIGHT = 64;

    private final byte[] pages = new byte[WIDTH * HEIGHT / 8];

    void invert(int x, int y) {
        if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) {
            pages[y / 8 * WIDTH + x] ^= (byte) (1 << (y & 7));
        }
    }

    void line(int x, int y, int endX, int endY) {
        int width = Math.abs(endX - x), height = -Math.abs(endY - y);
        int stepX = x < endX ? 1 : -1, stepY = y < endY ? 1 : -1;
        int error = width + height;
        while (x != endX || y != endY) {
            invert(x, y);
            int doubled = 2 * error;
            if (doubled >= height) {
                error += height;
                x += stepX;
            }
            if (doubled <= width) {
                error += width;
                y += stepY;
            }
        }
    }

    void disc(int centreX, int centreY, int radius) {
        for (int y = -radius; y <= radius; y++) {
            for (int x = -radius; x <= radius; x++) {
                if (x * x + y * y <= radius * radius) {
                    invert(centreX + x, centreY + y);
                }
            }
        }
    }

    void scrollUp() {
        for (int i = 0; i < pages.length; i++) {
            int below = i + WIDTH < pages.length ? pages[i + WIDTH] : 0;
            pages[i] = (byte) ((pages[i] & 0xFF) >> 1 | below << 7);
        }
    }

    static int run(int frames) {
        Noise noise = new Noise(9);
        Display display = new Display();
        for (int frame = 0; frame < frames; frame++) {
            for (int i = 0; i < 10; i++) {
                display.line(frame, 6 * i, noise.below(WIDTH), i * frame % HEIGHT);
            }
            display.disc(noise.below(WIDTH), frame, 4 + frame % 12);
            display.scrollUp();
        }
        int checksum = 0;
        for (byte column : display.pages) {
            checksum = checksum * 31 + (column & 0xFF);
        }
        return checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Display").stop(run(50));
    }
}
