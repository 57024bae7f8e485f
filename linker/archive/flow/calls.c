/*
 * What a call does with its arguments. The application's methods are followed. One of the library may put
 * any argument into its receiver or into another argument, and return any of that. A lambda is treated as a
 * container too: a call leaves the arguments in it, and finds the result there.
 */
#include "linker/archive/flow/flow.h"

#include "linker/archive/flow/concatenations.h"
#include "vm/model/class.h"
#include <fnmatch.h>
#include <stdlib.h>

typedef enum {
    ROLE_PLAIN,
    ROLE_OPENS,        /* An argument may name a resource. */
    ROLE_LOCATES,      /* So may the receiver. */
    ROLE_REFLECTS,     /* It hands its arguments to unknown code, which gives the result. */
    ROLE_INSTANTIATES, /* Likewise, but the result is a new object of any class. */
    ROLE_SETTINGS,
    ROLE_BUILDS,
} Role;

/* Patterns for CLASS.METHOD. */
static const struct {
    const char *pattern;
    Role role;
} roles[] = {
    {"*.get*Resource*", ROLE_OPENS},
    {"*.findResource*", ROLE_OPENS},
    {"*.resources", ROLE_OPENS},
    {"*.getBundle", ROLE_OPENS},
    {"java/net/URL.<init>", ROLE_OPENS},
    {"*.toURL", ROLE_LOCATES},
    {"java/lang/*.newInstance", ROLE_INSTANTIATES},
    {"java/util/ServiceLoader.load*", ROLE_INSTANTIATES},
    {"java/lang/reflect/Method.invoke", ROLE_REFLECTS},
    {"java/lang/reflect/Field.[gs]et", ROLE_REFLECTS},
    {"java/lang/invoke/*Handle.*", ROLE_REFLECTS},
    {"java/lang/System.*Propert*", ROLE_SETTINGS},
    {"barebean/Store.*", ROLE_SETTINGS},
    {"java/lang/StringBu*er.*", ROLE_BUILDS},
};

typedef struct {
    Text owner;
    Text name;
    Text descriptor;
    const Value *receiver; /* NULL for a static method. */
    const Value *arguments;
    uint32_t slot_count;
} Call;

static Role role_of(const Call *call) {
    char *name = string_format("%.*s.%.*s", (int)call->owner.length, call->owner.bytes,
                               (int)call->name.length, call->name.bytes);
    Role role = ROLE_PLAIN;
    for (size_t i = 0; i < sizeof roles / sizeof *roles && role == ROLE_PLAIN; i++)
        if (fnmatch(roles[i].pattern, name, 0) == 0)
            role = roles[i].role;
    free(name);
    return role;
}

static void pass_arguments(Flow *flow, const Call *call, Value to) {
    for (uint32_t i = 0; i < call->slot_count; i++)
        graph_flow(&flow->graph, call->arguments[i], to);
}

Value flow_literal(Flow *flow, Text string) {
    Value value = graph_text(&flow->graph);
    *map_place(&flow->literals, MAP_KEY(value)) = string_of_text(string);
    return value;
}

Value flow_new(Flow *flow, Text class_name) {
    const FlowClass *class = flow_class(flow, class_name);
    return class->in_application ? class->instances : graph_object(&flow->graph);
}

static Concatenation *add_concatenation(Flow *flow, const char *recipe) {
    Concatenation *added = memory_allocate(sizeof *added);
    buffer_printf(&added->recipe, "%s", recipe);
    added->value = graph_text(&flow->graph);
    list_add(&flow->concatenations, added);
    return added;
}

/*
 * The appends to a builder between two branches make one recipe. What other code did to the builder before,
 * or may do after, is a computed part. Returns whether the call was one that adds text.
 */
static bool build(Flow *flow, const Call *call) {
    uint32_t key[] = {*call->receiver, flow->block};
    Concatenation **current = (Concatenation **)map_place(&flow->builders, MAP_KEY(key));
    bool starts = text_equal(call->name, TEXT("<init>"));
    if (!starts && !text_equal(call->name, TEXT("append"))) {
        if (*current != NULL)
            (*current)->is_complete = text_equal(call->name, TEXT("toString"));
        *current = NULL;
        return false;
    }
    if (*current == NULL) {
        *current = add_concatenation(flow, starts ? "" : RECIPE_ARGUMENT);
        (*current)->is_built = true;
        graph_flow(&flow->graph, (*current)->value, graph_contents(&flow->graph, *call->receiver));
    }
    const char *literal = call->slot_count == 1 ? map_find(&flow->literals, MAP_KEY(*call->arguments)) : NULL;
    if (!starts || call->descriptor.bytes[1] == 'L')
        buffer_printf(&(*current)->recipe, "%s", literal != NULL ? literal : RECIPE_ARGUMENT);
    pass_arguments(flow, call, (*current)->value);
    return true;
}

static void call_library(Flow *flow, const Call *call, Value result) {
    Graph *graph = &flow->graph;
    Role role = role_of(call);
    if (role == ROLE_OPENS || role == ROLE_LOCATES)
        pass_arguments(flow, call, flow->sink);
    if (role == ROLE_REFLECTS || role == ROLE_INSTANTIATES)
        pass_arguments(flow, call, flow->escaped);
    if (role == ROLE_LOCATES && call->receiver != NULL)
        graph_flow(graph, *call->receiver, flow->sink);
    if (role == ROLE_REFLECTS) {
        graph_flow(graph, flow->fetched, graph_contents(graph, result));
        return;
    }
    if (role == ROLE_INSTANTIATES) {
        graph_flow(graph, flow->reflected, result);
        flow->reflects = true;
        return;
    }

    bool changes_receiver = call->receiver != NULL && (!text_equal(call->owner, TEXT("java/lang/String")) ||
                                                       text_equal(call->name, TEXT("<init>")));
    Value holder = changes_receiver        ? *call->receiver
                   : role == ROLE_SETTINGS ? flow->settings
                                           : graph_object(graph);
    Value contents = graph_contents(graph, holder);
    if (call->receiver != NULL) {
        Value receiver = changes_receiver ? contents : graph_text(graph);
        graph_flow(graph, *call->receiver, receiver);
        graph_flow(graph, receiver, contents);
    }
    pass_arguments(flow, call, contents);
    graph_flow(graph, contents, result);
}

static Value follow_call(Flow *flow, const Call *call) {
    if (call->receiver != NULL && role_of(call) == ROLE_BUILDS && build(flow, call))
        return *call->receiver;

    Value result = flow_value_of_type(flow, flow_result_type(call->descriptor));
    FlowClass *owner = flow_class(flow, call->owner);
    char *key = flow_key(call->owner, call->name, call->descriptor);
    bool is_own = owner->in_application && flow_declares(flow, owner, key, true);
    if (is_own) {
        const FlowMethod *method = flow_method(flow, key, call->name, call->descriptor);
        for (uint32_t i = 0; i < call->slot_count; i++)
            graph_flow(&flow->graph, call->arguments[i], method->parameters[i]);
        graph_flow(&flow->graph, method->result, result);
    }
    bool may_be_lambda = call->receiver != NULL && (owner->file.access & ACCESS_INTERFACE) != 0;
    if (!is_own || may_be_lambda || flow_declares(flow, owner, key, false))
        call_library(flow, call, result);
    free(key);
    return result;
}

Value flow_call(Flow *flow, const ClassFile *file, uint16_t reference, bool has_receiver,
                const Value *arguments) {
    MemberReference method = classfile_reference(file, reference);
    Value narrowed[FLOW_MOST_SLOTS];
    flow_narrow_arguments(flow, method.descriptor, arguments + has_receiver, narrowed);
    return follow_call(flow, &(Call){.owner = classfile_indirect_utf8(file, method.owner),
                                     .name = method.name,
                                     .descriptor = method.descriptor,
                                     .receiver = has_receiver ? arguments : NULL,
                                     .arguments = narrowed,
                                     .slot_count = flow_parameter_slots(method.descriptor)});
}

/* `handle` is the bytes of the MethodHandle constant for the lambda's body. */
static void make_lambda(Flow *flow, const ClassFile *file, const uint8_t *handle, const Call *site,
                        Value lambda) {
    HandleKind kind = handle[0];
    uint16_t target = classfile_u2(handle + 1);
    Value passed = graph_contents(&flow->graph, lambda), arguments[1 + FLOW_MOST_SLOTS];
    bool constructs = kind == HANDLE_NEW;
    if (constructs)
        arguments[0] = flow_new(flow, classfile_indirect_utf8(file, classfile_reference(file, target).owner));
    for (uint32_t i = 0; i < FLOW_MOST_SLOTS; i++)
        arguments[constructs + i] = i < site->slot_count ? site->arguments[i] : passed;
    Value result = flow_call(flow, file, target, kind != HANDLE_INVOKE_STATIC, arguments);
    graph_flow(&flow->graph, constructs ? arguments[0] : result, passed);
    *map_place(&flow->lambda_names, site->name) = flow;
}

Value flow_dynamic_call(Flow *flow, const ClassFile *file, uint16_t reference, const Value *arguments) {
    MemberReference site = classfile_reference(file, reference);
    Value narrowed[FLOW_MOST_SLOTS];
    flow_narrow_arguments(flow, site.descriptor, arguments, narrowed);
    Call call = {.owner = TEXT(""),
                 .name = site.name,
                 .descriptor = site.descriptor,
                 .arguments = narrowed,
                 .slot_count = flow_parameter_slots(site.descriptor)};
    const uint8_t *bootstrap = classfile_bootstrap(file, site.owner);
    uint16_t count = classfile_u2(bootstrap + 2);
    uint16_t first = count > 0 ? classfile_u2(bootstrap + 4) : 0;
    uint16_t second = count > 1 ? classfile_u2(bootstrap + 6) : 0;
    Text factory =
        classfile_reference(file, classfile_u2(classfile_constant(file, classfile_u2(bootstrap)) + 1)).name;

    if (text_equal(factory, TEXT("makeConcatWithConstants")) &&
        classfile_tag(file, first) == CONSTANT_STRING) {
        /* A 2 stands for one of the bootstrap's constants, which is rare enough to count as computed. */
        const char *recipe = string_of_text(classfile_indirect_utf8(file, first));
        Concatenation *made = add_concatenation(flow, string_replacing(recipe, 2, *RECIPE_ARGUMENT));
        made->is_complete = true;
        pass_arguments(flow, &call, made->value);
        return made->value;
    }
    Value result = flow_value_of_type(flow, flow_result_type(site.descriptor));
    bool is_lambda = text_equal(factory, TEXT("metafactory")) || text_equal(factory, TEXT("altMetafactory"));
    if (is_lambda && classfile_tag(file, second) == CONSTANT_METHOD_HANDLE &&
        *classfile_constant(file, second) >= HANDLE_INVOKE_VIRTUAL)
        make_lambda(flow, file, classfile_constant(file, second), &call, result);
    else
        call_library(flow, &call, result);
    return result;
}
