/* Why a pin or a setting was refused. Every program with a pin has these messages, and C needs far less flash
 * for them. */
#include "hal/peripherals.h"
#include "hal/pins.h"
#include "hal/ports.h"
#include "natives.h"
#include "vm/runtime/natives/hardware.h"
#include "vm/runtime/strings/strings.h"

enum { MOST_ALTERNATIVES = 8, PIN_BITS = 8 };

static const char *kind_name(uint32_t kind) {
    static const char names[][5] = {[HAL_GPIO] = "GPIO", [HAL_UART] = "UART", [HAL_I2C] = "I2C",
                                    [HAL_SPI] = "SPI",   [HAL_ADC] = "ADC",   [HAL_PWM] = "PWM"};
    return kind <= HAL_PWM ? names[kind] : kind == HAL_CONSOLE ? "the console" : "the debug port";
}

String *native_barebean_Pins_explainLack(int32_t kind) {
    if (hal_kind_exists((HalKind)kind))
        return NULL;
    return string_from_format("%s has no %s%s", hal_board_name(), kind_name((uint32_t)kind),
                              kind == HAL_UART ? " besides the console" : "");
}

/* Lists the board's names, and then the chip's as ranges. */
String *native_barebean_Pins_explainAbsence(String *name) {
    StringWriter writer = {0};
    while (string_writer_pass(&writer)) {
        string_write(&writer, "%s has no pin \"%S\"; it has", hal_board_name(), name);
        char text[HAL_PIN_NAME_SIZE];
        const char *format = " %s";
        for (uint32_t aliases = 0, ranges = 0;
             hal_pin_alias(aliases++, text) || hal_pin_range(ranges++, text); format = ", %s")
            string_write(&writer, format, text);
        if (*format != ',')
            string_write(&writer, " none");
    }
    return writer.string;
}

static void write_owner(StringWriter *writer, HalKind kind, uint32_t pins) {
    for (uint32_t line = 0; line < HAL_PORT_PINS; line++, pins >>= PIN_BITS) {
        char name[HAL_PIN_NAME_SIZE];
        uint32_t pin = (uint8_t)pins;
        if (hal_pin_name(pin, name) && hal_pin_owner(pin) != HAL_FREE)
            return string_write(writer, "pin %s is in use by %s", name, kind_name(hal_pin_owner(pin)));
    }
    string_write(writer, "its %s hardware is in use on other pins", kind_name(kind));
}

static void write_alternatives(StringWriter *writer, HalKind kind, uint32_t line) {
    for (uint32_t pin = 0, found = 0; pin < HAL_NO_PIN && found < MOST_ALTERNATIVES; pin++) {
        char name[HAL_PIN_NAME_SIZE];
        if (hal_pin_serves(pin, kind, line) && hal_pin_owner(pin) == HAL_FREE && hal_pin_name(pin, name))
            string_write(writer, found++ == 0 ? "; try %s" : ", %s", name);
    }
}

static void write_misfit(StringWriter *writer, HalKind kind, uint32_t pins, const Array *names) {
    for (uint32_t line = 0; line < (uint32_t)names->length; line++, pins >>= PIN_BITS) {
        if (names->data[line] != 0 && !hal_pin_serves((uint8_t)pins, kind, line)) {
            string_write(writer, "pin %S cannot do that", names->data[line]);
            return write_alternatives(writer, kind, line);
        }
    }
    string_write(writer, "the pins must be different ones of the same controller");
}

String *native_barebean_Resource_explainClaim(Object *self, int32_t status, int32_t kind, int32_t pins,
                                              Array *names) {
    StringWriter writer = {0};
    while (string_writer_pass(&writer)) {
        string_write(&writer, "cannot open %S: ", resource_of(self)->description);
        if (status == HAL_IN_USE)
            write_owner(&writer, (HalKind)kind, (uint32_t)pins);
        else
            write_misfit(&writer, (HalKind)kind, (uint32_t)pins, names);
    }
    return writer.string;
}

String *native_barebean_Resource_explainSetting(Object *self, int32_t status, String *setting) {
    return string_from_format(status == HAL_IN_USE
                                  ? "%S cannot have %S: another pin is using the hardware for that"
                                  : "%S cannot have %S on %s",
                              resource_of(self)->description, setting, hal_board_name());
}
