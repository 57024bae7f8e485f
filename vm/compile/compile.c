/* Drives the compiler: builds the graph, and makes passes over it until one holds and fits. */
#include "vm/compile/compiler.h"
#include "vm/front/services.h"

/* A first guess at the space that a node takes, which doubles if it proves too small. */
enum { BYTES_PER_NODE = 32, SPARE_NODES = 8, MOST_PASSES = 16, LONGEST_CODE = 512 * 1024 };

/* A short branch that fails to reach costs another pass, which only the linker can afford often. */
enum { SURELY_NEAR_NODES = 5, MAYBE_NEAR_NODES = 40 };

static void generate_node(Compiler *compiler) {
    const Node *node = compiler->node;
    if (node->flags & NODE_EXITS)
        return exits_now(compiler);
    Node *further = node->opcode == OP_CONST ? shortcuts_follow(compiler, compiler->node) : compiler->node;
    if (further != node)
        return selections_jump(compiler, further);
    bool is_pure = instruction_info[node->opcode].traits == PLAIN && node->defines != 0;
    if (node->opcode == OP_SKIP || (is_pure && (node->defines & node->live_after) == 0))
        return;
    switch (node->opcode) {
    case ANY_OF(OPS_COPY):
        return integers_move(compiler);
    case ANY_OF(OPS_INT_OPERATION):
        return integers_binary(compiler);
    case OP_NEG:
    case OP_MUL_ADD:
    case OP_FLOAT_NEG:
    case ANY_OF(OPS_NARROWING):
    case ANY_OF(OPS_INT_INTRINSIC):
        return integers_other(compiler);
    case ANY_OF(OPS_LONG_ARITHMETIC):
    case OP_DOUBLE_NEG:
    case OP_INT_TO_LONG:
        return longs_generate(compiler);
    case ANY_OF(OPS_FLOAT_OPERATION):
    case ANY_OF(OPS_FLOAT_COMPARISON):
    case ANY_OF(OPS_DOUBLE_OPERATION):
    case ANY_OF(OPS_DOUBLE_COMPARISON):
    case ANY_OF(OPS_REAL_CONVERSION):
        return reals_generate(compiler);
    case ANY_OF(OPS_NEAR_JUMP):
        return selections_branch(compiler);
    case ANY_OF(OPS_SWITCH):
        return selections_switch(compiler);
    case OP_ARRAY_LENGTH:
        return arrays_length(compiler);
    case ANY_OF(OPS_ELEMENT):
        return arrays_generate(compiler);
    case ANY_OF(OPS_STRING):
        return arrays_string(compiler);
    case ANY_OF(OPS_FIELD):
        return objects_field(compiler);
    case ANY_OF(OPS_STATIC):
        return objects_static(compiler);
    case ANY_OF(OPS_CALL):
        return invocations_call(compiler);
    case ANY_OF(OPS_RETURN):
        return invocations_return(compiler);
    case OP_INITIALIZE:
    case OP_CHECK_CAST:
    case OP_INSTANCE_OF:
        return classes_generate(compiler);
    default:
        return objects_other(compiler);
    }
}

static void forget_fields(Compiler *compiler, SlotSet changed) {
    if (changed != 0)
        machine_prune(compiler->machine, ~changed);
    while (changed != 0)
        facts_assign(compiler, (int32_t)slots_take(&changed), fact_unknown);
}

static void leave_finished_loops(Compiler *compiler) {
    const Node *loop = compiler->loop;
    if (loop == NULL || loop->loop_end >= compiler->node)
        return;
    while (loop != NULL && !(loop->flags & NODE_LOOP && loop->loop_end >= compiler->node))
        loop = loop > compiler->graph.nodes ? loop - 1 : NULL;
    compiler->loop = loop;
}

static void generate(Compiler *compiler) {
    compiler->node = compiler->graph.nodes;
    invocations_prologue(compiler);
    for (; compiler->node < compiler->graph.end && !compiler->failed; compiler->node++) {
        const Node *node = compiler->node;
        compiler->locked = compiler->last_exit = 0;
        compiler->has_released = false;
        assembler_place_literals(compiler, false);
        leave_finished_loops(compiler);
        if (node->flags & NODE_TARGET)
            edges_arrive(compiler);
        if (node->flags & NODE_LOOP)
            loops_enter(compiler);
        if (compiler->reachable && !compiler->failed) {
            if (((compiler->machine->held | compiler->machine->dirty) & ~node->live) != 0)
                machine_prune(compiler->machine, node->live);
            generate_node(compiler);
            forget_fields(compiler, node->defines & compiler->graph.fields);
        }
    }
    assembler_place_literals(compiler, true);
}

static bool allocate_section(Thumb *section, uint32_t capacity) {
    *section = (Thumb){scratch_allocate(capacity), 0, capacity};
    return section->bytes != NULL;
}

static bool begin_pass(Compiler *compiler, uint32_t units) {
    for (Node *node = compiler->graph.nodes; node < compiler->graph.end; node++)
        node->state = NULL;
    compiler->loop = NULL;
    compiler->reachable = true;
    compiler->refuted = false;
    compiler->last_shift.end = 0;
    compiler->tested = NO_REGISTER;
    compiler->entry_count = compiler->fixup_count = compiler->relocation_count = 0;
    compiler->table_capacity = 2 * units;
    compiler->code = &compiler->hot;
    machine_clear(compiler, compiler->machine);
    if (!allocate_section(&compiler->hot, units * BYTES_PER_NODE * 3 / 2) ||
        !allocate_section(&compiler->cold, units * BYTES_PER_NODE / 2) ||
        !allocate_section(&compiler->entries, units * BYTES_PER_NODE / 2) ||
        (compiler->fixups = scratch_allocate(compiler->table_capacity * sizeof(Fixup))) == NULL ||
        (compiler->relocations = scratch_allocate(compiler->table_capacity * sizeof(Relocation))) == NULL)
        return false;
    compiler->hot.size = sizeof(CompiledCode);
    return true;
}

static bool run_passes(Compiler *compiler, Compilation *result) {
    uint32_t units = (uint32_t)(compiler->graph.end - compiler->graph.nodes) + SPARE_NODES;
    size_t mark = scratch_mark();
    for (uint32_t pass = 0; pass < MOST_PASSES && begin_pass(compiler, units); pass++) {
        compiler->near_nodes = pass >= MOST_PASSES / 2              ? 0
                               : compiler->options->is_just_in_time ? SURELY_NEAR_NODES
                                                                    : MAYBE_NEAR_NODES;
        generate(compiler);
        if (compiler->failed || compiler->hot.size + compiler->cold.size > LONGEST_CODE)
            return false;
        if (!compiler->refuted && assembler_finish(compiler, result))
            return true;
        units *= compiler->refuted ? 1 : 2;
        scratch_release(mark);
    }
    return false;
}

bool compile_method(const Method *method, const CompileOptions *options, Compilation *result) {
    Compiler *compiler = scratch_allocate(sizeof *compiler);
    bool done = compiler != NULL && graph_build(&compiler->graph, method, options);
    if (done) {
        /* A native gets its register arguments stored for it. */
        compiler->graph.stack_slots += COMPILED_REGISTER_ARGUMENTS;
        graph_analyze(&compiler->graph);
        compiler->options = options;
        compiler->machine_size = sizeof(Machine) + compiler->graph.slot_count * sizeof(Fact);
        done = !(compiler->graph.nodes->flags & NODE_DOOMED) &&
               (compiler->machine = scratch_allocate(compiler->machine_size)) != NULL &&
               (compiler->interpreted = scratch_allocate(compiler->machine_size)) != NULL;
    }
    if (done) {
        machine_clear(compiler, compiler->interpreted);
        done = run_passes(compiler, result);
    }
    front_clear();
    return done;
}
