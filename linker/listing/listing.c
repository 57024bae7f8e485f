#include "linker/listing/listing.h"

#include "linker/link/aot.h"
#include "linker/link/failure.h"
#include "linker/link/operands.h"
#include "linker/link/patterns.h"
#include "linker/link/places.h"
#include "linker/support/report.h"
#include "vm/model/code/disassembler.h"

char *listing_name(const Item *item) {
    if (item->kind != ITEM_STRING)
        return item_name(item);
    Text text = ((const StringItem *)item)->text;
    Buffer literal = {0};
    for (const uint8_t *at = text.bytes; at < text.bytes + text.length;) {
        uint16_t unit = text_next_unit(&at);
        if (unit == '"' || unit == '\\' || unit == '\n')
            buffer_printf(&literal, "\\%c", unit == '\n' ? 'n' : unit);
        else
            buffer_printf(&literal, unit >= ' ' && unit <= '~' ? "%c" : "\\u%04x", unit);
    }
    return string_format("\"%s\"", string_of_text(buffer_text(&literal)));
}

static const char *describe_operand(void *link, const Instruction *instruction, uint32_t index) {
    const Item *item = instruction_item(link, instruction);
    if (item != NULL && operand_is_pointer(instruction->format[index]))
        return listing_name(item);
    if (operand_is_pointer(instruction->format[index]))
        return "null";
    /* The vtables were laid out after the code was translated. */
    if (instruction->opcode == OP_INVOKE_VIRTUAL && index == OPERAND_INDEX(virtual_call.index))
        return string_format("%u", ((const MethodItem *)item)->vtable_index);
    if (instruction->opcode == OP_FAIL)
        return string_replacing(failure_class_name(OPERAND_OF(instruction->at, FAIL, exception)), '/', '.');
    return NULL;
}

static const char *describe_type(void *link, uint32_t type) {
    return item_name(item_of_handle(link, type));
}

static void print_method(Link *link, const MethodItem *method) {
    const uint8_t *code = method_item_code(method);
    printf("%s: %u bytes, %d slots\n", item_name(&method->item), code_length(code),
           method->method->frame_slots - CALL_RECORD_SLOTS);
    disassembler_print(&(Disassembler){stdout, describe_operand, describe_type, link}, code);
    List units = aot_units(link, method);
    LIST_EACH(const AotUnit, unit, &units) {
        listing_print_machine_code(link, unit);
    }
}

/* The analysis also translates methods that it later drops, and those of the base. */
static bool is_in_module(Link *link, const MethodItem *method) {
    return aot_is_compiled(link, method) ||
           (method->runs && method_item_code(method) != NULL &&
            output_spot(link->output, place_of(link, method, PART_CODE))->section < SECTION_COUNT);
}

static bool matches(const char *pattern, const MethodItem *method) {
    return pattern_matches_class(pattern, class_name(method->owner->class)) &&
           pattern_matches_member(pattern, method_name(method->method));
}

void listing_print(Link *link, const Strings *patterns) {
    List chosen = {0};
    bool *has_matched = memory_allocate(patterns->count + 1);
    LIST_EACH(const ClassItem, class, &link->classes) {
        CLASS_EACH_METHOD(method, class) {
            if (!is_in_module(link, method))
                continue;
            bool is_chosen = patterns->count == 0 && !class_item_is_library(class);
            for (size_t i = 0; i < patterns->count; i++)
                if (matches(patterns->items[i], method))
                    is_chosen = has_matched[i] = true;
            if (is_chosen)
                list_add(&chosen, method);
        }
    }
    for (size_t i = 0; i < patterns->count; i++)
        if (!has_matched[i])
            report_fatal(
                "--method %s matches no method that has code in the %s. A pattern is a class, and perhaps "
                "a method, as in 'com.example.Filter#apply'; --keep adds a method that is inlined or never "
                "called",
                patterns->items[i], link->request.base != NULL ? "application's module" : "image");
    for (size_t i = 0; i < chosen.count; i++) {
        printf("%s", i == 0 ? "" : "\n");
        print_method(link, chosen.items[i]);
    }
}
