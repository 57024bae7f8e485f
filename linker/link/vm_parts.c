#include "linker/link/vm_parts.h"

#include "linker/link/places.h"
#include "vm/model/archive/archive.h"
#include "vm/model/code/assembly.h"
#include "vm/model/code/variants.h"
#include "vm/model/parts.h"

#define MEMBER(name) (offsetof(VmParts, name) / sizeof(void *))

static const char *handler_name(uint32_t opcode, bool has_thumb_2) {
#define NAME(name, ...) #name,
#define ASSEMBLY(name) [OP_##name] = true,
    static const char *const names[] = {INSTRUCTIONS(NAME)};
    static const bool is_in_thumb_2[OPCODE_COUNT] = {ASSEMBLY_HANDLERS(ASSEMBLY)};
    const char *prefix = has_thumb_2 && (opcode >= OPCODE_COUNT || is_in_thumb_2[opcode]) ? "thumb2_" : "";
    if (opcode < OPCODE_COUNT) {
        return string_format("interpret_%s%s", prefix, names[opcode]);
    }
    return string_format("interpret_%s%s_%s", prefix, names[variant_plains[opcode - OPCODE_COUNT]],
                         variant_suffixes[opcode - OPCODE_COUNT]);
}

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
    bool has_thumb_2 = link->request.target->has_thumb_2;
    /* The table ends with the last handler that is used. */
    uint32_t count = sizeof link->opcodes;
    while (count > 0 && !link->opcodes[count - 1]) {
        count--;
    }
    Place handlers = output_named_here(link->output, "sealed_handlers", false);
    for (uint32_t opcode = 0; opcode < count; opcode++) {
        emit_symbol(link, link->opcodes[opcode] ? handler_name(opcode, has_thumb_2) : NULL);
    }
    const Place parts[sizeof(VmParts) / sizeof(void *)] = {
        [MEMBER(handlers)] = handlers,
        [MEMBER(start)] = sets_wall_clock(link) ? place_of_symbol(link, "wall_clock_start_sealed") : 0,
        [MEMBER(profiler)] =
            link->program.flags & LAUNCH_PROFILE ? place_of_symbol(link, "profile_sampling") : 0,
        [MEMBER(machine)] = link->compilations.count > 0 ? place_of_symbol(link, "machine_sealed") : 0,
    };
    output_named_here(link->output, "vm_parts", true);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        output_pointer(link->output, parts[i], 0);
    }
}
