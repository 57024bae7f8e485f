#include "linker/board/board.h"

#include "linker/board/keys.h"
#include "linker/support/report.h"
#include <glib.h>
#include <zlib.h>

List board_words(const Board *board, const char *key) {
    const Setting *setting = map_find(&board->settings, text_of_string(key));
    return setting != NULL ? setting->words : (List){0};
}

const char *board_text(const Board *board, const char *key) {
    List words = board_words(board, key);
    Buffer text = {0};
    LIST_EACH(const BoardWord, word, &words) {
        buffer_printf(&text, "%s%s", word_index == 0 ? "" : " ", word->text);
    }
    return text.length == 0 || text_equal(buffer_text(&text), TEXT("no")) ? "" : (const char *)text.bytes;
}

uint32_t board_number(const Board *board, const char *key) {
    return key_number(board_text(board, key));
}

const char *board_place(const Board *board, const char *keys) {
    const BoardLine *last = NULL;
    for (char **key = g_strsplit(keys, " ", 0); *key != NULL; key++) {
        const Setting *setting = map_find(&board->settings, text_of_string(*key));
        if (setting != NULL && (last == NULL || setting->line->rank > last->rank))
            last = setting->line;
    }
    return last != NULL ? string_format("%s:%d", last->file, last->number)
                        : string_format("%s/board.mk:1", board->folder);
}

void board_refuse(const Board *board, const char *keys, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    report_fatal("%s: %s", board_place(board, keys), cause);
}

void board_refuse_line(const BoardLine *line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    report_fatal("%s:%d: %s", line->file, line->number, cause);
}

bool board_inlines(const Board *board) {
    return board_words(board, "INLINES_ON_CHIP").count == 0 || *board_text(board, "INLINES_ON_CHIP") != '\0';
}

bool board_compiles(const Board *board) {
    return board_number(board, "CODE_CACHE_SIZE") != 0 || board_number(board, "BORROWED_CACHE_SIZE") != 0;
}

/* The code takes the larger of the two stretches that the store leaves it. */
bool board_store_is_inside(const Board *board) {
    int64_t start = board_number(board, "STORE_START"), size = board_number(board, "STORE_SIZE");
    int64_t limit = board->runs_open ? board->application_start : board->flash_start + board->flash_size;
    return size != 0 && board_number(board, "OPENOCD_SECTOR_SIZE") == 0 &&
           limit - (start + size) > start - board->flash_start;
}

bool board_open_has_volume(const Board *board) {
    return board->runs_open && board_number(board, "VOLUME_SIZE") != 0 &&
           (board->target->is_host ||
            board_number(board, "VOLUME_START") >= board->application_start + board->application_size);
}

static bool is_stated(const Board *board, const char *key) {
    const Setting *setting = map_find(&board->settings, text_of_string(key));
    return setting != NULL && setting->line->is_own;
}

bool board_states_volume(const Board *board) {
    return is_stated(board, "VOLUME_START") || is_stated(board, "VOLUME_SIZE");
}

const char *board_layout_mark(const Board *board) {
    if (!board->is_own)
        return "";
    const char *layout = string_format("%x %x %x %x %x %x %x", board->flash_start, board->application_start,
                                       board->application_size, board_number(board, "VOLUME_START"),
                                       board_number(board, "VOLUME_SIZE"), board_number(board, "STORE_START"),
                                       board_number(board, "STORE_SIZE"));
    return string_format(BOARD_LAYOUT_PREFIX "%08lx",
                         crc32(0, (const uint8_t *)layout, (unsigned)strlen(layout)));
}
