#include "linker/board/keys.h"

#include "hal/pins.h"
#include <glib.h>

enum { KIBIBYTE = 1024, LONGEST_KEY = 32 };

const Key board_keys[] = {
    {"VERSION", KEY_TEXT, NULL},
    {"EXTENDS", KEY_PATHS, NULL},
    {"NAME", KEY_TEXT, NULL},
    {"TITLE", KEY_TEXT, NULL},
    {"CHIP", KEY_TEXT, NULL},
    {"CORE", KEY_TEXT, NULL},
    {"IMAGES", KEY_CHOICES, "open, sealed"},
    {"FIT_LIBRARY", KEY_CHOICE, "yes, no"},
    {"TABLES_TRAVEL", KEY_CHOICE, "yes, no"},
    {"INLINES_ON_CHIP", KEY_CHOICE, "yes, no"},
    {"INTERPRETER_IN_RAM", KEY_CHOICE, "yes, no"},
    {"CRYSTAL_HZ", KEY_NUMBER, NULL},
    {"USABLE_CRYSTALS", KEY_NUMBERS, NULL},
    {"RTC_CRYSTAL_HZ", KEY_NUMBER, NULL},
    {"ANALOG_MILLIVOLTS", KEY_NUMBER, NULL},
    {"CONSOLE_USART", KEY_NUMBER, NULL},
    {"CONSOLE_BUFFER_SIZE", KEY_NUMBER, NULL},
    {"HIGH_PIN", KEY_NUMBER, NULL},
    {"PINS", KEY_PINS, NULL},
    {"NETWORK", KEY_CHOICE, "none, lan9118, stellaris, w5500, slip, console"},
    {"NETWORK_BASE", KEY_NUMBER, NULL},
    {"NETWORK_IRQ", KEY_NUMBER, NULL},
    {"FLASH_START", KEY_NUMBER, NULL},
    {"FLASH_SIZE", KEY_NUMBER, NULL},
    {"FLASH_PAGE_SIZE", KEY_NUMBER, NULL},
    {"FLASH_SECTORS", KEY_NUMBERS, NULL},
    {"APPLICATION_START", KEY_NUMBER, NULL},
    {"APPLICATION_SIZE", KEY_NUMBER, NULL},
    {"VOLUME_START", KEY_NUMBER, NULL},
    {"VOLUME_SIZE", KEY_NUMBER, NULL},
    {"STORE_START", KEY_NUMBER, NULL},
    {"STORE_SIZE", KEY_NUMBER, NULL},
    {"STORE_PAGE_SIZE", KEY_NUMBER, NULL},
    {"RAM_START", KEY_NUMBER, NULL},
    {"RAM_SIZE", KEY_NUMBER, NULL},
    {"CCM_SIZE", KEY_NUMBER, NULL},
    {"OPEN_STACK_SIZE", KEY_NUMBER, NULL},
    {"SEALED_STACK_SIZE", KEY_NUMBER, NULL},
    {"METHOD_AREA_SIZE", KEY_NUMBER, NULL},
    {"CODE_CACHE_SIZE", KEY_NUMBER, NULL},
    {"BORROWED_CACHE_SIZE", KEY_NUMBER, NULL},
    {"EMULATOR", KEY_CHOICE, "qemu, rp2040js, host"},
    {"EMULATOR_PROGRAMS_FLASH", KEY_CHOICE, "yes, no"},
    {"QEMU_MACHINE", KEY_TEXT, NULL},
    {"OPENOCD", KEY_ARGUMENTS, NULL},
    {"OPENOCD_KILOHERTZ", KEY_NUMBER, NULL},
    {"OPENOCD_SECTOR_SIZE", KEY_NUMBER, NULL},
    {"UF2_FAMILY", KEY_NUMBER, NULL},
    {"SOURCES", KEY_PATHS, NULL},
    {"DRIVERS", KEY_PATHS, NULL},
    {"BOOT_BLOCK", KEY_PATHS, NULL},
    {0},
};

/* How many letters must be added, dropped or changed. Only the start of a long word counts. */
static int distance(const char *word, const char *key) {
    int row[LONGEST_KEY + 1], length = (int)strlen(key);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; i < LONGEST_KEY && word[i] != '\0'; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (g_ascii_toupper(word[i]) != key[j - 1]);
            diagonal = row[j];
            row[j] = MIN(changed, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const Key *key_named(const char *name, const BoardLine *line) {
    for (const Key *key = board_keys; key->name != NULL; key++)
        if (strcmp(key->name, name) == 0)
            return key;
    const Key *nearest = board_keys;
    for (const Key *key = board_keys; key->name != NULL; key++)
        if (distance(name, key->name) < distance(name, nearest->name))
            nearest = key;
    board_refuse_line(line, "there is no key %s; the nearest is %s", name, nearest->name);
}

static bool parse_number(const char *word, uint32_t *number) {
    uint32_t unit = string_ends_with(word, "K")   ? KIBIBYTE
                    : string_ends_with(word, "M") ? KIBIBYTE * KIBIBYTE
                                                  : 1;
    size_t prefix = g_ascii_strncasecmp(word, "0x", 2) == 0 ? 2 : 0;
    guint64 value = 0;
    bool valid = g_ascii_string_to_unsigned(g_strndup(word + prefix, strlen(word) - prefix - (unit > 1)),
                                            prefix != 0 ? 16 : 10, 0, UINT32_MAX / unit, &value, NULL);
    *number = (uint32_t)value * unit;
    /* C would read a leading zero as octal, and a person may have left out the x. */
    return valid && !(word[0] == '0' && g_ascii_isdigit(word[1]));
}

uint32_t key_number(const char *word) {
    uint32_t number;
    parse_number(word, &number);
    return number;
}

static void check_pin(const char *word, const BoardLine *line) {
    if (!g_regex_match_simple("^[^=,[:cntrl:]]+=[^=,]+(,(low|up|down|via=[^=,]+))*$", word, 0, 0))
        board_refuse_line(line, "'%s' is not NAME=PIN, followed by any of ,low ,up ,down and ,via=PIN", word);
    if (strcspn(word, "=") >= HAL_PIN_NAME_SIZE)
        board_refuse_line(line, "the name in '%s' is longer than %d bytes", word, HAL_PIN_NAME_SIZE - 1);
    /* The VM's modified UTF-8 spells these differently. */
    if (g_regex_match_simple("[\\x{10000}-\\x{10FFFF}]", word, 0, 0))
        board_refuse_line(line, "'%s' has a character beyond U+FFFF", word);
    if (strstr(word, ",up") != NULL && strstr(word, ",down") != NULL)
        board_refuse_line(line, "'%s' is pulled both up and down", word);
}

Strings key_pins(const char *word) {
    Strings pins = {0};
    for (const char *sign = strchr(word, '='); sign != NULL; sign = strchr(sign + 1, '='))
        strings_add(&pins, g_strndup(sign + 1, strcspn(sign + 1, ",")));
    return pins;
}

static void check_word(const Key *key, const char *word, const BoardLine *line) {
    uint32_t number;
    if (!g_utf8_validate(word, -1, NULL))
        board_refuse_line(line, "the value of %s is not UTF-8; save the file in that encoding", key->name);
    if ((key->kind == KEY_NUMBER || key->kind == KEY_NUMBERS) && !parse_number(word, &number))
        board_refuse_line(line, "%s is '%s', which is not a 32-bit number such as 4096, 0x1000 or 4K",
                          key->name, word);
    if (key->choices != NULL && !g_strv_contains((const char **)g_strsplit(key->choices, ", ", 0), word))
        board_refuse_line(line, "%s is '%s', and must be one of: %s", key->name, word, key->choices);
    if (key->kind == KEY_PINS && strchr(word, '=') != NULL)
        check_pin(word, line);
}

List key_parse(const Key *key, const char *value, const BoardLine *line) {
    char **texts = g_strsplit_set(value, " \t", 0);
    value += strspn(value, " \t");
    if ((key->kind == KEY_PATHS || key->kind == KEY_ARGUMENTS) && *value != '\0' && *value != '#' &&
        !g_shell_parse_argv(value, NULL, &texts, NULL))
        board_refuse_line(line, "%s has an open quote or ends in \\; put such a word in double quotes",
                          key->name);
    List words = {0};
    for (; *texts != NULL && **texts != '#'; texts++) {
        if (**texts == '\0')
            continue;
        check_word(key, *texts, line);
        BoardWord *word = memory_allocate(sizeof *word);
        *word = (BoardWord){*texts, line};
        list_add(&words, word);
    }
    return words;
}
