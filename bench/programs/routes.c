/* The twin of Routes.java. Its queue is a binary heap of values, and so allocates nothing. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <limits.h>

enum { SIZE = 24 };

typedef struct {
    int x, y, cost;
} Visit;

static const int step_x[] = {1, 0, -1, 0}, step_y[] = {0, 1, 0, -1};
static uint8_t terrain[SIZE][SIZE];
static int best[SIZE][SIZE];
static Visit frontier[SIZE * SIZE];
static int waiting;

static void add(Visit visit) {
    int at = waiting++;
    for (; at > 0 && visit.cost < frontier[(at - 1) / 2].cost; at = (at - 1) / 2)
        frontier[at] = frontier[(at - 1) / 2];
    frontier[at] = visit;
}

static Visit poll(void) {
    Visit first = frontier[0], last = frontier[--waiting];
    int at = 0;
    for (int child = 1; child < waiting; at = child, child = 2 * at + 1) {
        if (child + 1 < waiting && frontier[child + 1].cost < frontier[child].cost)
            child++;
        if (last.cost <= frontier[child].cost)
            break;
        frontier[at] = frontier[child];
    }
    frontier[at] = last;
    return first;
}

static void explore(int start_x, int start_y) {
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            best[y][x] = INT_MAX;
    best[start_y][start_x] = 0;
    add((Visit){start_x, start_y, 0});
    while (waiting > 0) {
        Visit visit = poll();
        for (int direction = 0; direction < 4; direction++) {
            int x = visit.x + step_x[direction], y = visit.y + step_y[direction];
            if (x < 0 || y < 0 || x >= SIZE || y >= SIZE)
                continue;
            int cost = visit.cost + terrain[y][x];
            if (cost < best[y][x]) {
                best[y][x] = cost;
                add((Visit){x, y, cost});
            }
        }
    }
}

KERNEL static int run(int searches) {
    uint32_t noise = 8, checksum = 0;
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            terrain[y][x] = (uint8_t)(1 + noise_below(&noise, 20));
    for (int i = 0; i < searches; i++) {
        int x = noise_below(&noise, SIZE);
        explore(x, noise_below(&noise, SIZE));
        for (int y = 0; y < SIZE; y++)
            checksum = checksum * 31 + best[y][SIZE - 1 - y];
    }
    return (int)checksum;
}

int main(void) {
    twin_measure("Routes", run, 10);
}
