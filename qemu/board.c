/* Reads board descriptions: the subset of make's syntax that is `KEY = value`, `KEY += value` and comments.
 */
#include "qemu/board.h"
#include "linker/support/buffer.h"
#include "linker/support/files.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_DESCRIPTION = 1 << 20, KIBIBYTE = 1024 };

struct BoardSetting {
    BoardSetting *next;
    char *key;
    char *value;
};

static BoardSetting *find(const Board *board, const char *key) {
    BoardSetting *setting = board->settings;
    while (setting != NULL && strcmp(setting->key, key) != 0) {
        setting = setting->next;
    }
    return setting;
}

const char *board_text(const Board *board, const char *key) {
    const BoardSetting *setting = find(board, key);
    return setting != NULL ? setting->value : "";
}

static bool parse_number(const char *text, uint32_t *number) {
    char *end;
    uint64_t value = strtoull(text, &end, 0);
    uint32_t unit = strcmp(end, "K") == 0 ? KIBIBYTE : strcmp(end, "M") == 0 ? KIBIBYTE * KIBIBYTE : 1;
    *number = (uint32_t)value * unit;
    return (unit > 1 ? end != text : *end == '\0') && value <= UINT32_MAX / unit;
}

uint32_t board_number(const Board *board, const char *key) {
    uint32_t number;
    return parse_number(board_text(board, key), &number) ? number : 0;
}

static bool parse_line(Board *board, char *line) {
    line[strcspn(line, "#")] = '\0';
    char *key = string_trimmed(line);
    if (*key == '\0') {
        return true;
    }
    size_t key_length = strspn(key, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    char *sign = key + key_length + strspn(key + key_length, " \t");
    bool appends = *sign == '+';
    if (key_length == 0 || sign[appends] != '=' || strpbrk(sign, "$\\") != NULL) {
        return false;
    }
    const char *value = string_trimmed(sign + appends + 1);
    key[key_length] = '\0';

    BoardSetting *setting = find(board, key);
    if (setting == NULL) {
        setting = memory_allocate(sizeof *setting);
        *setting = (BoardSetting){.next = board->settings, .key = string_format("%s", key)};
        board->settings = setting;
    }
    char *old = setting->value;
    appends = appends && old != NULL && *old != '\0';
    setting->value = appends ? string_format("%s %s", old, value) : string_format("%s", value);
    free(old);
    return true;
}

/* These three return what is wrong, for the caller to free, or NULL. */
static char *parse(Board *board, const char *path) {
    char *contents = (char *)file_read(path, LARGEST_DESCRIPTION).bytes;
    char *problem = NULL;
    char *rest = contents;
    for (int number = 1; rest != NULL && problem == NULL; number++) {
        if (!parse_line(board, strsep(&rest, "\n"))) {
            problem = string_format("line %d is not `KEY = value`, with no $ or \\", number);
        }
    }
    free(contents);
    return problem;
}

static char *check_numbers(const Board *board) {
    for (const BoardSetting *setting = board->settings; setting != NULL; setting = setting->next) {
        uint32_t number;
        if ((string_ends_with(setting->key, "_SIZE") || string_ends_with(setting->key, "_START")) &&
            !parse_number(setting->value, &number)) {
            return string_format("%s is '%s', which is not a number", setting->key, setting->value);
        }
    }
    return NULL;
}

static char *interpret(Board *board) {
    const char *emulator = board_text(board, "EMULATOR");
    if (strcmp(emulator, "qemu") == 0) {
        board->emulator = BOARD_QEMU;
    } else if (strcmp(emulator, "rp2040js") == 0) {
        board->emulator = BOARD_RP2040JS;
    } else if (strcmp(emulator, "host") == 0) {
        board->emulator = BOARD_HOST;
    } else if (*emulator == '\0') {
        board->emulator = BOARD_NO_EMULATOR;
    } else {
        return string_format("EMULATOR is '%s', and must be qemu, rp2040js, host or empty", emulator);
    }
    board->title = board_text(board, "TITLE");
    board->core = board_text(board, "CORE");
    board->compiler = board->emulator == BOARD_HOST ? "gcc" : "arm-none-eabi-gcc";
    board->runs_open = strstr(board_text(board, "IMAGES"), "open") != NULL;
    board->runs_sealed = strstr(board_text(board, "IMAGES"), "sealed") != NULL;
    board->flash_start = board_number(board, "FLASH_START");
    board->flash_size = board_number(board, "FLASH_SIZE");
    board->application_start = board_number(board, "APPLICATION_START");
    board->application_size = board_number(board, "APPLICATION_SIZE");
    board->ram_start = board_number(board, "RAM_START");
    board->ram_size = board_number(board, "RAM_SIZE");
    return check_numbers(board);
}

static bool is_board(const char *firmware, const char *name) {
    char *path = string_format("%s/%s/board.mk", firmware, name);
    bool found = strchr(name, '/') == NULL && file_exists(path);
    free(path);
    return found;
}

bool board_read(Board *board, const char *firmware, const char *name, char error[BOARD_ERROR_SIZE]) {
    if (!is_board(firmware, name)) {
        snprintf(error, BOARD_ERROR_SIZE, "there is no board '%.200s'; `barebean boards` lists them", name);
        return false;
    }
    *board = (Board){.name = string_format("%s", name), .folder = string_format("%s/%s", firmware, name)};
    char *path = string_format("%s/board.mk", board->folder);
    char *problem = parse(board, path);
    if (problem == NULL) {
        problem = interpret(board);
    }
    bool valid = problem == NULL;
    if (!valid) {
        snprintf(error, BOARD_ERROR_SIZE, "%s: %s", path, problem);
        board_free(board);
    }
    free(problem);
    free(path);
    return valid;
}

void board_free(Board *board) {
    while (board->settings != NULL) {
        BoardSetting *setting = board->settings;
        board->settings = setting->next;
        free(setting->key);
        free(setting->value);
        free(setting);
    }
    free(board->name);
    free(board->folder);
}

char **board_names(const char *firmware) {
    Strings entries = file_is_folder(firmware) ? file_list(firmware) : (Strings){0};
    char **names = memory_allocate((entries.count + 1) * sizeof *names);
    size_t count = 0;
    for (size_t i = 0; i < entries.count; i++) {
        if (is_board(firmware, entries.items[i])) {
            names[count++] = string_format("%s", entries.items[i]);
        }
    }
    return names;
}
