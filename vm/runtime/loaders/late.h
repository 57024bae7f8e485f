/*
 * References from the ROM to library classes that it had no room for, and that travel in the archive.
 *
 * Code in flash cannot link itself, so the prelinker turns each such instruction into a call of a native
 * method, which takes the instruction's operands as its arguments and does the instruction's work.
 */
#pragma once

#include "vm/model/class.h"

typedef struct {
    /* Its code is late_run. Its name and descriptor are those of the member, if there is one. */
    Method method;
    uint16_t class_name; /* The symbol of the class to load: the member's own, or an array's descriptor. */
    uint8_t bytecode; /* invokespecial stands for every call of an instance method that needs no selection. */
    uint8_t argument_slots;
} LateReference;

void late_run(Slot *arguments);

/* method_shape for what an instruction calls, which may be a LateReference. */
MethodShape late_callee_shape(const Method *callee);
