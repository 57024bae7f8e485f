/* What the natives of barebean.* share. */
#pragma once

#include "hal/peripherals.h"
#include "vm/model/object.h"

/* The fields of barebean.Resource. The handle is HAL_CLOSED, a HalPort, or a subscription's slot. */
typedef struct {
    Object object;
    String *description;

    union {
        int32_t handle;
        HalPort port;
    };
} Resource;

static inline Resource *resource_of(Object *self) {
    return (Resource *)self;
}

static inline bool resource_is_closed(Object *self) {
    return resource_of(self)->handle == HAL_CLOSED;
}

static inline HalPort resource_port(Object *self) {
    return resource_of(self)->port;
}

/* Java has checked the offset. NULL for no array. */
static inline uint8_t *resource_bytes(const Array *array, int32_t offset) {
    return array == NULL ? NULL : (uint8_t *)array_data(array) + offset;
}
