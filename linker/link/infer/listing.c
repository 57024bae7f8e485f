#include "linker/link/infer/listing.h"

uint32_t listing_index(const Listing *listing, uint32_t offset) {
    uint32_t low = 0, high = listing->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (listing->lines[middle].instruction.offset < offset) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void add_sources(Line *line, uint32_t first, uint32_t last) {
    line->first_source = first < line->first_source ? first : line->first_source;
    line->last_source = last > line->last_source ? last : line->last_source;
}

static void read_lines(Link *link, const MethodItem *method, Listing *listing) {
    const uint8_t *code = method_item_code(method);
    for (Instruction instruction = {0}; instruction_next(code, &instruction);) {
        listing->count++;
    }
    Line *line = listing->lines = memory_allocate(listing->count * sizeof *line);
    for (Instruction instruction = {0}; instruction_next(code, &instruction); line++) {
        *line = (Line){instruction, UINT32_MAX, .operand = instruction_item(link, &instruction)};
        if (opcode_in(instruction.opcode, OPS_CALL)) {
            line->argument_count = method_item_argument_slots((const MethodItem *)line->operand);
        } else if (instruction.opcode == OP_NEW_MULTI_ARRAY) {
            line->argument_count = LINE_OPERAND(line, nested_creation.dimensions);
        }
    }
    LIST_EACH(const FieldNote, note, &method->field_notes) {
        line = &listing->lines[listing_index(listing, note->offset)];
        if (line < listing->lines + listing->count && line->instruction.offset == note->offset &&
            opcode_in(line->instruction.opcode, OPS_FIELD)) {
            line->operand = &note->field->item;
        }
    }
}

static void read_catches(Link *link, const MethodItem *method, Listing *listing) {
    HandlerCursor cursor = code_handlers(method_item_code(method));
    listing->catches = memory_allocate(cursor.remaining * sizeof(Catch));
    listing->exception_slot = cursor.exception_slot;
    for (Handler handler; code_next_handler(&cursor, &handler);) {
        Catch catch = {listing_index(listing, handler.start), listing_index(listing, handler.end),
                       listing_index(listing, handler.target),
                       (ClassItem *)item_of_handle(link, code_u32(handler.type))};
        if (catch.start < catch.end && catch.target < listing->count) {
            listing->catches[listing->catch_count++] = catch;
            add_sources(&listing->lines[catch.target], catch.start, catch.end - 1);
        }
    }
}

const Listing *listing_of(Link *link, MethodItem *method) {
    if (method->listing != NULL) {
        return method->listing;
    }
    Listing *listing = memory_allocate(sizeof *listing);
    /* One more, since a call's result may lie past the last. */
    listing->slot_count = (uint32_t)method->method->frame_slots - CALL_RECORD_SLOTS + 1;
    read_lines(link, method, listing);
    read_catches(link, method, listing);
    listing->parameter_count = method_item_argument_slots(method);
    for (uint32_t i = 0; i < listing->count; i++) {
        for (uint32_t slot = 0; slot < listing->parameter_count && slot < 32; slot++) {
            listing->overwritten |=
                (uint32_t)(operands_slot_before(&listing->lines[i].instruction, slot) != slot) << slot;
        }
        for (uint32_t which = instruction_jump_count(&listing->lines[i].instruction); which-- > 0;) {
            add_sources(&listing->lines[listing_jump(listing, &listing->lines[i], which)], i, i);
        }
    }
    return method->listing = listing;
}
