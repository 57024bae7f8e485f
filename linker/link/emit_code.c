#include "linker/link/emit_code.h"

#include "linker/link/aot.h"
#include "linker/link/assembly.h"
#include "linker/link/operands.h"
#include "linker/link/vtables.h"

static void copy_up_to(const uint8_t **written, const uint8_t *end) {
    assembly_bytes(*written, (size_t)(end - *written));
    *written = end;
}

void emit_code(const MethodItem *method, Map *written_code) {
    const uint8_t *code = method_item_code(method);
    Text extent = code_extent(code);
    if (aot_is_compiled(method)) {
        assembly_pointer("x", &method->item);
    } else {
        const MethodItem **twin = (const MethodItem **)map_place(written_code, extent);
        if (*twin != NULL) {
            assembly_alias("c", &method->item, &(*twin)->item);
            return;
        }
        *twin = method;
    }
    const uint8_t *written = extent.bytes;
    copy_up_to(&written, code);
    assembly_label("c", &method->item);
    for (Instruction instruction = {0}; instruction_next(code, &instruction);) {
        if (code[instruction.offset] != instruction.opcode) {
            copy_up_to(&written, code + instruction.offset);
            assembly_variant(instruction.opcode, *written++);
        }
        const Item *item = instruction_item(&instruction);
        bool is_virtual = instruction.opcode == OP_INVOKE_VIRTUAL;
        VirtualCall call = is_virtual ? vtables_call((const MethodItem *)item) : (VirtualCall){0};
        if (item != NULL) {
            copy_up_to(&written, instruction.operands[0]);
            assembly_pointer("", is_virtual ? &call.method->item : item);
            written += WORD_SIZE;
        }
        if (is_virtual) {
            copy_up_to(&written, instruction.operands[2]);
            assembly_half(call.index);
            written += sizeof(uint16_t);
        }
    }
    HandlerCursor cursor = code_handlers(code);
    for (Handler handler; code_next_handler(&cursor, &handler);) {

        copy_up_to(&written, handler.type);
        assembly_pointer("", item_of_handle(code_u32(handler.type)));
        written += WORD_SIZE;
    }
    copy_up_to(&written, extent.bytes + extent.length);
}
