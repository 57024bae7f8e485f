#include "linker/link/items.h"

#include "linker/link/failure.h"

static void enrol(Link *link, Item *item, ItemKind kind, const void *pointer) {
    item->kind = kind;
    item->number = (uint32_t)link->items.count;
    list_add(&link->items, item);
    *map_place(&link->items_by_pointer, MAP_KEY(pointer)) = item;
}

bool item_read_constant(Link *link, const ClassFile *file, uint16_t index, uint64_t *bits, Item **string) {
    const uint8_t *bytes = classfile_constant(file, index);
    ConstantTag tag = classfile_tag(file, index);
    if (tag == CONSTANT_STRING) {
        *string = &string_item(link, classfile_indirect_utf8(file, index))->item;
    } else if (tag == CONSTANT_LONG || tag == CONSTANT_DOUBLE) {
        *bits = (uint64_t)classfile_u4(bytes) << 32 | classfile_u4(bytes + 4);
    } else if (tag == CONSTANT_INTEGER || tag == CONSTANT_FLOAT) {
        *bits = classfile_u4(bytes);
    } else {
        return false;
    }
    return true;
}

static void read_constant_value(Link *link, FieldItem *field, const ClassFile *file, const Member *member) {
    Text value = classfile_attribute(file, member->attributes, TEXT("ConstantValue"));
    field->has_value =
        value.bytes != NULL && (member->access & ACCESS_STATIC) &&
        item_read_constant(link, file, classfile_u2(value.bytes), &field->bits, &field->object);
    uint8_t letter = classfile_utf8(file, member->descriptor).bytes[0];
    if (descriptor_slots(letter) == 1) {
        field->bits = (uint32_t)descriptor_narrow(letter, (int32_t)field->bits);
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
        string->text = (Text){(const uint8_t *)string_of_text(text), text.length};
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
        table->objects = memory_allocate(length * sizeof(Item *));
    }
    enrol(link, &table->item, ITEM_TABLE, table);
    return table;
}

InstanceItem *instance_item(Link *link, ClassItem *class) {
    InstanceItem *instance = memory_allocate(sizeof *instance);
    instance->class = class;
    instance->words = memory_allocate(class->class->size);
    instance->references = memory_allocate(class->class->size / WORD_SIZE * sizeof(Item *));
    enrol(link, &instance->item, ITEM_INSTANCE, instance);
    return instance;
}

const Class *item_type(const Item *object) {
    switch (object->kind) {
    case ITEM_CLASS:
        return known_classes[KNOWN_CLASS];
    case ITEM_STRING:
        return known_classes[KNOWN_STRING];
    case ITEM_TABLE:
        return ((const TableItem *)object)->class->class;
    default:
        return ((const InstanceItem *)object)->class->class;
    }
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

static char *simple_name(Text type) {
    if (type.bytes[0] == '[') {
        return string_format("%s[]", simple_name(text_slice(type, 1, type.length)));
    }
    char *name = string_of_text(type.length == 1 ? class_name(&(Class){.kind = (char)type.bytes[0]})
                                                 : text_slice(type, 1, type.length - 1));
    return strrchr(name, '/') != NULL ? strrchr(name, '/') + 1 : name;
}

char *item_signature(const Method *method, const char *separator, char *(*name_of)(Text type)) {
    Buffer list = {0};
    EACH_PARAMETER(type, method_descriptor(method)) {
        buffer_printf(&list, "%s%s", list.length == 0 ? "" : separator, name_of(type));
    }
    return failure_format("%t(%t)", method_name(method), buffer_text(&list));
}

ClassItem *item_class(const Item *item) {
    return item->kind == ITEM_METHOD  ? ((const MethodItem *)item)->owner
           : item->kind == ITEM_FIELD ? ((const FieldItem *)item)->owner
           : item->kind == ITEM_CLASS ? (ClassItem *)item
                                      : NULL;
}

char *item_name(const Item *item) {
    const Class *class = item_class(item) != NULL ? item_class(item)->class : NULL;
    switch (item->kind) {
    case ITEM_CLASS:
        return failure_format("%c", class);
    case ITEM_METHOD:
        return failure_format(
            "%c.%t", class,
            text_of_string(item_signature(((const MethodItem *)item)->method, ", ", simple_name)));
    case ITEM_FIELD:
        return failure_format("%c.%t", class, class_symbol(class, ((const FieldItem *)item)->field->name));
    case ITEM_STRING:
        return failure_format("\"%t\"", ((const StringItem *)item)->text);
    default:
        return failure_format("a constant %c", item_type(item));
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

static bool has_initializer(Link *link, const ClassItem *class, bool counts_early) {
    LIST_EACH(const ClassItem, supertype, &class->supertypes) {
        bool takes_part =
            supertype == class ||
            (!class_is_interface(class->class) &&
             (!class_is_interface(supertype->class) || supertype->class->flags & CLASS_HAS_DEFAULTS));
        if (takes_part && (counts_early || !supertype->is_early) &&
            class_item_initializer(link, supertype) != NULL) {
            return true;
        }
    }
    return false;
}

bool class_item_needs_initialization(Link *link, const ClassItem *class) {
    return has_initializer(link, class, true);
}

bool class_item_needs_check(Link *link, const ClassItem *class) {
    return has_initializer(link, class, false);
}

bool class_item_is_placeholder(const ClassItem *class) {
    return text_equal(class_name(class->class), TEXT("barebean/internal/tls/Engine")) ||
           text_equal(class_name(class->class), TEXT("barebean/internal/tls/GivenAuthorities"));
}
