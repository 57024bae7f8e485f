#include "vm/runtime/machine/jit/knowledge.h"

#include "vm/front/resolve/resolve.h"
#include "vm/model/module.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/thread/pending.h"

#if defined(__ARM_FP)
enum { FLOAT_UNITS = __ARM_FP };
#else
enum { FLOAT_UNITS = 0 };
#endif

/* In bytes of register code. Compiling a copy of a callee takes as long as a few hundred calls of it. */
enum { INLINED_LEAF = 110, INLINED_CALLER = 56, MOST_NODES = 400, MOST_GUESSED = 2 };

/* Sets of methods, by a hash. A method that seems to be in one and is not only makes the code slower. */
enum { SET_BITS = 1024 };

typedef uint32_t MethodSet[SET_BITS / 32];

static MethodSet overridden;
static MethodSet assumed_final;

static uint32_t *word_of(MethodSet set, const Method *method) {
    return &set[(uintptr_t)method / sizeof *method % SET_BITS / 32];
}

static uint32_t bit_of(const Method *method) {
    return 1U << (uintptr_t)method / sizeof *method % 32;
}

static bool is_overridden_in_module(const Method *method) {
    const Extension *extension = module_newest->extension;
    for (uint32_t i = 0; extension != NULL && i < extension->overridden_count; i++)
        if (extension->overridden[i] == method)
            return true;
    return false;
}

/* Whether nothing overrides the method so far. The code is dropped when something does. */
static bool assume_final(const Method *method) {
    if (method->access & (METHOD_OVERRIDDEN | ACCESS_NATIVE | ACCESS_ABSTRACT) ||
        class_is_interface(method->owner) || *word_of(overridden, method) & bit_of(method) ||
        is_overridden_in_module(method))
        return false;
    *word_of(assumed_final, method) |= bit_of(method);
    return true;
}

bool knowledge_is_refuted_by(const Method *method) {
    *word_of(overridden, method) |= bit_of(method);
    return *word_of(assumed_final, method) & bit_of(method);
}

void knowledge_forget(void) {
    memset(assumed_final, 0, sizeof assumed_final);
}

static const Method *select_in(const Class *class, const CallSite *call) {
    if (instruction_opcode(call->instruction) != OP_INVOKE_VIRTUAL)
        return dispatch_recall(class, call->method);
    /* Code that can never run may call anything. */
    return class_is_subtype(class, call->method->owner)
               ? class->vtable[OPERAND_OF(call->instruction, INVOKE_VIRTUAL, index)]
               : NULL;
}

/* The interpreter's cache tells which classes an interface's method has met. */
static void predict(void *context, const CallSite *call, const Class *exact, Prediction *prediction) {
    (void)context;
    if (exact != NULL && (prediction->otherwise = select_in(exact, call)) != NULL)
        return;
    if (assume_final(call->method)) {
        prediction->otherwise = call->method;
        return;
    }
    const DispatchEntry *end =
        vm.dispatch_cache + (class_is_interface(call->method->owner) ? vm.dispatch_mask + 1 : 0);
    for (const DispatchEntry *entry = vm.dispatch_cache; entry < end; entry++)
        if (entry->question == call->method && entry->class != NULL && prediction->count++ < MOST_GUESSED)
            prediction->likely[prediction->count - 1] = (Receiver){entry->class, entry->answer};
    if (prediction->count > MOST_GUESSED)
        prediction->count = 0;
}

static uint32_t inlining_limit(void *context, const CallSite *call, bool makes_calls, bool has_loop) {
    (void)context, (void)call;
    return has_loop ? 0 : makes_calls ? INLINED_CALLER : INLINED_LEAF;
}

static void describe_object(Node *node, const Object *object) {
    node->class = object_class(object);
    node->flags |= NODE_NOT_NULL | NODE_EXACT;
    if (class_is_array(node->class))
        node->range = (Range){((const Array *)object)->length, ((const Array *)object)->length};
}

/* A class's own static final fields keep their values once it is initialized. */
static Node *describe_static(Graph *graph, const Class *class, Node *load) {
    const Slot *address = (const Slot *)load->inputs[0]->value;
    if (*class->state != STATE_INITIALIZED || !resolve_has_strict_finals(class))
        return load;
    for (const Field *field = class->fields; field < class->fields + class->field_count; field++) {
        if ((field->access & (ACCESS_STATIC | ACCESS_FINAL)) != (ACCESS_STATIC | ACCESS_FINAL) ||
            class_static_address(class, field) != address)
            continue;
        uint8_t type = class_symbol(class, field->descriptor).bytes[0];
        Slot value = address[load->value / WORD_SIZE];
        if ((type != 'L' && type != '[') || value.reference == NULL)
            return graph_number(graph, value.integer);
        load->kind = KIND_REFERENCE;
        load->flags |= NODE_STABLE;
        describe_object(load, value.reference);
    }
    return load;
}

static Node *describe(void *context, Graph *graph, const Activation *activation, const uint8_t *instruction,
                      Node *node) {
    (void)context, (void)instruction;
    if (node->operation == IR_CONSTANT)
        describe_object(node, (const Object *)node->value);
    bool is_static = node->operation == IR_LOAD &&
                     (node->alias & ((1U << ALIAS_FIRST_FIELD) - (1U << ALIAS_FIRST_STATIC))) != 0;
    return is_static ? describe_static(graph, activation->method->owner, node) : node;
}

CompileOptions knowledge_options(void) {
    return (CompileOptions) {
#if defined(__thumb2__)
        .backend = &thumb2_backend, .has_thumb_2 = true,
#else
        .backend = &thumb1_backend,
#endif
        .has_float_unit = FLOAT_UNITS & 4, .has_double_unit = FLOAT_UNITS & 8, .is_just_in_time = true,
        .polls = true, .most_nodes = MOST_NODES, .predict = predict, .inlining_limit = inlining_limit,
        .describe = describe, .link = interpreter_link_early,
    };
}
