/* The twin of Display.java. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <stdlib.h>

enum { WIDTH = 128, HEIGHT = 64, BYTES = WIDTH * HEIGHT / 8 };

static uint8_t pages[BYTES];

static void invert(int x, int y) {
    if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT)
        pages[y / 8 * WIDTH + x] ^= 1 << (y & 7);
}

static void line(int x, int y, int end_x, int end_y) {
    int width = abs(end_x - x), height = -abs(end_y - y);
    int step_x = x < end_x ? 1 : -1, step_y = y < end_y ? 1 : -1;
    int error = width + height;
    while (x != end_x || y != end_y) {
        invert(x, y);
        int doubled = 2 * error;
        if (doubled >= height) {
            error += height;
            x += step_x;
        }
        if (doubled <= width) {
            error += width;
            y += step_y;
        }
    }
}

static void disc(int centre_x, int centre_y, int radius) {
    for (int y = -radius; y <= radius; y++)
        for (int x = -radius; x <= radius; x++)
            if (x * x + y * y <= radius * radius)
                invert(centre_x + x, centre_y + y);
}

static void scroll_up(void) {
    for (int i = 0; i < BYTES; i++) {
        int below = i + WIDTH < BYTES ? pages[i + WIDTH] : 0;
        pages[i] = (uint8_t)(pages[i] >> 1 | below << 7);
    }
}

KERNEL static int run(int frames) {
    uint32_t noise = 9, checksum = 0;
    for (int frame = 0; frame < frames; frame++) {
        for (int i = 0; i < 10; i++)
            line(frame, 6 * i, noise_below(&noise, WIDTH), i * frame % HEIGHT);
        disc(noise_below(&noise, WIDTH), frame, 4 + frame % 12);
        scroll_up();
    }
    for (int i = 0; i < BYTES; i++)
        checksum = checksum * 31 + pages[i];
    return (int)checksum;
}

int main(void) {
    twin_measure("Display", run, 50);
}
