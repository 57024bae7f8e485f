#include "linker/link/vm_parts.h"

#include "linker/link/handlers.h"
#include "linker/link/places.h"
#include "vm/model/archive/archive.h"
#include "vm/model/parts.h"

#define MEMBER(name) (offsetof(VmParts, name) / sizeof(void *))

static void emit_symbol(Link *link, const char *name) {
    output_pointer(link->output, name != NULL ? place_of_symbol(link, name) : 0, 0);
}

static bool sets_wall_clock(const Link *link) {
    LIST_EACH(const MethodItem, method, &link->running) {
        if (method->thunk != NULL && strcmp(method->thunk, "thunk_barebean_WallClock_move") == 0) {
            return true;
        }
    }
    return false;
}

void vm_parts_emit(Link *link) {
    /* The table ends with the last handler that is used. */
    uint32_t count = sizeof link->opcodes;
    while (count > 0 && !link->opcodes[count - 1]) {
        count--;
    }
    Place handlers = output_named_here(link->output, "sealed_handlers", false);
    for (uint32_t opcode = 0; opcode < count; opcode++) {
        emit_symbol(link, link->opcodes[opcode] ? handlers_symbol(link->request.target, opcode) : NULL);
    }
    Place handlers_end = output_here(link->output, 0);
    /* With fused handlers these differ from the VM's own, which only open firmware has. */
    output_named_here(link->output, "variant_plains", true);
    output_bytes(link->output, variant_plains, count > OPCODE_COUNT ? count - OPCODE_COUNT : 0);
    output_align(link->output);
    const Place parts[sizeof(VmParts) / sizeof(void *)] = {
        [MEMBER(handlers)] = handlers,
        [MEMBER(handlers_end)] = handlers_end,
        [MEMBER(start)] = sets_wall_clock(link) ? place_of_symbol(link, "wall_clock_start_sealed") : 0,
        [MEMBER(profiler)] =
            link->program.flags & LAUNCH_PROFILE ? place_of_symbol(link, "profile_sampling") : 0,
        [MEMBER(machine)] = link->aot_units.count > 0 ? place_of_symbol(link, "machine_sealed") : 0,
    };
    output_named_here(link->output, "vm_parts", true);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        output_pointer(link->output, parts[i], 0);
    }
}
