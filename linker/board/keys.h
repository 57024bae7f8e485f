/* The keys of a description, and what each may hold. */
#pragma once

#include "linker/board/board.h"

typedef enum {
    KEY_TEXT,
    KEY_NUMBER, /* The firmware has each of these as a macro. */
    KEY_NUMBERS,
    KEY_CHOICE,
    KEY_CHOICES,
    KEY_ARGUMENTS, /* A shell's quotes keep spaces in these, and in paths. */
    KEY_PATHS,
    KEY_PINS,
} KeyKind;

typedef struct {
    const char *name;
    KeyKind kind;
    const char *choices; /* Between ", ". */
} Key;

/* What Board.settings has for a key's name. */
typedef struct {
    const BoardLine *line; /* The last that set it. */
    List words;
} Setting;

/* The last has no name. */
extern const Key board_keys[];

/* An unknown name is refused, with the nearest. */
const Key *key_named(const char *name, const BoardLine *line);

/* The BoardWords of a value, which may end in a comment. Those that the key cannot hold are refused. */
List key_parse(const Key *key, const char *value, const BoardLine *line);

/* The value of a word that key_parse took for a number. */
uint32_t key_number(const char *word);

/* The names of the chip's pins in a word of PINS that key_parse took. */
Strings key_pins(const char *word);
