#include "vm/runtime/machine/jit/knowledge.h"

#include "vm/compile/graph/fold.h"
#include "vm/front/resolve/resolve.h"
#include "vm/model/known.h"
#include "vm/model/loaded.h"
#include "vm/model/module.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/thread/pending.h"

/* In bytes of register code. Compiling a copy of a callee takes as long as a few hundred calls of it. */
enum { INLINED_LEAF = 150, INLINED_CALLER = 80, INLINED_COLD = 12, MOST_NODES = 200, MOST_GUESSED = 3 };

enum { OFTEN_CALLED = 12 };

/* Sets of addresses, by a hash. One that seems to be in a set and is not only makes the code slower. */
enum { SET_WORDS = 32, WARM_CLASSES = 32 };

typedef uint32_t AddressSet[SET_WORDS];

static AddressSet extended;   /* Methods that are overridden, and classes that have subclasses. */
static AddressSet misguessed; /* Instructions. */

/* Those whose instances have a warm method. The interpreter's virtual calls leave no other trace. */
static const Class *warm_classes[WARM_CLASSES];

static uint32_t hash_of(const void *address) {
    return (uint32_t)(uintptr_t)address * 0x9E3779B1U / (UINT32_MAX / (SET_WORDS * 32) + 1);
}

static void add(AddressSet set, const void *address) {
    set[hash_of(address) / 32] |= 1U << hash_of(address) % 32;
}

static bool has(const AddressSet set, const void *address) {
    return set[hash_of(address) / 32] >> hash_of(address) % 32 & 1;
}

static bool is_overridden_in_module(const Method *method) {
    const Extension *extension = module_newest->extension;
    for (uint32_t i = 0; extension != NULL && i < extension->overridden_count; i++)
        if (extension->overridden[i] == method)
            return true;
    return false;
}

/* Notes in the method's cell that the code is to be dropped once the subject is extended, unless it is
 * already. */
static bool assume(const void *subject, const Method *method, Assumption assumption) {
    Cell *cell = has(extended, subject) ? NULL : cache_cell(method);
    if (cell != NULL)
        cell->assumptions |= assumption;
    return cell != NULL;
}

static bool refutes(const void *subject, const Method *method, Assumption assumption) {
    const Cell *cell = cache_used() != 0 ? cache_find(method) : NULL;
    add(extended, subject);
    return cell != NULL && cell->assumptions & assumption;
}

static bool assume_final(const Method *method) {
    return !(method->access & (METHOD_OVERRIDDEN | ACCESS_NATIVE | ACCESS_ABSTRACT)) &&
           !class_is_interface(method->owner) && !is_overridden_in_module(method) &&
           assume(method, method, ASSUMED_FINAL);
}

/* Only of a loaded class is every subclass defined on the chip. */
static int32_t subtype_test(void *context, uint32_t operand) {
    (void)context;
    const Class *class = (const Class *)operand;
    return class->flags & CLASS_LOADED && !(class->access & (ACCESS_ABSTRACT | ACCESS_INTERFACE)) &&
                   class->kind == 'L' && class->method_count != 0 &&
                   assume(class, class->methods, ASSUMED_OWNER_FINAL)
               ? SUBTYPE_BY_EQUALITY
               : SUBTYPE_BY_SEARCH;
}

bool knowledge_is_refuted_by_override(const Method *method) {
    return refutes(method, method, ASSUMED_FINAL);
}

bool knowledge_is_refuted_by_subclass(const Class *class) {
    return refutes(class, class->methods, ASSUMED_OWNER_FINAL);
}

void knowledge_note_miss(const uint8_t *instruction) {
    add(misguessed, instruction);
}

void knowledge_note_warm(const Method *method) {
    static uint8_t oldest;
    const Class *class = method->owner;
    if (method->access & ACCESS_STATIC || class->access & (ACCESS_ABSTRACT | ACCESS_INTERFACE) ||
        class->super == NULL)
        return;
    for (uint32_t i = 0; i < WARM_CLASSES; i++)
        if (warm_classes[i] == class)
            return;
    warm_classes[oldest++ % WARM_CLASSES] = class;
}

void knowledge_forget(void) {
    memset(misguessed, 0, sizeof misguessed);
    memset((void *)warm_classes, 0, sizeof warm_classes);
}

/* A virtual call that needs a guess has overrides, and their classes may just not be warm yet. */
static bool dares(void *context, const uint8_t *instruction) {
    (void)context;
    return !has(misguessed, instruction) && instruction_opcode(instruction) != OP_INVOKE_VIRTUAL;
}

static bool is_warm(const Method *method) {
    return vm_launch.flags & LAUNCH_COMPILE_ALL || cache_calls(method) >= FEWEST_CALLS;
}

static void expect(Prediction *prediction, const Class *class, const Method *method) {
    if (prediction->count++ < MOST_GUESSED)
        prediction->likely[prediction->count - 1] = (Receiver){class, method};
}

/* The interpreter's cache tells which classes an interface's method has met, and which have passed a test. */
static void recall(Prediction *prediction, const void *question) {
    const DispatchEntry *entry = vm.dispatch_cache + vm.dispatch_mask;
    do {
        if (entry->question == question && entry->class != NULL && entry->answer != NULL)
            expect(prediction, entry->class, entry->answer);
    } while (entry-- != vm.dispatch_cache);
}

/* It does not show whether a class has passed as itself. */
static const Class *likely_instance(void *context, const Class *wanted) {
    (void)context;
    Prediction seen;
    seen.count = 0;
    if (!(wanted->access & ACCESS_ABSTRACT) || class_is_array(wanted))
        expect(&seen, wanted, NULL);
    recall(&seen, wanted);
    return seen.count == 1 ? seen.likely[0].class : NULL;
}

static const Method *select_in(const Class *class, const CallSite *call) {
    if (instruction_opcode(call->instruction) != OP_INVOKE_VIRTUAL)
        return dispatch_recall(class, call->method);
    /* Code that can never run may call anything. */
    return class_is_subtype(class, call->method->owner)
               ? class->vtable[OPERAND_OF(call->instruction, INVOKE_VIRTUAL, index)]
               : NULL;
}

/* A hidden method, such as the stub for an import or a lambda, only passes its caller's call on. */
static bool is_in_unit_itself(const Activation *caller) {
    return caller->depth <= ((caller->method->owner->flags & CLASS_HIDDEN) != 0);
}

static void predict(void *context, const CallSite *call, const Class *exact, Prediction *prediction) {
    (void)context;
    if (exact != NULL && (prediction->otherwise = select_in(exact, call)) != NULL)
        return;
    if (assume_final(call->method)) {
        prediction->otherwise = call->method;
    } else if (instruction_opcode(call->instruction) != OP_INVOKE_VIRTUAL) {
        recall(prediction, call->method);
    } else {
        for (const Class **class = warm_classes; class < warm_classes + WARM_CLASSES; class ++) {
            const Method *method = *class != NULL ? select_in(*class, call) : NULL;
            if (method != NULL && is_warm(method))
                expect(prediction, *class, method);
        }
    }
    /* These are the classes of all sites, so choices within choices would mostly be copies that never run. */
    if (prediction->count > (is_in_unit_itself(call->caller) ? MOST_GUESSED : 1))
        prediction->count = 0;
}

/* A method that its loops made hot inlines only in those. */
static uint32_t inlining_limit(void *cell, const CallSite *call, bool makes_calls, bool has_loop) {
    bool is_hot = call->loop_depth > 0 || ((const Cell *)cell)->calls >= OFTEN_CALLED ||
                  vm_launch.flags & LAUNCH_COMPILE_ALL;
    if (!is_hot || !is_warm(call->method))
        return code_length(call->method->code) <= INLINED_COLD ? INLINED_COLD : 0;
    return has_loop ? 0 : makes_calls ? INLINED_CALLER : INLINED_LEAF;
}

/* An import that nothing stands for is left to throw. */
static const Method *supply(const Method *method) {
    if (method->owner != known_classes[KNOWN_IMPORTS] || method->code != NULL)
        return method;
    const Method *supplied = module_find_supplied(method);
    supplied = supplied != NULL ? supplied : ((const Import *)method)->otherwise;
    return supplied != NULL ? supplied : method;
}

const NativeLeaf *knowledge_leaf(const Method *method) {
    for (const NativeLeaf *leaf = native_leaves; method->access & ACCESS_NATIVE && leaf->thunk != NULL;
         leaf++)
        if (leaf->thunk == method->code)
            return leaf;
    return NULL;
}

static NativeWay native_way(void *context, const Method *method) {
    (void)context;
    return knowledge_leaf(method) != NULL ? WAY_OF_LEAF : WAY_BY_BRIDGE;
}

static void summarize(void *context, const Method *method, Summary *summary) {
    (void)context;
    const NativeLeaf *leaf = knowledge_leaf(method);
    if (leaf != NULL && !leaf->writes)
        summary->writes = 0;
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

/*
 * The collector does not see constants. That is safe for a class that the unit's own method keeps loaded, but
 * an inlined method may name a plug-in's, and return it. So such a class is worked out from a word in memory,
 * which makes it a reference like any other. The load stays in its place, or a loop would keep the plug-in.
 */
static Node *describe_constant(Graph *graph, const Method *user, Node *constant) {
    const Object *object = (const Object *)constant->value;
    const Loader *loader = loader_of(user->owner);
    Node *node = constant;
    if (!loader_is_built_in(loader) && loader != loader_of(graph->root->method->owner)) {
        Node *address = graph_number(graph, (int32_t)&user->owner);
        Node *owner = graph_append(graph, graph_node(graph, IR_LOAD, 1, &address));
        owner->detail = LDR;
        owner->flags = NODE_ORDERED;
        owner->kind = KIND_NUMBER;
        node = fold_with_number(graph, IR_XOR, owner, constant->value ^ (int32_t)user->owner);
        node->kind = KIND_REFERENCE;
    }
    describe_object(node, object);
    return node;
}

static Node *describe(void *context, Graph *graph, const Activation *activation, const uint8_t *instruction,
                      Node *node) {
    (void)context, (void)instruction;
    if (node->operation == IR_CONSTANT)
        return describe_constant(graph, activation->method, node);
    bool is_static = node->operation == IR_LOAD &&
                     (node->alias & ((1U << ALIAS_FIRST_FIELD) - (1U << ALIAS_FIRST_STATIC))) != 0;
    return is_static ? describe_static(graph, activation->method->owner, node) : node;
}

CompileOptions knowledge_options(Cell *cell) {
    return (CompileOptions){
        CHIP_OPTIONS,
        .backend = CHIP_HAS_THUMB_2 ? &thumb2_backend : &thumb1_backend,
        .most_nodes = MOST_NODES,
        .context = cell,
        .predict = predict,
        .inlining_limit = inlining_limit,
        .describe = describe,
        .link = interpreter_link_early,
        .supply = supply,
        .subtype_test = subtype_test,
        .likely_instance = likely_instance,
        .dares = dares,
        .summarize = summarize,
        .native_way = native_way,
    };
}
