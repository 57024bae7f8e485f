/* The twin of Game.java. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <stdbool.h>

enum { COLUMNS = 7, ROWS = 6, WIN = 1000, DEPTH = 4 };

typedef struct {
    int8_t cells[COLUMNS * ROWS];
    int heights[COLUMNS];
} Board;

typedef struct {
    Board board;
    int positions, choice;
} Game;

static const int centre_first[COLUMNS] = {3, 2, 4, 1, 5, 0, 6};

static int max(int a, int b) {
    return a > b ? a : b;
}

static int streak(const Board *board, int column, int row, int dx, int dy, int player) {
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS ||
        board->cells[row * COLUMNS + column] != player)
        return 0;
    return 1 + streak(board, column + dx, row + dy, dx, dy, player);
}

static int line(const Board *board, int column, int row, int dx, int dy, int player) {
    return 1 + streak(board, column + dx, row + dy, dx, dy, player) +
           streak(board, column - dx, row - dy, -dx, -dy, player);
}

static bool can_play(const Board *board, int column) {
    return board->heights[column] < ROWS;
}

static int play(Board *board, int column, int player) {
    int row = board->heights[column]++;
    board->cells[row * COLUMNS + column] = (int8_t)player;
    return max(max(line(board, column, row, 1, 0, player), line(board, column, row, 0, 1, player)),
               max(line(board, column, row, 1, 1, player), line(board, column, row, 1, -1, player)));
}

static void undo(Board *board, int column) {
    board->cells[--board->heights[column] * COLUMNS + column] = 0;
}

static int search(Game *game, int player, int depth, int alpha, int beta) {
    if (depth == 0)
        return 0;
    int best = -2 * WIN;
    for (int i = 0; i < COLUMNS; i++) {
        int column = centre_first[i];
        if (!can_play(&game->board, column))
            continue;
        game->positions++;
        int length = play(&game->board, column, player), gain = length * length;
        int score = length >= 4
                        ? WIN + depth
                        : gain - search(game, -player, depth - 1, gain - beta, gain - max(alpha, best));
        undo(&game->board, column);
        if (score > best) {
            best = score;
            if (depth == DEPTH)
                game->choice = column;
            if (best >= beta)
                break;
        }
    }
    return best;
}

KERNEL static int run(int moves) {
    uint32_t noise = 11, checksum = 0;
    Game game;
    bool over = true;
    int player = 1, played = 0;
    for (int move = 0; move < moves; move++) {
        if (over) {
            game = (Game){0};
            play(&game.board, noise_below(&noise, COLUMNS), -player);
            played = 1;
        }
        int score = search(&game, player, DEPTH, -2 * WIN, 2 * WIN);
        checksum = (checksum * 31 + score) * 31 + game.choice + game.positions;
        over = play(&game.board, game.choice, player) >= 4 || ++played == 30;
        player = -player;
    }
    return (int)checksum;
}

int main(void) {
    twin_measure("Game", run, 14);
}
