/* Initializing classes, making objects, testing their classes and locking them. */
#include "vm/compile/construct/builder.h"
#include "vm/front/translate/linkage.h"

Node *objects_constant(Builder *builder, const Class *class) {
    return graph_constant(builder->graph, CONSTANT_POINTER, (int32_t)linkage_encode(class));
}

/* Hashing changes a header's low bits. A stale one still has the right class. */
Node *objects_header(Builder *builder, Node *object) {
    const Class *class = facts_exact_class(object, builder_here(builder));
    return class != NULL ? objects_constant(builder, class)
                         : fold_load(builder->graph, LDR, KIND_NUMBER, object, 0);
}

Node *objects_class(Builder *builder, Node *object) {
    Node *header = objects_header(builder, object);
    if (header->operation != IR_CONSTANT && !(object->flags & NODE_UNHASHED) &&
        !ASK_LINKER(builder, is_unhashed, false, object->class))
        header = fold_with_number(builder->graph, IR_AND, header, ~HEADER_STATE_MASK);
    header->flags |= NODE_NOT_NULL;
    return header;
}

Node *objects_class_to_match(Builder *builder, Node *object, const Class *class) {
    (void)class;
    return ASK_LINKER(builder, is_unhashed, false, class) ? objects_header(builder, object)
                                                          : objects_class(builder, object);
}

static void initialize(Builder *builder, const Step *step) {
    Graph *graph = builder->graph;
    int32_t class = step->as.initialization.type;
    if (OPTION(builder->options, is_just_in_time) &&
        *((const Class *)linkage_decode((uint32_t) class))->state == STATE_INITIALIZED)
        return;
    for (const Initialized *known = builder->initialized; known != NULL; known = known->next)
        if (known->class == class && block_dominates(known->block, graph->block))
            return;
    Initialized *known = graph_allocate(graph, sizeof *known);
    *known = (Initialized){builder->initialized, class, graph->block};
    builder->initialized = known;
    Node *state = graph_append(
        graph, graph_node(graph, IR_LOAD, 1, (Node *[]){graph_constant(graph, CONSTANT_STATE, class)}));
    state->detail = LDRB;
    state->alias = ALIAS_ALL;
    Node *check = sites_node(builder, IR_CHECK, step, STATE_RESUMES, 2, 0,
                             (Node *[]){state, graph_number(graph, STATE_INITIALIZED)});
    check->detail = NE;
    check->value = ROUTINE_INITIALIZE;
    check->alias = ALIAS_ALL;
    builder->available = available_after(graph, builder->available, graph_append(graph, check));
}

static void create(Builder *builder, const Step *step) {
    Graph *graph = builder->graph;
    Node *inputs[] = {graph_constant(graph, CONSTANT_POINTER, step->as.creation.type), NULL};
    Node *object;
    if (step->opcode == OP_NEW_MULTI_ARRAY) {
        object = sites_call(builder, CALL_ROUTINE, ROUTINE_NEW_MULTI_ARRAY, 0, step->reads[0].count,
                            builder->own + step->reads[0].first);
    } else if (step->opcode == OP_NEW) {
        object = sites_call(builder, CALL_ROUTINE, ROUTINE_NEW, 0, 1, inputs);
    } else {
        Node *length = inputs[1] = builder->own[step->as.array_creation.length];
        length->kind = KIND_NUMBER;
        object = sites_call(builder, CALL_ROUTINE, ROUTINE_NEW_ARRAY, 0, 2, inputs);
        facts_assume(graph, LS, length, graph_number(graph, LONGEST_ARRAY), graph->block, object);
    }
    node_as_reference(object)->flags = NODE_NOT_NULL | NODE_EXACT;
    object->class = linkage_decode((uint32_t)step->as.creation.type);
    builder->own[step->writes.first] = object;
}

/* The object is not an instance if the two meet the condition. */
typedef struct {
    Condition condition;
    Node *left, *right;
    Edge *passed;         /* The path of objects that a quicker test found to be instances. */
    const Class *guessed; /* If set, an object that meets the condition is only not of this class. */
} Test;

/* For an object that is not null. */
static Test test_class(Builder *builder, Node *object, int32_t operand, bool guesses) {
    Graph *graph = builder->graph;
    const CompileOptions *options = builder->options;
    const Class *wanted = linkage_decode((uint32_t)operand);
    const Class *exact = facts_exact_class(object, builder_here(builder));
    Node *zero = graph_number(graph, 0);
    if (exact != NULL || facts_is_instance(object, wanted, builder_here(builder)) ||
        builder_verdict(builder) == VERDICT_PASSES)
        return (Test){exact == NULL || class_is_subtype(exact, wanted) ? NE : EQ, zero, .right = zero};
    const Class *only = ASK_OF_STEP(builder, only_passer, (const Class *)NULL);
    if (only != NULL)
        return (Test){NE, objects_class_to_match(builder, object, only),
                      .right = objects_constant(builder, only)};
    Node *class = objects_class(builder, object),
         *constant = graph_constant(graph, CONSTANT_POINTER, operand);
    int32_t test = facts_has_no_subclasses(wanted) ? SUBTYPE_BY_EQUALITY
                   : options->subtype_test != NULL
                       ? options->subtype_test(options->context, (uint32_t)operand)
                       : SUBTYPE_BY_SEARCH;
    if (test == SUBTYPE_BY_EQUALITY)
        return (Test){NE, class, .right = constant};
    if (test != SUBTYPE_BY_SEARCH)
        return (Test){NE,
                      fold_with_number(graph, IR_AND,
                                       fold_load(graph, LDRB, KIND_NUMBER, class, -1 - test / 8),
                                       1 << test % 8),
                      .right = zero};
    const Class *likely =
        options->likely_instance != NULL ? options->likely_instance(options->context, wanted) : NULL;
    if (likely != NULL && guesses)
        return (Test){NE, class, objects_constant(builder, likely), NULL, likely};
    if (likely == NULL && (!(wanted->access & ACCESS_ABSTRACT) || class_is_array(wanted)))
        likely = wanted;
    Edge *passed = likely != NULL ? paths_fork(builder, EQ, class, objects_constant(builder, likely)) : NULL;
    if (!builder->is_reachable)
        return (Test){NE, zero, zero, passed, NULL};
    graph->block->is_cold |= passed != NULL;
    return (Test){EQ, numbers_routine(builder, ROUTINE_IS_SUBTYPE, 2, (Node *[]){class, constant}).low, zero,
                  passed, NULL};
}

static Edge *add_edge(Edge *edges, Edge *edge) {
    if (edge == NULL)
        return edges;
    edge->next = edges;
    return edge;
}

static void check_cast(Builder *builder, const Step *step) {
    Graph *graph = builder->graph;
    Node *object = node_as_reference(builder->own[step->as.cast.object]);
    const Class *class = linkage_decode((uint32_t)step->as.cast.type);
    if (facts_is_instance(object, class, builder_here(builder)))
        return;
    if (builder_verdict(builder) == VERDICT_PASSES)
        return facts_assume_class(graph, object, FACT_INSTANCE, class, NULL);
    Node *zero = graph_number(graph, 0), *check = NULL;
    bool guesses = sites_may_guess(builder);
    Edge *others = NULL;
    /* What a call or a choice yields is often null, as when a map lacks a key. */
    if (guesses && object->operation != IR_CALL && object->operation != IR_PHI && object != zero)
        sites_exit_if(builder, EQ, object, zero, step, ROUTINE_MISGUESSED);
    else
        others = paths_fork(builder, EQ, object, zero);
    Test test = {0};
    if (builder->is_reachable)
        test = test_class(builder, object, step->as.cast.type, guesses);
    if (test.guessed != NULL)
        check = sites_exit_if(builder, test.condition, test.left, test.right, step, ROUTINE_MISGUESSED);
    else if (builder->is_reachable)
        check = sites_check(builder, test.condition, ROUTINE_THROW_CAST, 1,
                            (Node *[]){test.left, test.right, objects_header(builder, object)});
    others = add_edge(others, test.passed);
    paths_join(builder, others, NULL);
    if (builder->is_reachable)
        facts_assume_class(graph, object, test.guessed != NULL ? FACT_EXACT : FACT_INSTANCE,
                           test.guessed != NULL ? test.guessed : class, others == NULL ? check : NULL);
}

static void answer(Builder *builder, Edge *edge, const Step *step, int32_t is_instance) {
    if (edge != NULL)
        edge->slots[builder->frame->activation.base + step->writes.first] =
            graph_number(builder->graph, is_instance);
    paths_go(builder, edge, (Step *)step + 1);
}

static void instance_of(Builder *builder, const Step *step) {
    Graph *graph = builder->graph;
    Node *object = node_as_reference(builder->own[step->as.type_test.object]);
    answer(builder, paths_fork(builder, EQ, object, graph_number(graph, 0)), step, false);
    if (!builder->is_reachable)
        return;
    Test test = test_class(builder, object, step->as.type_test.type, false);
    answer(builder, paths_fork(builder, test.condition, test.left, test.right), step, false);
    paths_join(builder, test.passed, NULL);
    if (builder->is_reachable)
        facts_assume_class(graph, object, FACT_INSTANCE, linkage_decode((uint32_t)step->as.type_test.type),
                           NULL);
    answer(builder, paths_leave(builder), step, true);
}

void objects_build(Builder *builder, const Step *step) {
    switch (step->opcode) {
    case OP_INITIALIZE:
        return initialize(builder, step);
    case OP_CHECK_CAST:
        return check_cast(builder, step);
    case OP_INSTANCE_OF:
        return instance_of(builder, step);
    case OP_NULL_CHECK:
        sites_not_null(builder, builder->own[step->as.single.value]);
        return;
    case OP_MONITOR_ENTER:
    case OP_MONITOR_EXIT:
        sites_call(builder, CALL_ROUTINE, step->opcode == OP_MONITOR_ENTER ? ROUTINE_LOCK : ROUTINE_UNLOCK,
                   step->opcode == OP_MONITOR_ENTER ? ALIAS_ALL : 0, 1,
                   (Node *[]){sites_not_null(builder, builder->own[step->as.single.value])});
        return;
    default:
        return create(builder, step);
    }
}
