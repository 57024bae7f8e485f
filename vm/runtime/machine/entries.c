/* Passing a frame from the interpreter to compiled code. */
#include "vm/model/code/code.h"
#include "vm/runtime/machine/support.h"
#include "vm/runtime/thread/pending.h"
#include "vm/runtime/thread/stack.h"

static Slot value_at(const CompiledCode *code, uint32_t slot) {
    if (slot < code->first_field)
        return vm.frame[slot];
    const uint8_t *field_words = (const uint8_t *)code + code->entries - COMPILED_MAX_FIELDS;
    return ((const Slot *)vm.frame[0].reference)[field_words[slot - code->first_field]];
}

static int32_t length_at(const CompiledCode *code, uint32_t slot) {
    const Array *array = (const Array *)value_at(code, slot).reference;
    return array != NULL ? array->length : INT32_MIN;
}

static bool holds(const CompiledCode *code, const Fact *fact) {
    int32_t value = value_at(code, fact->place).integer;
    if (value == 0 && fact->flags & (FACT_NOT_ZERO | FACT_ARRAY))
        return false;
    int32_t bounded = fact->flags & FACT_ARRAY ? length_at(code, fact->place) : value;
    return fact->low <= bounded && bounded <= fact->high &&
           (fact->below == NO_SLOT || value < length_at(code, fact->below)) &&
           (fact->length_of == NO_SLOT || (value >= 0 && value == length_at(code, fact->length_of)));
}

static bool all_hold(const CompiledCode *code, const Fact *fact, const Fact *end) {
    while (fact < end && holds(code, fact))
        fact++;
    return fact == end;
}

const void *compiled_enter(const CompiledCode *code) {
    uint32_t offset = (uint32_t)(vm.ip - (const uint8_t *)stack_method(vm.calls)->code);
    const Entry *entry = (const Entry *)((const uint8_t *)code + code->entries);
    for (uint32_t left = code->entry_count; left > 0; left--) {
        const Fact *facts = (const Fact *)(entry + 1);
        const Fact *end = facts + entry->fact_count;
        if (entry->offset == offset && all_hold(code, facts, end)) {
            if (stack_reserve(0, code->stack_slots - CALL_RECORD_SLOTS))
                return compiled_address(code, entry->position);
            pending_clear();
            break;
        }
        entry = (const Entry *)end;
    }
    return NULL;
}
