/* Walks the compiled frames beneath a bridge, for traces, the collector and exceptions. */
#include "vm/runtime/machine/support.h"

enum { FIRST_KEPT = 4, KEPT_COUNT = 6, KEPT_MASK = ((1 << KEPT_COUNT) - 1) << FIRST_KEPT };

static bool is_last(const uint8_t *return_address) {
    return return_address == (const uint8_t *)compiled_return;
}

bool frames_step(FrameCursor *cursor) {
    const CompiledCode *unit = cursor->unit;
    if (unit != NULL && cursor->inlined != 0) {
        const Inlined *inlined = sites_inlined(unit) + cursor->inlined - 1;
        cursor->offset = inlined->call;
        cursor->inlined = inlined->caller;
    } else {
        const Bridge *bridge = (const Bridge *)cursor->record;
        const uint8_t *address =
            unit != NULL ? frames_return_address(unit, cursor->unit_frame) : bridge->return_address;
        if (is_last(address))
            return false;
        cursor->unit_frame =
            unit != NULL ? cursor->unit_frame + compiled_frame_words(unit) : (const Slot *)(bridge + 1);
        const CompiledSite *site = sites_find(address);
        cursor->unit = site->unit;
        cursor->offset = site->offset;
        cursor->inlined = site->inlined;
    }
    cursor->method = sites_method(cursor->unit, cursor->inlined);
    return true;
}

/* A kept register's value lies in the nearest newer frame that saved it, or else in the bridge. */
void frames_visit(CallRecord *record, bool has_arguments, void (*visit)(Object **)) {
    Bridge *bridge = (Bridge *)record;
    Slot *kept[KEPT_COUNT];
    for (uint32_t i = 0; i < KEPT_COUNT; i++)
        kept[i] = &bridge->registers[FIRST_KEPT + i];
    Slot *frame = (Slot *)(bridge + 1);
    for (const uint8_t *address = bridge->return_address; !is_last(address); has_arguments = false) {
        const CompiledSite *site = sites_find(address);
        const CompiledCode *unit = site->unit;
        const uint8_t *map = site->rest;
        if (map < site->end) {
            uint32_t registers = code_read_number(&map) & (has_arguments ? UINT32_MAX : KEPT_MASK);
            for (uint32_t i = 0; registers != 0; i++, registers >>= 1)
                if (registers & 1)
                    visit(&(i - FIRST_KEPT < KEPT_COUNT ? kept[i - FIRST_KEPT] : &bridge->registers[i])
                               ->reference);
            for (uint32_t first = 0; first == 0 ? map < site->end : *map++ >= 0x80;
                 first += CODE_MAP_SLOTS_PER_BYTE)
                for (uint32_t bits = *map & 0x7FU, word = first; bits != 0; bits >>= 1, word++)
                    if (bits & 1 && (has_arguments || word >= unit->outgoing))
                        visit(&frame[word].reference);
        }
        frame += unit->frame;
        for (uint32_t saved = unit->saved - COMPILED_SAVES_RETURN, i = 0; saved != 0; saved >>= 1, i++)
            if (saved & 1)
                kept[i] = frame++;
        address = (const uint8_t *)frame++->bits;
    }
}

void frames_drop(const CompiledCode *unit) {
    Bridge *bridge = (Bridge *)vm.calls;
    Slot *word = (Slot *)(bridge + 1) + unit->frame;
    for (uint32_t i = 0; i < KEPT_COUNT; i++)
        if (unit->saved >> i & 1)
            bridge->registers[FIRST_KEPT + i] = *word++;
    bridge->return_address = (const uint8_t *)word++->bits;
    if (is_last(bridge->return_address)) {
        vm.calls = stack_shell(vm.calls);
        return;
    }
    bridge->record.resume -= (uint8_t *)word - (uint8_t *)(bridge + 1);
    for (Slot *moved = (Slot *)(bridge + 1); moved > (Slot *)bridge;)
        *--word = *--moved;
    vm.calls = (CallRecord *)word;
}

bool frames_unwind(FrameCursor *cursor) {
    vm.frame = cursor->frame;
    for (vm.calls = cursor->record; stack_is_bridge(vm.calls);) {
        const CompiledSite *site = sites_find(((Bridge *)vm.calls)->return_address);
        if (site->flags & SITE_COVERED) {
            exits_take_over(site);
            *cursor = stack_top(vm.ip, vm.frame, vm.calls);
            return true;
        }
        frames_drop(site->unit);
    }
    cursor->record = vm.calls;
    cursor->unit = NULL;
    return false;
}
