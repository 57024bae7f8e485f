#include "linker/link/emit_data.h"

#include "linker/link/assembly.h"
#include "linker/support/report.h"
#include "vm/model/descriptor.h"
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

static void add_statics(List *fields, Storage storage) {
    LIST_EACH(const ClassItem, class, &all_classes) {
        for (uint32_t i = 0; i < class->class->field_count; i++) {
            if (class->fields[i].item.kept && storage_of(&class->fields[i]) == storage) {
                list_add(fields, &class->fields[i]);
            }
        }
    }
}

static void emit_slots(const List *fields, bool in_ram) {
    uint32_t next = 0;
    LIST_EACH(FieldItem, field, fields) {
        uint32_t slots = descriptor_slots(type_letter(field));
        field->slot = next;
        next += slots;
        assembly_charge(in_ram ? &field->owner->ram_bytes : &field->owner->flash_bytes);
        assembly_label("", &field->item);
        if (field->object != NULL) {
            assembly_pointer("", field->object);
        } else {
            assembly_word((uint32_t)field->bits);
        }
        if (slots == 2) {
            assembly_word((uint32_t)(field->bits >> 32));
        }
    }
    if (next > UINT16_MAX) {
        report_fatal("the image would need more than %d words of static fields", UINT16_MAX);
    }
}

uint32_t emit_statics(void) {
    List in_ram = {0};
    add_statics(&in_ram, RAM_REFERENCES);
    uint32_t reference_count = (uint32_t)in_ram.count;
    add_statics(&in_ram, RAM_PRIMITIVES);
    bool all_zero = true;
    LIST_EACH(const FieldItem, field, &in_ram) {
        all_zero &= field->object == NULL && field->bits == 0;
    }
    assembly_line(".section %s,\"aw\"\n.balign 4\n.Lstatics:", all_zero ? ".bss.rom" : ".data.rom");
    emit_slots(&in_ram, true);

    List in_flash = {0};
    add_statics(&in_flash, FLASH);
    assembly_line(".section .rodata.rom,\"a\"\n.balign 4\n.Lconstants:");
    emit_slots(&in_flash, false);
    return reference_count;
}

/* The class that pays for an object in a size report: the one whose code or field first needed it. */
static uint32_t *account_of(const Item *item) {
    for (; item != NULL; item = item->cause) {
        if (item->kind == ITEM_METHOD) {
            return &((const MethodItem *)item)->owner->flash_bytes;
        }
        if (item->kind == ITEM_FIELD) {
            return &((const FieldItem *)item)->owner->flash_bytes;
        }
    }
    return NULL;
}

static int32_t hash_of(Text text) {
    uint32_t hash = 0;
    for (const uint8_t *at = text.bytes; at < text.bytes + text.length;) {
        hash = hash * 31 + text_next_unit(&at);
    }
    return (int32_t)hash;
}

static void emit_string(const StringItem *string) {
    const uint8_t *end = string->text.bytes + string->text.length;
    uint32_t length = 0;
    bool is_latin1 = true;
    for (const uint8_t *at = string->text.bytes; at < end; length++) {
        is_latin1 &= text_next_unit(&at) <= UINT8_MAX;
    }
    assembly_pointer("", &class_item(known_classes[KNOWN_STRING])->item);
    assembly_pointer("u", &string->item);
    assembly_word((uint32_t)hash_of(string->text));
    assembly_label("u", &string->item);
    assembly_pointer("", &class_item(known_classes[is_latin1 ? KNOWN_BYTE_ARRAY : KNOWN_CHAR_ARRAY])->item);
    assembly_word(length);
    for (const uint8_t *at = string->text.bytes; at < end;) {
        (is_latin1 ? assembly_byte : assembly_half)(text_next_unit(&at));
    }
}

static void emit_table(const TableItem *table) {
    assembly_pointer("", &table->class->item);
    assembly_word(table->length);
    if (table->strings == NULL) {
        assembly_bytes(table->bytes, (size_t)table->length * table->class->class->size);
        return;
    }
    for (uint32_t i = 0; i < table->length; i++) {
        assembly_pointer("", (const Item *)table->strings[i]);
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

List emit_objects(void) {
    List strings = {0};
    LIST_EACH(const Item, item, &all_items) {
        if (!item->kept || (item->kind != ITEM_STRING && item->kind != ITEM_TABLE)) {
            continue;
        }
        assembly_charge(account_of(item));
        assembly_label("", item);
        if (item->kind == ITEM_STRING) {
            emit_string((const StringItem *)item);
            list_add(&strings, item);
        } else {
            emit_table((const TableItem *)item);
        }
        assembly_align();
    }
    list_sort(&strings, compare_hashes);
    return strings;
}
