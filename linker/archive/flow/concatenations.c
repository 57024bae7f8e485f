#include "linker/archive/flow/concatenations.h"

#include "linker/archive/flow/flow.h"
#include "vm/model/class.h"
#include <stdlib.h>

/* The library calls an override with what it has put in the object, and leaves the result there. */
static void expose_to_library(Flow *flow, const FlowClass *class, const FlowMethod *method) {
    Value contents = graph_contents(&flow->graph, class->instances);
    for (uint32_t i = 0; i < method->slot_count; i++)
        graph_flow(&flow->graph, contents, method->parameters[i]);
    graph_flow(&flow->graph, method->result, contents);
}

static void follow_class(Flow *flow, Text class_name) {
    FlowClass *class = flow_class(flow, class_name);
    if (!class->in_application)
        return;
    const ClassFile *file = &class->file;
    const uint8_t *next = file->methods + 2;
    for (unsigned left = classfile_u2(file->methods); left != 0; left--) {
        Member member;
        next = classfile_member(next, &member);
        uint16_t access = classfile_method_access(file, &member);
        Text name = classfile_utf8(file, member.name), descriptor = classfile_utf8(file, member.descriptor);
        char *key = flow_key(class_name, name, descriptor);
        FlowMethod *method = flow_method(flow, key, name, descriptor);
        method->is_abstract |= (access & ACCESS_ABSTRACT) != 0;
        if ((access & (ACCESS_ABSTRACT | ACCESS_NATIVE)) == 0) {
            bool is_static = (access & ACCESS_STATIC) != 0;
            method->has_code = true;
            flow_follow_code(flow, file, &member, method, is_static ? NULL : &class->instances);
            if (!is_static && flow_declares(flow, class, key, false))
                expose_to_library(flow, class, method);
        }
        free(key);
    }
}

/* A class that nothing names, such as a plug-in, may implement a method, and open what it is given. */
static void allow_for_unknown_code(Flow *flow) {
    LIST_EACH(const FlowMethod, method, &flow->all_methods) {
        if (method->is_abstract && !method->has_code && map_find(&flow->lambda_names, method->name) == NULL)
            for (uint32_t i = 0; i < method->slot_count; i++)
                graph_flow(&flow->graph, method->parameters[i], flow->escaped);
    }
    LIST_EACH(const FlowClass, class, &flow->application_classes) {
        if (flow->reflects)
            graph_flow(&flow->graph, class->instances, flow->reflected);
    }
}

Recipes concatenations_naming_resources(const Program *program, const Strings *classes) {
    Flow flow = {.program = program};
    flow.sink = graph_text(&flow.graph);
    flow.escaped = graph_text(&flow.graph);
    flow.fetchable = graph_text(&flow.graph);
    flow.fetched = graph_text(&flow.graph);
    flow.reflected = graph_object(&flow.graph);
    flow.thrown = graph_object(&flow.graph);
    flow.settings = graph_object(&flow.graph);
    for (size_t i = 0; i < classes->count; i++)
        follow_class(&flow, text_of_string(classes->items[i]));
    allow_for_unknown_code(&flow);

    /* What reflection only hands on to reflection does not count, or most libraries would make all count. */
    if (graph_reaching(&flow.graph, flow.sink)[flow.fetched])
        graph_flow(&flow.graph, flow.fetchable, flow.sink);
    graph_flow(&flow.graph, flow.escaped, flow.sink);
    const bool *reaches_sink = graph_reaching(&flow.graph, flow.sink);
    Recipes recipes = {0};
    LIST_EACH(const Concatenation, each, &flow.concatenations) {
        if (reaches_sink[each->value])
            strings_add(each->is_built ? &recipes.built : &recipes.whole,
                        string_format("%s%s", each->recipe.bytes, each->is_complete ? "" : RECIPE_ARGUMENT));
    }
    return recipes;
}
