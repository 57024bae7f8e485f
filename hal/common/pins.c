#include "hal/pins.h"

#include <stddef.h>

#include "board.h"
#include "hal/gpio.h"
#include "hal/wiring.h"

static const char aliases[] = BOARD_PINS;

static uint32_t word_length(const char *text) {
    uint32_t length = 0;
    while (text[length] > ' ' && text[length] != '=' && text[length] != ',') {
        length++;
    }
    return length;
}

static bool same(const char *left, const char *right, uint32_t length) {
    while (length > 0 && left[length - 1] == right[length - 1]) {
        length--;
    }
    return length == 0;
}

/* The start of one NAME=PIN word, or NULL past the last. */
static const char *alias_at(uint32_t index) {
    for (const char *at = aliases; *at != '\0'; at++) {
        if (*at != ' ' && (at == aliases || at[-1] == ' ') && index-- == 0) {
            return at;
        }
    }
    return NULL;
}

static int32_t find_on_chip(const char *name, uint32_t length) {
    for (const HalPinGroup *group = hal_pin_groups; group->count != 0; group++) {
        uint32_t at = word_length(group->prefix);
        if (length <= at || length > at + 2 || !same(name, group->prefix, at)) {
            continue;
        }
        uint32_t number = 0;
        for (; at < length && name[at] >= '0' && name[at] <= '9'; at++) {
            number = number * 10 + (uint32_t)(name[at] - '0');
        }
        if (at == length && number < group->count) {
            return (int32_t)(group->first + number);
        }
    }
    return -1;
}

/* Reads what follows an alias's equals sign. The first letter tells the options apart. */
static int32_t parse_wiring(const char *text) {
    int32_t pin = find_on_chip(text, word_length(text));
    int32_t via = HAL_NO_PIN;
    for (const char *at = text; *at > ' '; at++) {
        if (*at == '=') {
            via = find_on_chip(at + 1, word_length(at + 1));
        } else if (*at == ',' && at[1] == 'l') {
            pin |= HAL_PIN_ACTIVE_LOW;
        } else if (*at == ',' && at[1] != 'v') {
            pin |= (at[1] == 'u' ? HAL_GPIO_PULL_UP : HAL_GPIO_PULL_DOWN) << HAL_PIN_PULL_SHIFT;
        }
    }
    return via < 0 ? -1 : pin | via << HAL_PIN_VIA_SHIFT;
}

int32_t hal_pin_find(const char *name, uint32_t length) {
    for (const char *at = aliases; *at != '\0'; at++) {
        if ((at == aliases || at[-1] == ' ') && word_length(at) == length && length > 0 &&
            same(at, name, length)) {
            return parse_wiring(at + length + 1);
        }
    }
    return find_on_chip(name, length) | HAL_NO_PIN << HAL_PIN_VIA_SHIFT;
}

static char *append_word(char *text, const char *word) {
    for (uint32_t length = word_length(word); length > 0; length--) {
        *text++ = *word++;
    }
    *text = '\0';
    return text;
}

static char *append_pin(char *text, const HalPinGroup *group, uint32_t number) {
    text = append_word(text, group->prefix);
    if (number >= 10) {
        *text++ = (char)('0' + number / 10);
    }
    *text++ = (char)('0' + number % 10);
    *text = '\0';
    return text;
}

bool hal_pin_name(uint32_t pin, char text[HAL_PIN_NAME_SIZE]) {
    for (const HalPinGroup *group = hal_pin_groups; group->count != 0; group++) {
        if (pin - group->first < group->count) {
            append_pin(text, group, pin - group->first);
            return true;
        }
    }
    return false;
}

bool hal_pin_alias(uint32_t index, char text[HAL_PIN_NAME_SIZE]) {
    const char *alias = alias_at(index);
    if (alias == NULL || word_length(alias) >= HAL_PIN_NAME_SIZE) {
        return false;
    }
    append_word(text, alias);
    return true;
}

bool hal_pin_range(uint32_t index, char text[HAL_PIN_NAME_SIZE]) {
    for (const HalPinGroup *group = hal_pin_groups; group->count != 0; group++) {
        if (index-- == 0) {
            append_pin(append_word(append_pin(text, group, 0), "-"), group, group->count - 1U);
            return true;
        }
    }
    return false;
}
