/* How a native method has Java run. Each returns false or NULL with an action pending. */
#pragma once

#include "vm/model/class.h"

/*
 * Turns the running native's call into a call of `target`, whose result or exception goes straight to the
 * native's caller. The native writes all `slot_count` arguments to the returned slots, as its last act, and
 * its own result is ignored. The native's declared result must have the same kind as the target's.
 */
Slot *interpreter_forward(const Method *target, uint32_t slot_count);

/* Runs a static void method with these one-slot references, and then the current instruction again. */
bool interpreter_call_first(const Method *helper, Object *first, Object *second);

/* True if the class is initialized, or the current thread is initializing it. */
bool interpreter_initialize(const Class *class);
