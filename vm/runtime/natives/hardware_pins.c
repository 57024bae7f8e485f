/* barebean.Pins and barebean.Resource: naming, claiming and releasing pins. */
#include "hal/gpio.h"
#include "hal/pins.h"
#include "hal/ports.h"
#include "natives.h"
#include "vm/runtime/natives/hardware.h"
#include "vm/runtime/strings/strings.h"

int32_t native_barebean_Pins_lookUp(String *name) {
    /* A board's names are in UTF-8, where one unit may run two bytes past the longest name. */
    uint8_t text[HAL_PIN_NAME_SIZE + 2];
    uint32_t length = 0;
    for (int32_t i = 0; i < name->value->length && length < HAL_PIN_NAME_SIZE; i++) {
        length += text_encode_unit(string_unit(name, i), text + length);
    }
    return hal_pin_find((const char *)text, length);
}

static String *describe(bool (*write)(uint32_t index, char text[HAL_PIN_NAME_SIZE]), int32_t index) {
    char text[HAL_PIN_NAME_SIZE];
    return write((uint32_t)index, text) ? string_from_format("%s", text) : NULL;
}

String *native_barebean_Pins_nameOf(int32_t pin) {
    return describe(hal_pin_name, pin);
}

String *native_barebean_Pins_aliasAt(int32_t index) {
    return describe(hal_pin_alias, index);
}

bool native_barebean_Pins_supports(int32_t kind) {
    return hal_kind_exists((HalKind)kind);
}

int32_t native_barebean_Resource_claim(Object *self, int32_t kind, int32_t pins) {
    HalPort port = {{(uint8_t)pins, (uint8_t)(pins >> 8), (uint8_t)(pins >> 16)}, 0};
    HalStatus status = hal_port_claim(&port, (HalKind)kind);
    if (status == HAL_OK) {
        resource_of(self)->port = port;
    }
    return status;
}

void native_barebean_Resource_release(Object *self) {
    if (!resource_is_closed(self)) {
        hal_port_release(resource_port(self));
        resource_of(self)->handle = HAL_CLOSED;
        hal_signals_raise(HAL_SIGNAL_CLOSED);
    }
}

/* GPIO has no units, so a pin's handle keeps its mode in that place. */
int32_t native_barebean_Resource_configureGpio(Object *self, int32_t mode, bool high) {
    if (resource_is_closed(self)) {
        return HAL_CLOSED;
    }
    resource_of(self)->port.unit = (uint8_t)mode;
    return hal_gpio_configure(resource_port(self).pins[0], (HalGpioMode)mode, high);
}

int32_t native_barebean_Resource_access(Object *self, int32_t word) {
    if (resource_is_closed(self)) {
        return 0;
    }

    union {
        HalGpioAccess access;
        int32_t words[sizeof(HalGpioAccess) / sizeof(int32_t)];
    } view = {hal_gpio_access(resource_port(self).pins[0], (HalGpioMode)resource_port(self).unit)};

    return view.words[word];
}
