#include "linker/link/aot.h"
#include "linker/link/emit.h"
#include "linker/link/operands.h"
#include "linker/link/vtables.h"

/* Copies code up to `end`, and passes over the bytes there, which the caller writes. */
static void copy_up_to(Output *out, const uint8_t **written, const uint8_t *end, size_t replaced) {
    output_bytes(out, *written, (size_t)(end - *written));
    *written = end + replaced;
}

void emit_code(Link *link, const MethodItem *method, Map *written_code) {
    Output *out = link->output;
    const uint8_t *code = method_item_code(method);
    Text extent = code_extent(code);
    if (aot_is_compiled(link, method)) {
        output_pointer(out, place_of(link, method, PART_COMPILED), 0);
    } else {
        const MethodItem **twin = (const MethodItem **)map_place(written_code, extent);
        if (*twin != NULL) {
            return output_alias(out, place_of(link, method, PART_CODE), place_of(link, *twin, PART_CODE));
        }
        *twin = method;
    }
    const uint8_t *written = extent.bytes;
    copy_up_to(out, &written, code, 0);
    output_here(out, place_of(link, method, PART_CODE));
    for (Instruction instruction = {0}; instruction_next(code, &instruction);) {
        const Item *item = instruction_item(link, &instruction);
        const MethodItem *declared =
            instruction.opcode == OP_INVOKE_VIRTUAL ? (const MethodItem *)item : NULL;
        if (item != NULL) {
            copy_up_to(out, &written, instruction.at + POINTER_AT, WORD_SIZE);
            output_pointer(
                out,
                place_of(link, declared != NULL ? &vtables_operand(link, declared)->item : item, PART_ITSELF),
                0);
        }
        if (declared != NULL) {
            copy_up_to(out, &written, instruction.operands[OPERAND_INDEX(virtual_call.index)],
                       sizeof(uint16_t));
            output_number(out, declared->vtable_index, sizeof(uint16_t));
        }
    }
    HandlerCursor cursor = code_handlers(code);
    for (Handler handler; code_next_handler(&cursor, &handler);) {
        copy_up_to(out, &written, handler.type, WORD_SIZE);
        output_pointer(out, place_of(link, item_of_handle(link, code_u32(handler.type)), PART_ITSELF), 0);
    }
    copy_up_to(out, &written, extent.bytes + extent.length, 0);
}
