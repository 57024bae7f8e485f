#include "qemu/scenario/wiring.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { PL061_PINS = 8, STM32_PINS = 16, MPS2_LEDS = 2, MPS2_EXPANSION_PINS = 52 };

/* Offsets in an STM32 port: output data, set and reset, and on the F1 reset alone. */
enum { F4_ODR = 0x14, F4_BSRR = 0x18, F1_ODR = 0x0C, F1_BSRR = 0x10, F1_BRR = 0x14 };

static void read_pl061(const Probe *probe, const char *line) {
    char path[128];
    unsigned bit = 0, level = 0;
    if (sscanf(line, " %127s setting output %u to %u", path, &bit, &level) != 3)
        return;
    for (unsigned port = 0; probe->wiring->groups[port].prefix != NULL; port++)
        if (probe->port_paths[port] != NULL && strcmp(probe->port_paths[port], path) == 0)
            probe->listener(probe->context, port * PL061_PINS + bit, level != 0 ? LEVEL_HIGH : LEVEL_LOW);
}

static void read_nrf51(const Probe *probe, const char *line) {
    unsigned pin = 0;
    int level = 0;
    if (sscanf(line, " line %u value %d", &pin, &level) == 2)
        probe->listener(probe->context, pin, level < 0 ? LEVEL_FLOAT : level > 0 ? LEVEL_HIGH : LEVEL_LOW);
}

static void read_leds(const Probe *probe, const char *line) {
    unsigned led = 0, percent = 0;
    if (sscanf(line, "%u' color:%*s intensity %*u%% -> %u", &led, &percent) == 2 && led < MPS2_LEDS)
        probe->listener(probe->context, led, percent != 0 ? LEVEL_HIGH : LEVEL_LOW);
}

/* QEMU has no model of an STM32's ports, but it logs what is written to them. */
static void read_stm32(const Probe *probe, const char *line, unsigned odr, unsigned bsrr, unsigned brr) {
    char port = 0;
    unsigned offset = 0, value = 0;
    if (sscanf(line, "%c: unimplemented device write (size %*u, offset %x, value %x", &port, &offset,
               &value) != 3)
        return;
    unsigned raised = offset == odr || offset == bsrr ? value : 0;
    unsigned lowered = offset == odr    ? ~value
                       : offset == bsrr ? value >> STM32_PINS
                       : offset == brr  ? value
                                        : 0;
    for (unsigned bit = 0; bit < STM32_PINS; bit++)
        if (((raised | lowered) >> bit & 1) != 0)
            probe->listener(probe->context, (unsigned)(port - 'A') * STM32_PINS + bit,
                            (raised >> bit & 1) != 0 ? LEVEL_HIGH : LEVEL_LOW);
}

static void read_stm32f4(const Probe *probe, const char *line) {
    read_stm32(probe, line, F4_ODR, F4_BSRR, UINT32_MAX);
}

static void read_stm32f1(const Probe *probe, const char *line) {
    read_stm32(probe, line, F1_ODR, F1_BSRR, F1_BRR);
}

static void read_rp2040(const Probe *probe, const char *line) {
    char change[8];
    unsigned pin = 0;
    if (sscanf(line, " %7s %u", change, &pin) == 2)
        probe->listener(probe->context, pin, strcmp(change, "raise") == 0 ? LEVEL_HIGH : LEVEL_LOW);
}

#define PORT(letter, count, drivable) \
    { "P" letter, count, drivable, true }

static const PinGroup lm3s_pins[] = {PORT("A", PL061_PINS, true), PORT("B", PL061_PINS, true),
                                     PORT("C", PL061_PINS, true), PORT("D", PL061_PINS, true),
                                     PORT("E", PL061_PINS, true), PORT("F", PL061_PINS, true),
                                     PORT("G", PL061_PINS, true), {0}};
static const uint32_t lm3s_ports[] = {0x40004000, 0x40005000, 0x40006000, 0x40007000,
                                      0x40024000, 0x40025000, 0x40026000};
static const PinGroup stm32f4_pins[] = {PORT("A", STM32_PINS, true), PORT("B", STM32_PINS, true),
                                        PORT("C", STM32_PINS, true), PORT("D", STM32_PINS, true),
                                        PORT("E", STM32_PINS, true), {0}};
static const PinGroup stm32f1_pins[] = {PORT("A", STM32_PINS, false),
                                        PORT("B", STM32_PINS, false),
                                        PORT("C", STM32_PINS, false),
                                        PORT("D", STM32_PINS, false),
                                        {0}};
static const PinGroup mps2_pins[] = {{"LED", MPS2_LEDS, false, true},
                                     {"BUTTON", 2, false, false},
                                     {"EXP", MPS2_EXPANSION_PINS, false, false},
                                     {0}};

static const UartPin lm3s_uarts[] = {{"PG1", 2}, {0}};
static const UartPin stm32f4_uarts[] = {{"PB10", 2}, {"PC10", 2}, {"PD8", 2}, {"PA0", 3},
                                        {"PC12", 4}, {"PC6", 5},  {0}};
static const UartPin stm32f1_uarts[] = {{"PB10", 2}, {0}};
static const UartPin mps2_uarts[] = {{"EXP30", 4}, {0}};

#define MPS2_WIRING(name) \
    { \
        .chip = name, .groups = mps2_pins, .log_option = "-trace", .log_value = "led_change_intensity", \
        .log_event = "USERLED", .read_log = read_leds, .has_i2c = true, .uart_count = 5, .default_uart = 3, \
        .other_uarts = mps2_uarts, \
    }

static const Wiring wirings[] = {
    {
        .chip = "lm3s",
        .groups = lm3s_pins,
        .other_uarts = lm3s_uarts,
        .inputs = INPUT_PORTS,
        .port_addresses = lm3s_ports,
        .inputs_ignore_pulls = true,
        .log_option = "-trace",
        .log_value = "pl061_set_output",
        .log_event = "pl061_set_output",
        .read_log = read_pl061,
        .has_i2c = true,
        .has_sd_card = true,
        .has_display = true,
        .uart_count = 3,
        .default_uart = 1,
    },
    {
        .chip = "nrf51",
        .groups = (const PinGroup[]){{"P0.", 32, true, true}, {0}},
        .inputs = INPUT_DEVICE,
        .input_device = "/machine/nrf51",
        .inputs_float = true,
        .log_option = "-trace",
        .log_value = "nrf51_gpio_update_output_irq",
        .log_event = "nrf51_gpio_update_output_irq",
        .read_log = read_nrf51,
    },
    {
        .chip = "stm32f4",
        .groups = stm32f4_pins,
        .other_uarts = stm32f4_uarts,
        .inputs = INPUT_EXTI,
        .input_device = "exti",
        .log_option = "-d",
        .log_value = "unimp",
        .log_event = "GPIO",
        .read_log = read_stm32f4,
        .uart_count = 6,
        .default_uart = 1,
    },
    {
        .chip = "stm32f1",
        .groups = stm32f1_pins,
        .other_uarts = stm32f1_uarts,
        .log_option = "-d",
        .log_value = "unimp",
        .log_event = "GPIO",
        .read_log = read_stm32f1,
        .uart_count = 3,
        .default_uart = 1,
    },
    {
        .chip = "rp2040",
        .groups = (const PinGroup[]){{"GP", 30, true, true}, {0}},
        .inputs = INPUT_DEVICE,
        .input_device = "gpio",
        .inputs_float = true,
        .log_event = "IRQ",
        .read_log = read_rp2040,
        .has_i2c = true,
        .has_sd_card = true,
        .has_analog_inputs = true,
        .uart_count = 2,
        .default_uart = 1,
    },
    MPS2_WIRING("mps2"),
    MPS2_WIRING("an505"),
    {.groups = (const PinGroup[]){{0}}},
};

const Wiring *wiring_of(const Board *board) {
    const Wiring *wiring = wirings;
    while (wiring->chip != NULL && strcmp(wiring->chip, board_text(board, "CHIP")) != 0)
        wiring++;
    return wiring;
}

static bool find_chip_pin(const Wiring *wiring, const char *name, Pin *pin) {
    unsigned first = 0;
    for (const PinGroup *group = wiring->groups; group->prefix != NULL; first += group++->count) {
        if (strncasecmp(name, group->prefix, strlen(group->prefix)) != 0)
            continue;
        const char *digits = name + strlen(group->prefix);
        unsigned long index = strtoul(digits, NULL, 10);
        if (*digits != '\0' && digits[strspn(digits, "0123456789")] == '\0' && index < group->count) {
            *pin = (Pin){.number = first + (unsigned)index, .group = group, .index = (unsigned)index};
            return true;
        }
    }
    return false;
}

/* Takes the next NAME=PIN,... off `rest`, and leaves what follows the name in `wiring`. */
static const char *next_alias(char **rest, char **wiring) {
    while ((*wiring = strsep(rest, " \t")) != NULL)
        if (strchr(*wiring, '=') != NULL)
            return strsep(wiring, "=");
    return NULL;
}

bool wiring_find_pin(const Board *board, const char *name, Pin *pin) {
    char *rest = string_format("%s", board_text(board, "PINS")), *parts = NULL;
    for (const char *alias; (alias = next_alias(&rest, &parts)) != NULL;) {
        if (strcasecmp(alias, name) != 0)
            continue;
        bool found = find_chip_pin(wiring_of(board), strsep(&parts, ","), pin);
        for (const char *part; (part = strsep(&parts, ",")) != NULL;) {
            pin->active_low |= strcmp(part, "low") == 0;
            pin->pulled_up |= strcmp(part, "up") == 0;
        }
        return found;
    }
    return find_chip_pin(wiring_of(board), name, pin);
}

unsigned wiring_default_uart(const Board *board) {
    const Wiring *wiring = wiring_of(board);
    Pin sending, pin;
    if (wiring->other_uarts != NULL && wiring_find_pin(board, "TX", &sending))
        for (const UartPin *other = wiring->other_uarts; other->pin != NULL; other++)
            if (find_chip_pin(wiring, other->pin, &pin) && pin.number == sending.number)
                return other->uart;
    return wiring->default_uart;
}

Strings wiring_aliases(const Board *board) {
    Strings aliases = {0};
    char *rest = string_format("%s", board_text(board, "PINS")), *parts = NULL;
    for (const char *alias; (alias = next_alias(&rest, &parts)) != NULL;)
        strings_add(&aliases, alias);
    return aliases;
}

char *wiring_pin_name(const Wiring *wiring, unsigned number) {
    const PinGroup *group = wiring->groups;
    while (group->prefix != NULL && number >= group->count)
        number -= group++->count;
    return string_format("%s%u", group->prefix != NULL ? group->prefix : "pin", number);
}

char *wiring_describe_pins(const Board *board) {
    Buffer list = {0};
    buffer_append(&list, "", 0);
    Strings aliases = wiring_aliases(board);
    for (size_t i = 0; i < aliases.count; i++)
        buffer_printf(&list, "%s%s", list.length == 0 ? "" : ", ", aliases.items[i]);
    for (const PinGroup *group = wiring_of(board)->groups; group->prefix != NULL; group++)
        buffer_printf(&list, "%s%s0-%u", list.length == 0 ? "" : ", ", group->prefix, group->count - 1);
    return (char *)list.bytes;
}
