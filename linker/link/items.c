#include "linker/link/items.h"

#include "linker/link/failure.h"
#include "vm/model/descriptor.h"

static void enrol(Link *link, Item *item, ItemKind kind, const void *pointer) {
    item->kind = kind;
    item->number = (uint32_t)link->items.count;
    list_add(&link->items, item);
    *map_place(&link->items_by_pointer, MAP_KEY(pointer)) = item;
}

static void read_constant_value(Link *link, FieldItem *field, const ClassFile *file, const Member *member) {
    Text attribute = classfile_attribute(file, member->attributes, TEXT("ConstantValue"));
    if (attribute.bytes == NULL || !(member->access & ACCESS_STATIC)) {
        return;
    }
    uint16_t index = classfile_u2(attribute.bytes);
    const uint8_t *constant = classfile_constant(file, index);
    field->has_value = true;
    uint8_t letter = classfile_utf8(file, member->descriptor).bytes[0];
    switch (letter) {
    case 'L':
        field->object = &string_item(link, classfile_indirect_utf8(file, index))->item;
        break;
    case 'J':
    case 'D':
        field->bits = (uint64_t)classfile_u4(constant) << 32 | classfile_u4(constant + 4);
        break;
    default:
        field->bits = (uint32_t)descriptor_narrow(letter, (int32_t)classfile_u4(constant));
    }
}

static void enrol_members(Link *link, ClassItem *owner) {
    const Class *class = owner->class;
    owner->methods = memory_allocate(class->method_count * sizeof(MethodItem));
    for (uint32_t i = 0; i < class->method_count; i++) {
        owner->methods[i].owner = owner;
        owner->methods[i].method = (Method *)&class->methods[i];
        enrol(link, &owner->methods[i].item, ITEM_METHOD, &class->methods[i]);
    }
    const ClassFile *file = &class_loaded(class)->file;
    const uint8_t *at = file->fields + 2;
    owner->fields = memory_allocate(class->field_count * sizeof(FieldItem));
    for (uint32_t i = 0; i < class->field_count; i++) {
        Member member;
        at = classfile_member(at, &member);
        owner->fields[i].owner = owner;
        owner->fields[i].field = &class->fields[i];
        enrol(link, &owner->fields[i].item, ITEM_FIELD, &owner->fields[i]);
        read_constant_value(link, &owner->fields[i], file, &member);
    }
}

static void inherit_supertypes(Link *link, ClassItem *class, const Class *parent) {
    const List *inherited = &class_item(link, parent)->supertypes;
    LIST_EACH(ClassItem, supertype, inherited) {
        if (!list_contains(&class->supertypes, supertype)) {
            list_add(&class->supertypes, supertype);
        }
    }
}

ClassItem *class_item(Link *link, const Class *class) {
    ClassItem *item = map_find(&link->items_by_pointer, MAP_KEY(class));
    if (item != NULL) {
        return item;
    }
    item = memory_allocate(sizeof *item);
    item->class = class;
    enrol(link, &item->item, ITEM_CLASS, class);
    list_add(&link->classes, item);
    list_add(&item->supertypes, item);
    if (class->super != NULL) {
        inherit_supertypes(link, item, class->super);
    }
    for (uint32_t i = 0; i < class->interface_count; i++) {
        inherit_supertypes(link, item, class->interfaces[i]);
    }
    if (class->kind == 'L') {
        enrol_members(link, item);
    }
    return item;
}

MethodItem *method_item(Link *link, const Method *method) {
    return &class_item(link, method->owner)->methods[method - method->owner->methods];
}

FieldItem *field_item(Link *link, const Class *owner, const Field *field) {
    return &class_item(link, owner)->fields[field - owner->fields];
}

StringItem *string_item(Link *link, Text text) {
    void **place = map_place(&link->strings, text);
    if (*place == NULL) {
        StringItem *string = memory_allocate(sizeof *string);
        uint8_t *copy = memory_allocate(text.length + 1);
        memcpy(copy, text.bytes, text.length);
        string->text = (Text){copy, text.length};
        enrol(link, &string->item, ITEM_STRING, string);
        *place = string;
    }
    return *place;
}

TableItem *table_item(Link *link, ClassItem *array_class, uint32_t length) {
    TableItem *table = memory_allocate(sizeof *table);
    table->class = array_class;
    table->length = length;
    if (class_is_primitive(array_class->class->element)) {
        table->bytes = memory_allocate((size_t)length * array_class->class->size);
    } else {
        table->strings = memory_allocate(length * sizeof(StringItem *));
    }
    enrol(link, &table->item, ITEM_TABLE, table);
    return table;
}

Item *item_of_pointer(Link *link, const void *pointer) {
    return map_find(&link->items_by_pointer, MAP_KEY(pointer));
}

const void *item_pointer(const Item *item) {
    if (item->kind == ITEM_CLASS) {
        return ((const ClassItem *)item)->class;
    }
    return item->kind == ITEM_METHOD ? (const void *)((const MethodItem *)item)->method : item;
}

uint32_t item_handle(const Item *item) {
    return (item->number + 1) * 2;
}

Item *item_of_handle(Link *link, uint32_t handle) {
    return handle == 0 ? NULL : link->items.items[handle / 2 - 1];
}

static void append_type(Buffer *out, Text type) {
    uint32_t dimensions = (uint32_t)strspn((const char *)type.bytes, "[");
    if (type.bytes[dimensions] == 'L') {
        uint32_t start = type.length - 1;
        while (start > dimensions + 1 && type.bytes[start - 1] != '/') {
            start--;
        }
        buffer_append(out, type.bytes + start, type.length - 1 - start);
    } else {
        buffer_printf(out, "%s", string_of_text(class_name(&(Class){.kind = (char)type.bytes[dimensions]})));
    }
    for (; dimensions > 0; dimensions--) {
        buffer_printf(out, "[]");
    }
}

static char *signature_of(const Method *method) {
    Buffer out = {0};
    buffer_printf(&out, "%s(", failure_format("%c.%t", method->owner, method_name(method)));
    const uint8_t *first = method_descriptor(method).bytes + 1;
    for (const uint8_t *at = first; *at != ')'; at += descriptor_type_at(at).length) {
        buffer_printf(&out, "%s", at == first ? "" : ", ");
        append_type(&out, descriptor_type_at(at));
    }
    buffer_printf(&out, ")");
    return (char *)out.bytes;
}

char *item_name(const Item *item) {
    switch (item->kind) {
    case ITEM_CLASS:
        return failure_format("%c", ((const ClassItem *)item)->class);
    case ITEM_METHOD:
        return signature_of(((const MethodItem *)item)->method);
    case ITEM_FIELD: {
        const FieldItem *field = (const FieldItem *)item;
        const Class *owner = field->owner->class;
        return failure_format("%c.%t", owner, class_symbol(owner, field->field->name));
    }
    case ITEM_STRING:
        return failure_format("\"%t\"", ((const StringItem *)item)->text);
    default:
        return failure_format("a constant %c", ((const TableItem *)item)->class->class);
    }
}

const ClassItem *class_item_element(Link *link, const ClassItem *class) {
    while (class_is_array(class->class)) {
        class = class_item(link, class->class->element);
    }
    return class;
}

bool class_item_has_file(const ClassItem *class) {
    return class->class->kind == 'L' && class_loaded(class->class)->host == NULL;
}

bool class_item_is_library(const ClassItem *class) {
    return loader_of(class->class) != &loader_application;
}

MethodItem *class_item_initializer(Link *link, const ClassItem *class) {
    const Method *initializer = class_initializer(class->class);
    return initializer == NULL || method_item(link, initializer)->fate == FATE_EMPTY
               ? NULL
               : method_item(link, initializer);
}

bool class_item_needs_initialization(Link *link, const ClassItem *class) {
    if (class_is_interface(class->class)) {
        return class_item_initializer(link, class) != NULL;
    }
    LIST_EACH(const ClassItem, supertype, &class->supertypes) {
        bool takes_part =
            !class_is_interface(supertype->class) || (supertype->class->flags & CLASS_HAS_DEFAULTS);
        if (takes_part && class_item_initializer(link, supertype) != NULL) {
            return true;
        }
    }
    return false;
}
