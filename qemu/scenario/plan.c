#include "qemu/scenario/plan.h"

#include "linker/support/files.h"
#include "linker/support/report.h"
#include <glib.h>
#include <inttypes.h>
#include <libgen.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

enum { FIRST_ANALOG_PIN = 26, LARGEST_I2C_ADDRESS = 0x7F };

/* QEMU's EEPROM always takes a position of two bytes, as only the larger chips do. */
enum { SMALLEST_EEPROM = 128, SMALLEST_QEMU_EEPROM = 4096 };

enum { LARGEST_EEPROM = 1 << 16 };

static const Property thermometer[] = {{"temperature", "temperature", 1000, -128, 127.9}, {0}};

/* QEMU's model takes a negative field for a huge one, and refuses it. */
static const Property magnetometer[] = {{"x", "mag-x", 1000, 0, 810},
                                        {"y", "mag-y", 1000, 0, 810},
                                        {"z", "mag-z", 1000, 0, 810},
                                        {"temperature", "temperature", 1000, -256, 255},
                                        {0}};

static const DeviceKind kinds[] = {
    {.name = "tmp105", .qemu_name = "tmp105", .address = 0x48, .is_on_pico = true, .properties = thermometer},
    {.name = "at24c", .qemu_name = "at24c-eeprom", .address = 0x50, .size = 4096, .is_on_pico = true},
    {.name = "ds1338", .qemu_name = "ds1338", .address = 0x68, .is_on_pico = true},
    {.name = "ds3231", .address = 0x68, .is_on_pico = true},
    {.name = "lsm303dlhc", .qemu_name = "lsm303dlhc_mag", .address = 0x1E, .properties = magnetometer},
    {.name = "pca9552", .qemu_name = "pca9552", .address = 0x60},
    {.name = "ssd0303", .qemu_name = "ssd0303", .address = 0x3D, .is_display = true},
    {.name = "sdcard", .bus = BUS_SD, .size = 1 << 20},
    {.name = "uart", .bus = BUS_UART},
};

void plan_refuse(const Plan *plan, const Step *step, const char *format, ...) {
    char message[1000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report_fatal("%s:%u: %s", plan->path, step->line, message);
}

static const DeviceKind *find_kind(const Plan *plan, const Step *step) {
    const Wiring *wiring = plan->wiring;
    bool has_bus[] = {
        [BUS_I2C] = wiring->has_i2c, [BUS_SD] = wiring->has_sd_card, [BUS_UART] = wiring->uart_count > 1};
    static const char *const bus_names[] = {"I2C bus", "SD card slot", "second UART"};
    Buffer names = {0};
    for (const DeviceKind *kind = kinds; kind < kinds + sizeof kinds / sizeof *kinds; kind++) {
        buffer_printf(&names, "%s%s", kind == kinds ? "" : ", ", kind->name);
        if (strcasecmp(kind->name, step->subject) != 0)
            continue;
        if (!has_bus[kind->bus])
            plan_refuse(plan, step, "the emulated %s has no %s; the lm3s6965evb has", plan->board->name,
                        bus_names[kind->bus]);
        if (kind->bus == BUS_I2C && plan->board->emulator == BOARD_RP2040JS && !kind->is_on_pico)
            plan_refuse(plan, step, "the emulated %s has no model of the %s; the lm3s6965evb has",
                        plan->board->name, kind->name);
        if (kind->bus == BUS_I2C && plan->board->emulator != BOARD_RP2040JS && kind->qemu_name == NULL)
            plan_refuse(plan, step, "the emulated %s has no model of the %s; the pico has", plan->board->name,
                        kind->name);
        return kind;
    }
    plan_refuse(plan, step, "unknown device '%s'; there are %s", step->subject, names.bytes);
}

static uint64_t setting_number(const Plan *plan, const Step *step, const char *setting, uint64_t lowest,
                               uint64_t highest) {
    double number = 0;
    if (!words_number(strchr(setting, '=') + 1, &number) || number < (double)lowest ||
        number > (double)highest || number != floor(number))
        plan_refuse(plan, step, "%s must be a whole number from %" PRIu64 " to %" PRIu64, setting, lowest,
                    highest);
    return (uint64_t)number;
}

static bool has_key(const char *setting, const char *key) {
    return strncasecmp(setting, key, strlen(key)) == 0 && setting[strlen(key)] == '=';
}

unsigned plan_card_pin(const Plan *plan, const Device *card, const char *name) {
    Pin pin;
    if (!wiring_find_pin(plan->board, name, &pin))
        plan_refuse(plan, card->step, "a card needs the pin %s; add it to PINS in %s's description", name,
                    plan->board->name);
    return pin.number;
}

static void choose_select(const Plan *plan, Device *card, const char *name) {
    static const char *const bus_pins[] = {"SCK", "MOSI", "MISO"};
    Pin pin;
    if (plan->board->emulator != BOARD_RP2040JS)
        plan_refuse(plan, card->step, "the emulated %s has its card's select pin fixed", plan->board->name);
    if (!wiring_find_pin(plan->board, name, &pin))
        plan_refuse(plan, card->step, "%s has no pin '%s'; it has %s", plan->board->name, name,
                    wiring_describe_pins(plan->board));
    for (size_t i = 0; i < G_N_ELEMENTS(bus_pins); i++)
        if (pin.number == plan_card_pin(plan, card, bus_pins[i]))
            plan_refuse(plan, card->step, "%s is the bus's %s, and cannot select the card", name,
                        bus_pins[i]);
    card->select = name;
}

static void apply_setting(const Plan *plan, Device *device, const char *setting) {
    const DeviceKind *kind = device->kind;
    const Step *step = device->step;
    if (has_key(setting, "name")) {
        device->name = strchr(setting, '=') + 1;
    } else if (has_key(setting, "address") && kind->bus == BUS_I2C) {
        device->address = (uint32_t)setting_number(plan, step, setting, 1, LARGEST_I2C_ADDRESS);
    } else if (has_key(setting, "number") && kind->bus == BUS_UART) {
        device->address = (uint32_t)setting_number(plan, step, setting, 1, plan->wiring->uart_count - 1);
    } else if (has_key(setting, "file") && kind->size != 0) {
        device->file = strchr(setting, '=') + 1;
    } else if (has_key(setting, "format") && kind->bus == BUS_SD) {
        if (strcasecmp(setting, "format=fat") != 0)
            plan_refuse(plan, step, "%s is not known; there is format=fat", setting);
        device->is_formatted = true;
    } else if (has_key(setting, "select") && kind->bus == BUS_SD) {
        choose_select(plan, device, strchr(setting, '=') + 1);
    } else if (has_key(setting, "size") && kind->size != 0) {
        uint32_t smallest = plan->board->emulator == BOARD_QEMU ? SMALLEST_QEMU_EEPROM : SMALLEST_EEPROM;
        device->size = kind->bus == BUS_SD
                           ? setting_number(plan, step, setting, PLAN_SMALLEST_CARD, PLAN_LARGEST_CARD)
                           : setting_number(plan, step, setting, smallest, LARGEST_EEPROM);
        if ((device->size & (device->size - 1)) != 0)
            plan_refuse(plan, step, "%s must be a power of two", setting);
    } else {
        plan_refuse(plan, step, "%s has no setting '%.*s'", kind->name, (int)strcspn(setting, "="), setting);
    }
}

static void attach(Plan *plan, const Step *step) {
    const DeviceKind *kind = find_kind(plan, step);
    Device device = {
        .kind = kind,
        .name = kind->name,
        .id = string_format("attached%zu", plan->device_count),
        .step = step,
        .address = kind->bus == BUS_UART ? wiring_default_uart(plan->board) : kind->address,
        .size = kind->size,
        .select = "SD_CS",
        .channel = {.input = -1},
    };
    for (size_t i = 2; i < step->words.count; i++)
        apply_setting(plan, &device, word_string(&step->words.items[i]));
    for (const Device *other = plan->devices; other < plan->devices + plan->device_count; other++) {
        if (other->kind->bus == kind->bus && other->address == device.address)
            plan_refuse(plan, step, "the %s of line %u already has that place on the bus", other->kind->name,
                        other->step->line);
        if (strcasecmp(other->name, device.name) == 0)
            plan_refuse(plan, step, "line %u already has a device named %s; add name=NAME", other->step->line,
                        device.name);
    }
    plan->devices[plan->device_count++] = device;
}

Pin plan_pin(const Plan *plan, const Step *step) {
    Pin pin;
    if (!wiring_find_pin(plan->board, step->subject, &pin))
        plan_refuse(plan, step, "%s has no pin '%s'; it has %s", plan->board->name, step->subject,
                    wiring_describe_pins(plan->board));
    bool watches = step->kind == STEP_EXPECT_PIN;
    if (watches ? !pin.group->watchable : !pin.group->drivable)
        plan_refuse(plan, step, "the emulated %s cannot %s %s; the lm3s6965evb has all of its pins",
                    plan->board->name, watches ? "show the level of" : "take input on", step->subject);
    return pin;
}

unsigned plan_analog_channel(const Plan *plan, const Step *step) {
    if (!plan->wiring->has_analog_inputs)
        plan_refuse(plan, step, "the emulated %s takes no analog input; the pico does", plan->board->name);
    unsigned number = plan_pin(plan, step).number;
    if (number < FIRST_ANALOG_PIN)
        plan_refuse(plan, step, "%s is not an analog input", step->subject);
    return number - FIRST_ANALOG_PIN;
}

Device *plan_device(const Plan *plan, const Step *step) {
    for (Device *device = plan->devices; device < plan->devices + plan->device_count; device++)
        if (strcasecmp(device->name, step->subject) == 0)
            return device;
    plan_refuse(plan, step, "no device named '%s' is attached", step->subject);
}

const Property *plan_property(const Plan *plan, const Step *step) {
    const Property *property = plan_device(plan, step)->kind->properties;
    while (property != NULL && property->name != NULL && strcasecmp(property->name, step->property) != 0)
        property++;
    if (property == NULL || property->name == NULL)
        plan_refuse(plan, step, "%s has no property '%s'", step->subject, step->property);
    if (step->number < property->lowest || step->number > property->highest)
        plan_refuse(plan, step, "%s must be from %g to %g", property->name, property->lowest,
                    property->highest);
    return property;
}

static void check_screenshot(const Plan *plan, const Step *step) {
    if (step->subject != NULL ? !plan_device(plan, step)->kind->is_display : !plan->wiring->has_display)
        plan_refuse(plan, step, "%s has no display",
                    step->subject != NULL ? step->subject : plan->board->name);
    if (!g_utf8_validate_len((const char *)step->text.bytes, step->text.length, NULL))
        plan_refuse(plan, step, "QEMU takes a screenshot's name only in UTF-8");
    const char *folder = dirname(string_of_text(step->text));
    if (access(folder, W_OK) != 0)
        plan_refuse(plan, step, "cannot write %s: its folder is missing or read-only", step->text.bytes);
}

static void check(Plan *plan, const Step *step) {
    StepKind kind = step->kind;
    if (kind == STEP_ATTACH)
        attach(plan, step);
    if (kind == STEP_SET_PIN || kind == STEP_PRESS || kind == STEP_EXPECT_PIN)
        plan_pin(plan, step);
    if (kind == STEP_SET_ANALOG)
        plan_analog_channel(plan, step);
    if (kind == STEP_SET_PROPERTY)
        plan_property(plan, step);
    if (kind == STEP_SCREENSHOT)
        check_screenshot(plan, step);
    if ((kind == STEP_EJECT || kind == STEP_INSERT) && plan_device(plan, step)->kind->bus != BUS_SD)
        plan_refuse(plan, step, "%s is not an SD card", step->subject);
    if (kind == STEP_RESET && plan->board->emulator != BOARD_QEMU)
        plan_refuse(plan, step, "the emulated %s cannot be reset from outside", plan->board->name);
    if ((kind == STEP_TYPE || kind == STEP_EXPECT_TEXT) && step->subject != NULL &&
        plan_device(plan, step)->kind->bus != BUS_UART)
        plan_refuse(plan, step, "%s is not a UART", step->subject);
}

Plan plan_read(const Board *board, const char *path) {
    Plan plan = {.board = board, .wiring = wiring_of(board), .path = path};
    if (path == NULL)
        return plan;
    if (!scenario_parse(&plan.scenario, file_read(path, SCENARIO_MAX_SIZE)))
        report_fatal("%s:%u: %s", path, plan.scenario.error_line, plan.scenario.error);
    if (plan.scenario.count == 0)
        report_fatal("%s has no steps", path);
    plan.devices = memory_allocate(plan.scenario.count * sizeof(Device));
    for (size_t i = 0; i < plan.scenario.count; i++)
        check(&plan, &plan.scenario.steps[i]);
    return plan;
}
