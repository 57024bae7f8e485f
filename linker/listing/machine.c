/*
 * Compiled code as text. objdump reads the instructions, from a copy in which all else is NOPs. What the link
 * fills in is shown by name, so the listing is the same wherever the code ends up.
 */
#include "linker/link/aot.h"
#include "linker/listing/listing.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include "vm/model/code/code.h"

#include <stdio.h>
#include <stdlib.h>

enum { HALF_SIZE = 2 };

static const char objdump[] = "arm-none-eabi-objdump";

/* The function that follows a CompiledCode. Offsets count from its start. */
typedef struct {
    const uint8_t *bytes;
    uint32_t size;
    const Relocation **patches; /* Both by half-word. */
    bool *is_data;
} Function;

static Function function_of(const Compilation *made) {
    uint32_t size = ((const CompiledCode *)made->bytes)->tables * WORD_SIZE - sizeof(CompiledCode);
    Function function = {made->bytes + sizeof(CompiledCode), size,
                         memory_allocate(size / HALF_SIZE * sizeof(Relocation *)),
                         memory_allocate(size / HALF_SIZE)};
    for (const Relocation *next = made->relocations; next < made->relocations + made->relocation_count;
         next++) {
        uint32_t half = (next->position - sizeof(CompiledCode)) / HALF_SIZE;
        if (half >= size / HALF_SIZE)
            continue;
        if (next->kind == RELOCATE_DATA)
            memset(function.is_data + half, true, next->target / HALF_SIZE);
        else
            function.patches[half] = next;
    }
    return function;
}

static Text run_objdump(const Function *function) {
    uint8_t *copy = memcpy(memory_allocate(function->size), function->bytes, function->size);
    for (uint32_t half = 0; half < function->size / HALF_SIZE; half++)
        if (function->is_data[half] || function->patches[half] != NULL ||
            (half > 0 && function->patches[half - 1] != NULL))
            code_set_u16(copy + half * HALF_SIZE, THUMB_NOP);
    const char *path = file_temporary("function.bin");
    file_write(path, (Text){copy, function->size});
    process_require(objdump, "binutils-arm-none-eabi");
    Strings command = {0};
    STRINGS_ADD(&command, objdump, "--disassemble-all", "--disassemble-zeroes", "--no-show-raw-insn",
                "--target=binary", "--architecture=arm", "--disassembler-options=force-thumb,reg-names-std",
                path);
    Buffer output = {0};
    if (process_run(&command, &output) != 0)
        report_fatal("%s failed:\n%s", objdump, string_of_text(buffer_text(&output)));
    return buffer_text(&output);
}

/* An anchor's address is named by the statics that the unit reaches from it. NULL if there are none. */
static char *describe_anchor(const AotUnit *unit, const Item *anchor) {
    Buffer names = {0};
    LIST_EACH(const FieldItem, field, &unit->statics) {
        if (&field->anchor->item != anchor)
            continue;
        buffer_printf(&names, "%s%s", names.length == 0 ? ".word\t" : " = ", listing_name(&field->item));
        if (field != field->anchor)
            buffer_printf(&names, " - %u", (field->slot - field->anchor->slot) * WORD_SIZE);
    }
    return names.length != 0 ? string_of_text(buffer_text(&names)) : NULL;
}

static char *describe_patch(Link *link, const AotUnit *unit, const Relocation *patch, uint32_t word) {
    if (patch->kind == RELOCATE_ROUTINE)
        return string_format("bl\t%s", aot_routine_name(patch->target));
    const Item *item = item_of_handle(link, patch->target);
    char *name = listing_name(item), *statics = describe_anchor(unit, item);
    if (statics != NULL)
        return statics;
    switch (patch->kind) {
    case RELOCATE_CALL:
    case RELOCATE_LEAF:
        return string_format("bl\t%s%s", name,
                             patch->kind == RELOCATE_CALL && aot_whole(link, (const MethodItem *)item) == NULL
                                 ? "\t@ interpreted"
                                 : "");
    case RELOCATE_STATE:
        return string_format(".word\tthe state of %s", name);
    default:
        return word != 0 ? string_format(".word\t%s + %u", name, word) : string_format(".word\t%s", name);
    }
}

/* Prints what lies at the offset if it is not an instruction that objdump saw, and returns its size. Or 0. */
static uint32_t print_replaced(Link *link, const AotUnit *unit, const Function *function, uint32_t offset) {
    uint32_t half = offset / HALF_SIZE;
    const uint8_t *at = function->bytes + offset;
    if (function->patches[half] != NULL) {
        printf("%s\n", describe_patch(link, unit, function->patches[half], code_u32(at)));
        return WORD_SIZE;
    }
    if (!function->is_data[half])
        return 0;
    /* A function is whole words, so an even half-word always has another after it. */
    if (offset % WORD_SIZE == 0 && function->is_data[half + 1] && function->patches[half + 1] == NULL) {
        printf(".word\t0x%08x\n", code_u32(at));
        return WORD_SIZE;
    }
    printf(".short\t0x%04x\n", code_u16(at));
    return HALF_SIZE;
}

void listing_print_machine_code(Link *link, const AotUnit *unit) {
    Function function = function_of(&unit->made);
    printf("  %s: %u bytes of Thumb-%d, and %u of tables\n", aot_symbol(unit), function.size,
           1 + link->request.target->has_thumb_2, unit->made.size - function.size);
    uint32_t printed = 0;
    for (Text rest = run_objdump(&function); rest.length > 0;) {
        /* An instruction's line is its offset, a colon and a tab. */
        char *line = string_of_text(text_take_line(&rest)), *end = NULL;
        uint32_t offset = (uint32_t)strtoul(line, &end, 16);
        if (string_starts_with(end, ":\t") && offset >= printed && offset < function.size) {
            printf("%6x:\t", offset);
            printed = offset + print_replaced(link, unit, &function, offset);
            if (printed == offset)
                printf("%s\n", end + strlen(":\t"));
        }
        free(line);
    }
}
