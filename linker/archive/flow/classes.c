/* The classes, methods and fields that a program's code refers to. */
#include "linker/archive/flow/flow.h"

#include "linker/classpath/class_reader.h"
#include "vm/model/class.h"
#include <stdlib.h>

char *flow_key(Text owner, Text name, Text descriptor) {
    int owner_length = text_equal(name, TEXT("<init>")) ? (int)owner.length : 0;
    return string_format("%.*s%.*s%.*s", owner_length, owner.bytes, (int)name.length, name.bytes,
                         (int)descriptor.length, descriptor.bytes);
}

static void list_methods(FlowClass *class, Text name) {
    const uint8_t *next = class->file.methods + 2;
    for (unsigned left = classfile_u2(class->file.methods); left != 0; left--) {
        Member method;
        next = classfile_member(next, &method);
        char *key = flow_key(name, classfile_utf8(&class->file, method.name),
                             classfile_utf8(&class->file, method.descriptor));
        if ((method.access & ACCESS_NATIVE) == 0 || !class->in_application)
            *map_place(&class->methods, text_of_string(key)) = class;
        free(key);
    }
}

FlowClass *flow_class(Flow *flow, Text name) {
    void **place = map_place(&flow->classes, name);
    if (*place != NULL)
        return *place;
    FlowClass *class = *place = memory_allocate(sizeof *class);
    ClassPath *path = classpath_find_class(flow->program->library, name) != NULL ? flow->program->library
                                                                                 : flow->program->application;
    const ClassPathFile *file = classpath_find_class(path, name);
    if (file == NULL || !class_reader_parse(&class->file, classpath_read(path, file))) {
        class->file.bytes = NULL;
        return class;
    }
    class->in_application = path == flow->program->application;
    if (class->in_application) {
        class->instances = graph_object(&flow->graph);
        list_add(&flow->application_classes, class);
    }
    list_methods(class, name);
    return class;
}

static void add_ancestor(Flow *flow, FlowClass *class, const ClassFile *file, uint16_t index) {
    FlowClass *ancestor = flow_class(flow, classfile_indirect_utf8(file, index));
    if (ancestor->file.bytes != NULL && !list_contains(&class->ancestry, ancestor)) {
        list_add(&class->ancestry, ancestor);
        graph_flow(&flow->graph, class->instances, ancestor->instances);
    }
}

const List *flow_ancestry(Flow *flow, FlowClass *class) {
    if (class->ancestry.count != 0 || class->file.bytes == NULL)
        return &class->ancestry;
    list_add(&class->ancestry, class);
    LIST_EACH(const FlowClass, each, &class->ancestry) {
        if (each->file.super_class != 0)
            add_ancestor(flow, class, &each->file, each->file.super_class);
        for (unsigned i = 1; i <= classfile_u2(each->file.interfaces); i++)
            add_ancestor(flow, class, &each->file, classfile_u2(each->file.interfaces + 2 * i));
    }
    return &class->ancestry;
}

bool flow_declares(Flow *flow, FlowClass *class, const char *key, bool in_application) {
    const List *ancestry = flow_ancestry(flow, class);
    LIST_EACH(const FlowClass, each, ancestry) {
        if (each->in_application == in_application && map_find(&each->methods, text_of_string(key)) != NULL)
            return true;
    }
    return false;
}

static bool is_text_type(const uint8_t *type) {
    return *type == 'C' || (*type == 'L' && string_starts_with((const char *)type, "Ljava/lang/String;"));
}

Value flow_value_of_type(Flow *flow, const uint8_t *type) {
    if (is_text_type(type))
        return graph_text(&flow->graph);
    return *type == 'L' || *type == '[' ? graph_object(&flow->graph) : VALUE_NONE;
}

uint32_t flow_width(const uint8_t *type) {
    return *type == 'V' ? 0 : *type == 'J' || *type == 'D' ? 2 : 1;
}

static const uint8_t *next_type(const uint8_t *type) {
    while (*type == '[')
        type++;
    return *type == 'L' ? (const uint8_t *)rawmemchr(type, ';') + 1 : type + 1;
}

uint32_t flow_parameter_slots(Text descriptor) {
    uint32_t count = 0;
    for (const uint8_t *type = descriptor.bytes + 1; *type != ')'; type = next_type(type))
        count += flow_width(type);
    return count;
}

void flow_narrow_arguments(Flow *flow, Text descriptor, const Value *given, Value *narrowed) {
    uint32_t slot = 0;
    for (const uint8_t *type = descriptor.bytes + 1; *type != ')'; type = next_type(type)) {
        narrowed[slot] = *type == 'L' || *type == '[' || *type == 'C' ? given[slot] : VALUE_NONE;
        if (is_text_type(type) && !graph_is_text(&flow->graph, given[slot])) {
            narrowed[slot] = graph_text(&flow->graph);
            graph_flow(&flow->graph, given[slot], narrowed[slot]);
        }
        if (flow_width(type) == 2)
            narrowed[++slot] = VALUE_NONE;
        slot++;
    }
}

const uint8_t *flow_result_type(Text descriptor) {
    const uint8_t *type = descriptor.bytes + 1;
    while (*type != ')')
        type = next_type(type);
    return type + 1;
}

FlowMethod *flow_method(Flow *flow, const char *key, Text name, Text descriptor) {
    void **place = map_place(&flow->methods, text_of_string(key));
    if (*place != NULL)
        return *place;
    FlowMethod *method = *place =
        memory_allocate(sizeof *method + flow_parameter_slots(descriptor) * sizeof(Value));
    method->name = name;
    method->result = flow_value_of_type(flow, flow_result_type(descriptor));
    for (const uint8_t *type = descriptor.bytes + 1; *type != ')'; type = next_type(type)) {
        method->parameters[method->slot_count] = flow_value_of_type(flow, type);
        method->slot_count += flow_width(type);
    }
    graph_flow(&flow->graph, method->result, flow->fetchable);
    list_add(&flow->all_methods, method);
    return method;
}

/* Fields of one name and type share a value. The library's static ones, such as System.out, hold no names. */
Value flow_field(Flow *flow, const ClassFile *file, uint16_t reference, bool is_static) {
    MemberReference field = classfile_reference(file, reference);
    Text owner = classfile_indirect_utf8(file, field.owner);
    if (is_static && !flow_class(flow, owner)->in_application)
        return VALUE_NONE;
    char *key = flow_key(owner, field.name, field.descriptor);
    void **place = map_place(&flow->fields, text_of_string(key));
    free(key);
    if (*place == NULL) {
        Value *value = *place = memory_allocate(sizeof *value);
        *value = flow_value_of_type(flow, field.descriptor.bytes);
        graph_flow(&flow->graph, *value, flow->fetchable);
    }
    return *(Value *)*place;
}
