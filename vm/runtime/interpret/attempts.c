/* The slow halves of the instructions that initialize, allocate and lock. */
#include "vm/model/pending.h"
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/thread/monitor.h"

static Slot *operand(uint32_t at) {
    return &vm.frame[vm.ip[at]];
}

static const Class *class_operand(void) {
    return interpreter_pointer(vm.ip + 1);
}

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
    if (interpreter_initialize(class_operand()))
        vm.ip += 5;
}

void attempt_new(void) {
    finish_with(operand(5), heap_new(class_operand()), 6);
}

void attempt_new_array(void) {
    if (check_length(operand(6)->integer))
        finish_with(operand(5), heap_new_array(class_operand(), operand(6)->integer), 7);
}

/*
 * Makes the arrays level by level. Nothing else allocates meanwhile, so those of one level lie one after
 * another, and need no stack to be found again.
 */
void attempt_new_multi_array(void) {
    Slot *lengths = vm.frame + code_u16(vm.ip + 5);
    uint32_t dimensions = vm.ip[7];
    for (uint32_t i = 0; i < dimensions; i++)
        if (!check_length(lengths[i].integer))
            return;
    const Class *class = class_operand();
    Array *outermost = heap_new_array(class, lengths[0].integer);
    Array *parent = outermost;
    for (uint32_t level = 1; outermost != NULL && level < dimensions; level++) {
        class = class->element;
        for (const uint8_t *end = vm.heap_top; (uint8_t *)parent < end;
             parent = (Array *)&parent->data[parent->length]) {
            for (int32_t i = 0; i < parent->length; i++) {
                Array *child = heap_new_array(class, lengths[level].integer);
                if (child == NULL)
                    return;
                object_store(&parent->data[i], child);
            }
        }
    }
    finish_with(lengths, outermost, 8);
}

void attempt_monitor_enter(void) {
    if (operand(1)->reference == NULL)
        fault_null();
    else if (monitor_enter(operand(1)->reference))
        vm.ip += 2;
}

void attempt_fail(void) {
    pending_throw(vm.ip[5], NULL);
    if (vm.pending == PENDING_THROW)
        object_store(&vm.exception->message, interpreter_pointer(vm.ip + 1));
}
