/* The slow halves of the instructions that initialize, allocate and lock. */
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/thread/monitor.h"
#include "vm/runtime/thread/pending.h"

static void finish_with(Slot *result, void *object, uint32_t length) {
    if (object != NULL) {
        result->reference = object;
        vm.ip += length;
    }
}

static bool check_length(int32_t length) {
    return length >= 0 || pending_throw(KNOWN_NEGATIVE_ARRAY_SIZE, "%d", length);
}

void attempt_initialize(void) {
    if (interpreter_initialize(ATTEMPT_POINTER(INITIALIZE, type)))
        vm.ip += LENGTH_OF(INITIALIZE);
}

void attempt_new(void) {
    finish_with(&ATTEMPT_SLOT(NEW, result), heap_new(ATTEMPT_POINTER(NEW, type)), LENGTH_OF(NEW));
}

Array *interpreter_new_array(const Class *class, int32_t length) {
    return check_length(length) ? heap_new_array(class, length) : NULL;
}

void attempt_new_array(void) {
    finish_with(
        &ATTEMPT_SLOT(NEW_ARRAY, result),
        interpreter_new_array(ATTEMPT_POINTER(NEW_ARRAY, type), ATTEMPT_SLOT(NEW_ARRAY, length).integer),
        LENGTH_OF(NEW_ARRAY));
}

/*
 * Makes the arrays level by level. Nothing else allocates meanwhile, so those of one level lie one after
 * another, and need no stack to be found again.
 */
Array *interpreter_new_multi_array(const uint8_t *instruction, const Slot *lengths) {
    uint32_t dimensions = OPERAND_OF(instruction, NEW_MULTI_ARRAY, dimensions);
    for (uint32_t i = 0; i < dimensions; i++)
        if (!check_length(lengths[i].integer))
            return NULL;
    const Class *class = interpreter_pointer(instruction + OPERAND_AT(NEW_MULTI_ARRAY, type));
    Array *outermost = heap_new_array(class, lengths[0].integer);
    Array *parent = outermost;
    for (uint32_t level = 1; outermost != NULL && level < dimensions; level++) {
        class = class->element;
        for (const uint8_t *end = vm.heap_top; (uint8_t *)parent < end;
             parent = (Array *)&parent->data[parent->length]) {
            for (int32_t i = 0; i < parent->length; i++) {
                Array *child = heap_new_array(class, lengths[level].integer);
                if (child == NULL)
                    return NULL;
                object_store(&parent->data[i], child);
            }
        }
    }
    return outermost;
}

void attempt_new_multi_array(void) {
    Slot *lengths = vm.frame + OPERAND_OF(vm.ip, NEW_MULTI_ARRAY, lengths);
    finish_with(lengths, interpreter_new_multi_array(vm.ip, lengths), LENGTH_OF(NEW_MULTI_ARRAY));
}

void attempt_monitor_enter(void) {
    if (ATTEMPT_SLOT(MONITOR_ENTER, value).reference == NULL)
        fault_null();
    else if (monitor_enter(ATTEMPT_SLOT(MONITOR_ENTER, value).reference))
        vm.ip += LENGTH_OF(MONITOR_ENTER);
}

void attempt_fail(void) {
    pending_throw(OPERAND_OF(vm.ip, FAIL, exception), NULL);
    if (vm.pending == PENDING_THROW)
        object_store(&vm.exception->message, ATTEMPT_POINTER(FAIL, message));
}
