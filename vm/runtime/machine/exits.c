/* Hands a compiled frame over to the interpreter. Its check of the stack left room for that, so nothing can
 * fail. */
#include "vm/runtime/machine/support.h"

static uint32_t call_length(const uint8_t *call) {
    return instruction_opcode(call) == OP_INVOKE_VIRTUAL ? LENGTH_OF(INVOKE_VIRTUAL)
                                                         : LENGTH_OF(INVOKE_STATIC);
}

static void enter_inlined(const CompiledCode *unit, uint32_t innermost) {
    const Inlined *table = sites_inlined(unit) - 1;
    /* Each names its caller, so the next one in is found by walking out from the last. */
    for (uint32_t entered = 0; entered != innermost;) {
        uint32_t next = innermost;
        while (table[next].caller != entered)
            next = table[next].caller;
        const uint8_t *call = (const uint8_t *)sites_method(unit, entered)->code + table[next].call;
        *--vm.calls = (CallRecord){table[next].method, call + call_length(call), vm.frame};
        vm.frame += OPERAND_OF(call, INVOKE_STATIC, arguments);
        entered = next;
    }
}

static void replace_frame(const CompiledCode *unit) {
    frames_drop(unit);
    if (stack_is_bridge(vm.calls))
        *--vm.calls =
            (CallRecord){unit->method, bridge_code + CROSS_WITH_RESULT * LENGTH_OF(BRIDGE), vm.frame};
}

void exits_take_over(const CompiledSite *site) {
    const CompiledCode *unit = site->unit;
    sites_read_values((const Bridge *)vm.calls, site, TRAP_DETAILS, vm.frame);
    replace_frame(unit);
    enter_inlined(unit, site->inlined);
    vm.ip = sites_instruction(site);
}

static const CompiledSite *present_site(void) {
    return sites_find(((const Bridge *)vm.calls)->return_address);
}

void exits_leave(void) {
    exits_take_over(present_site());
}

void exits_leave_misguessed(void) {
    const CompiledSite *site = present_site();
    exits_take_over(site);
    if (vm_parts.machine->note_miss != NULL)
        vm_parts.machine->note_miss(site->unit);
}

void exits_leave_dropped(void) {
    Bridge *bridge = (Bridge *)vm.calls;
    Slot low = bridge->registers[0], high = bridge->registers[1];
    bridge->return_address -= WORD_SIZE;
    const CompiledSite *site = present_site();
    exits_take_over(site);
    if (!(site->flags & SITE_AFTER))
        return;
    Opcode opcode = instruction_opcode(vm.ip);
    if (opcode == OP_NEW || opcode == OP_NEW_ARRAY) {
        ATTEMPT_SLOT(NEW, result) = low;
    } else if (opcode != OP_MONITOR_ENTER) {
        Slot *result = &ATTEMPT_SLOT(INVOKE_STATIC, arguments);
        result[0] = low;
        result[1] = high;
    }
    vm.ip += instruction_length(vm.ip);
}

bool exits_stop(const void *pc, Slot *frame, const uint8_t *lr) {
    const CompiledCode *found = vm_parts.machine->find(pc);
    if (found == NULL)
        return false;
    CompiledCode unit = *found;
    if (unit.saved == 0) {
        /* It is given the frame that it did without. */
        unit.saved = COMPILED_SAVES_RETURN;
        (--frame)[unit.frame].bits = (uintptr_t)lr;
    }
    Bridge *bridge = (Bridge *)frame - 1;
    bridge->record = (CallRecord){(uintptr_t)&bridge_method,
                                  (const uint8_t *)((uintptr_t)vm.calls - (uintptr_t)bridge), vm.frame};
    vm.calls = &bridge->record;
    replace_frame(&unit);
    const uint8_t *code = ((const Method *)unit.method)->code;
    uint32_t offset = 0;
    while (offset < code_length(code) && code_site(code, offset).line == 0)
        offset++;
    vm.ip = code + offset;
    return true;
}
