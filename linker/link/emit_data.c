#include "linker/link/emit.h"
#include "linker/support/report.h"
#include "vm/compile/graph/options.h"
#include "vm/model/known.h"

typedef enum { RAM_REFERENCES, RAM_PRIMITIVES, FLASH } Storage;

static uint8_t type_letter(const FieldItem *field) {
    return class_symbol(field->owner->class, field->field->descriptor).bytes[0];
}

static Storage storage_of(const FieldItem *field) {
    if (field_item_in_flash(field)) {
        return FLASH;
    }
    return descriptor_is_reference(type_letter(field)) ? RAM_REFERENCES : RAM_PRIMITIVES;
}

static void add_statics(Link *link, List *fields, Storage storage) {
    LIST_EACH(const ClassItem, class, &link->classes) {
        CLASS_EACH_FIELD(field, class) {
            if (emit_is_due(link, &field->item) && storage_of(field) == storage) {
                list_add(fields, field);
            }
        }
    }
}

/* Returns where the first is. */
static Place emit_slots(Link *link, const List *fields, Section section) {
    Output *out = link->output;
    out->current = section;
    Place first = output_here(out, 0);
    uint32_t next = 0;
    LIST_EACH(FieldItem, field, fields) {
        uint32_t slots = descriptor_slots(type_letter(field));
        field->slot = next;
        next += slots;
        out->account = section == SECTION_CONSTANTS ? &field->owner->flash_bytes : &field->owner->ram_bytes;
        output_here(out, place_of(link, field, PART_ITSELF));
        output_pointer(out, place_of(link, field->object, PART_ITSELF), (uint32_t)field->bits);
        output_number(out, (uint32_t)(field->bits >> 32), (size_t)(slots - 1) * WORD_SIZE);
    }
    if (next > UINT16_MAX) {
        report_fatal("the image would need more than %d words of static fields; keep fewer classes",
                     UINT16_MAX);
    }
    return first;
}

void emit_statics(Link *link, ChipModule *module) {
    List in_ram = {0};
    add_statics(link, &in_ram, RAM_REFERENCES);
    module->static_reference_count = (uint32_t)in_ram.count;
    add_statics(link, &in_ram, RAM_PRIMITIVES);
    /* The statics start the RAM, so they must come before any data of the user's C. */
    bool all_zero = link->request.user_link.count == 0;
    LIST_EACH(const FieldItem, field, &in_ram) {
        all_zero &= field->object == NULL && field->bits == 0;
    }
    module->statics = emit_slots(link, &in_ram, all_zero ? SECTION_ZEROED : SECTION_DATA);
    const FieldItem *anchor = NULL;
    LIST_EACH(FieldItem, field, &in_ram) {
        /* The second word of a long must be within reach too. */
        anchor =
            anchor != NULL && (field->slot + 1 - anchor->slot) * WORD_SIZE < ANCHOR_REACH ? anchor : field;
        field->anchor = anchor;
    }
    List in_flash = {0};
    add_statics(link, &in_flash, FLASH);
    module->constants = emit_slots(link, &in_flash, SECTION_CONSTANTS);
}

/* The class that pays for an object in a size report: the one whose code or field first needed it. */
static uint32_t *account_of(const Item *item) {
    while (item != NULL && item->kind != ITEM_METHOD && item->kind != ITEM_FIELD) {
        item = item->cause;
    }
    return item != NULL ? &item_class(item)->flash_bytes : NULL;
}

static int32_t hash_of(Text text) {
    uint32_t hash = 0;
    for (const uint8_t *at = text.bytes; at < text.bytes + text.length;) {
        hash = hash * 31 + text_next_unit(&at);
    }
    return (int32_t)hash;
}

static void emit_string(Link *link, const StringItem *string) {
    const uint8_t *end = string->text.bytes + string->text.length;
    uint32_t length = 0;
    bool is_latin1 = true;
    for (const uint8_t *at = string->text.bytes; at < end; length++) {
        is_latin1 &= text_next_unit(&at) <= UINT8_MAX;
    }
    Output *out = link->output;
    Place units = output_place(out, (Spot){0});
    OUTPUT_RECORD(out, String,
                  .object = place_of(link, class_item(link, known_classes[KNOWN_STRING]), PART_ITSELF),
                  .value = units, .hash = (uint32_t)hash_of(string->text));
    output_here(out, units);
    const ClassItem *array = class_item(link, known_classes[is_latin1 ? KNOWN_BYTE_ARRAY : KNOWN_CHAR_ARRAY]);
    OUTPUT_RECORD(out, Array, .object = place_of(link, array, PART_ITSELF), .length = length);
    for (const uint8_t *at = string->text.bytes; at < end;) {
        output_number(out, text_next_unit(&at), array->class->size);
    }
}

static void emit_table(Link *link, const TableItem *table) {
    OUTPUT_RECORD(link->output, Array, .object = place_of(link, table->class, PART_ITSELF),
                  .length = table->length);
    if (table->objects == NULL) {
        output_bytes(link->output, table->bytes, (size_t)table->length * table->class->class->size);
    } else {
        emit_pointers(link, &(List){.items = (void **)table->objects, .count = table->length});
    }
}

static void emit_instance(Link *link, const InstanceItem *instance) {
    output_pointer(link->output, place_of(link, instance->class, PART_ITSELF), 0);
    for (uint32_t i = 1; i < instance->class->class->size / WORD_SIZE; i++) {
        output_pointer(link->output, place_of(link, instance->references[i], PART_ITSELF),
                       instance->words[i]);
    }
}

static int compare_hashes(const void *left, const void *right) {
    Text first = (*(StringItem *const *)left)->text;
    Text second = (*(StringItem *const *)right)->text;
    int32_t first_hash = hash_of(first);
    int32_t second_hash = hash_of(second);
    return first_hash != second_hash ? (first_hash > second_hash) - (first_hash < second_hash)
                                     : text_compare(first, second);
}

List emit_objects(Link *link) {
    List strings = {0};
    LIST_EACH(const Item, item, &link->items) {
        if ((item->kind != ITEM_STRING && item->kind != ITEM_TABLE && item->kind != ITEM_INSTANCE) ||
            !emit_is_due(link, item)) {
            continue;
        }
        link->output->account = account_of(item);
        output_here(link->output, place_of(link, item, PART_ITSELF));
        if (item->kind == ITEM_STRING) {
            emit_string(link, (const StringItem *)item);
            list_add(&strings, item);
        } else if (item->kind == ITEM_TABLE) {
            emit_table(link, (const TableItem *)item);
        } else {
            emit_instance(link, (const InstanceItem *)item);
        }
        output_align(link->output);
    }
    list_sort(&strings, compare_hashes);
    return strings;
}
