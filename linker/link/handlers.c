#include "linker/link/handlers.h"

#include "linker/support/buffer.h"
#include "vm/model/code/assembly.h"

#define NAME(name, ...) #name,
#define IS_LISTED(name) [OP_##name] = true,

static const bool is_step[OPCODE_COUNT] = {ASSEMBLY_HANDLERS(IS_LISTED)};

const char *handlers_plain_name(Opcode opcode) {
    static const char *const names[] = {INSTRUCTIONS(NAME)};
    return names[opcode];
}

const char *handlers_symbol(const Target *target, uint32_t opcode) {
    const char *prefix = target->has_thumb_2 && (opcode >= OPCODE_COUNT || is_step[opcode]) ? "thumb2_" : "";
    if (opcode < OPCODE_COUNT) {
        return string_format("interpret_%s%s", prefix, handlers_plain_name(opcode));
    }
    return string_format("interpret_%s%s_%s", prefix,
                         handlers_plain_name(variant_plains[opcode - OPCODE_COUNT]),
                         variant_suffixes[opcode - OPCODE_COUNT]);
}

bool handlers_has_step(Opcode opcode) {
    return is_step[opcode];
}
