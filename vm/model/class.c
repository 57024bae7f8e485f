#include "vm/model/class.h"

#include "vm/model/descriptor.h"
#include "vm/model/interfaces.h"
#include "vm/model/known.h"
#include "vm/model/loaded.h"
#include "vm/model/module.h"

Text class_symbol(const Class *class, uint16_t symbol) {
    if (class->flags & CLASS_LOADED)
        return symbol == 0 ? TEXT("") : classfile_text(&class_loaded(class)->file, symbol);
    return module_symbol(symbol);
}

static Text primitive_name(char letter) {
    static const char keywords[] = "Zboolean\0Bbyte\0Cchar\0Sshort\0Iint\0Jlong\0Ffloat\0Ddouble\0Vvoid";
    const char *entry = keywords;
    while (*entry != letter)
        entry += strlen(entry) + 1;
    return (Text){(const uint8_t *)entry + 1, (uint32_t)strlen(entry + 1)};
}

Text class_name(const Class *class) {
    return class_is_primitive(class) ? primitive_name(class->kind) : class_symbol(class, class->name);
}

Text class_outermost_name(const Class *class) {
    Text name = class_symbol(class, class->name);
    uint32_t start = 0, end = 0;
    while (end < name.length && name.bytes[end] != '$')
        if (name.bytes[end++] == '/')
            start = end;
    return (Text){name.bytes + start, end - start};
}

/* Most names in a search differ in length, which takes no call to see. */
static inline uint8_t short_length(const ClassFile *file, uint16_t symbol) {
    return file != NULL ? file->bytes[classfile_constant_offset(file, symbol) + 2]
                        : (uint8_t)module_symbol_length(symbol);
}

static const ClassFile *file_or_null(const Class *class) {
    return class->flags & CLASS_LOADED ? &class_loaded(class)->file : NULL;
}

static bool has_texts(const Class *class, uint16_t name, uint16_t descriptor, const Text wanted[2]) {
    /* Overloads share their names, and the ends of their descriptors, where text_equal starts. */
    Text type = class_symbol(class, descriptor);
    if (TAKES_SHORTCUTS && type.length > 1 && wanted[1].length > 1 && type.bytes[1] != wanted[1].bytes[1])
        return false;
    return text_equal(class_symbol(class, name), wanted[0]) && text_equal(type, wanted[1]);
}

const Method *class_declared_method(const Class *class, Text name, Text descriptor) {
    const ClassFile *file = file_or_null(class);
    const Text wanted[] = {name, descriptor};
    const Method *method = class->methods;
    for (uint32_t left = class->method_count; left > 0; left--, method++)
        if (short_length(file, method->name) == (uint8_t)name.length &&
            (!TAKES_SHORTCUTS || short_length(file, method->descriptor) == (uint8_t)descriptor.length) &&
            has_texts(class, method->name, method->descriptor, wanted))
            return method;
    return NULL;
}

const Field *class_declared_field(const Class *class, Text name, Text descriptor) {
    const ClassFile *file = file_or_null(class);
    const Text wanted[] = {name, descriptor};
    const Field *field = class->fields;
    for (uint32_t left = class->field_count; left > 0; left--, field++)
        if (short_length(file, field->name) == (uint8_t)name.length &&
            (!TAKES_SHORTCUTS || short_length(file, field->descriptor) == (uint8_t)descriptor.length) &&
            has_texts(class, field->name, field->descriptor, wanted))
            return field;
    return NULL;
}

const Method *class_initializer(const Class *class) {
    for (uint32_t i = class->method_count; i-- > 0;)
        if (method_role(&class->methods[i]) == METHOD_CLASS_INITIALIZER)
            return &class->methods[i];
    return NULL;
}

static bool interfaces_need_initialization(const Class *class) {
    InterfaceWalk walk;
    interfaces_start(&walk, class);
    for (const Class *interface; (interface = interfaces_next(&walk, SUBINTERFACES_FIRST)) != NULL;)
        if (interface->flags & CLASS_HAS_DEFAULTS && class_initializer(interface) != NULL)
            return true;
    return false;
}

bool class_needs_initialization(const Class *class) {
    for (; class != NULL && *class->state != STATE_INITIALIZED; class = class->super)
        if (class_initializer(class) != NULL ||
            (!class_is_interface(class) && interfaces_need_initialization(class)))
            return true;
    return false;
}

Slot *class_static_address(const Class *owner, const Field *field) {
    if (owner->flags & CLASS_LOADED)
        return class_loaded(owner)->statics + field->offset;
    const Module *module = module_of(owner);
    return (field->access & FIELD_IN_FLASH ? (Slot *)module->constants : module->statics) + field->offset;
}

static bool implements(const Class *class, const Class *wanted) {
    InterfaceWalk walk;
    interfaces_start(&walk, class);
    for (const Class *interface; (interface = interfaces_next(&walk, SUBINTERFACES_FIRST)) != NULL;)
        if (interface == wanted)
            return true;
    return false;
}

bool class_is_subtype(const Class *from, const Class *to) {
    while (class_is_array(from) && class_is_array(to)) {
        from = from->element;
        to = to->element;
    }
    if (class_is_array(from) &&
        (to == known_classes[KNOWN_CLONEABLE] || to == known_classes[KNOWN_SERIALIZABLE]))
        return true;
    for (; from != NULL; from = from->super)
        if (from == to || (class_is_interface(to) && implements(from, to)))
            return true;
    return false;
}

bool method_same_signature(const Method *left, const Method *right) {
    if (!((left->owner->flags | right->owner->flags) & CLASS_LOADED))
        return left->name == right->name && left->descriptor == right->descriptor;
    return text_equal(method_name(left), method_name(right)) &&
           text_equal(method_descriptor(left), method_descriptor(right));
}

MethodShape method_shape(const Method *method) {
    Text descriptor = method_descriptor(method);
    if (descriptor.bytes[0] != '(')
        return (MethodShape){descriptor.bytes[1], descriptor.bytes[2]};
    return (MethodShape){(uint8_t)descriptor_argument_slots(descriptor),
                         (uint8_t)descriptor_slots(descriptor_result(descriptor).bytes[0])};
}
