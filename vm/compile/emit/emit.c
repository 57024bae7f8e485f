/* Walks the blocks, and has each node emitted. */
#include "vm/compile/emit/emitter.h"

/* Thumb-1 may need BL to jump within a unit that has more nodes. */
enum { MOST_POSITIONS_WITHOUT_FRAME = 60 };

static void take_parameter(Emitter *emitter, Node *parameter) {
    if (parameter->value < COMPILED_REGISTER_ARGUMENTS)
        return registers_set(emitter, (Register)parameter->value, parameter);
    Register holder = registers_define(emitter, parameter, CORE_REGISTERS, NO_REGISTER);
    Piece *piece = pieces_end(emitter, PIECE_INCOMING);
    piece->holder = holder;
    piece->number = (uint32_t)parameter->value - COMPILED_REGISTER_ARGUMENTS;
    emitter->incoming = piece->number + 1;
}

static void emit_node(Emitter *emitter, Node *node) {
    emitter->node = node;
    emitter->position = node->position;
    emitter->locked = 0;
    pieces_make_room(emitter);
    if (node->operation > IR_LOAD)
        emitter->writes |= node->alias;
    if (node->operation == IR_PARAMETER)
        take_parameter(emitter, node);
    else if (node->operation == IR_CALL)
        calls_emit(emitter, node);
    else if (node->operation == IR_CHECK)
        calls_emit_trap(emitter, node);
    else if (node->operation != IR_HIGH)
        emitter->backend->operate(emitter, node);
    registers_release(emitter);
    if (node->holder != NO_REGISTER && !liveness_outlasts(emitter, node))
        registers_clear(emitter, node->holder);
}

static void emit_return(Emitter *emitter, const Node *node) {
    Moves moves = moves_begin(emitter, 0);
    for (uint32_t i = 0; i < node->count; i++)
        moves_add(emitter, &moves, i, node->inputs[i]);
    moves_make(emitter, &moves);
    pieces_end(emitter, PIECE_EPILOGUE)->ends_flow = true;
}

static void emit_end(Emitter *emitter, Block *block) {
    Node *end = emitter->node = block->end;
    emitter->position = block->stretch->end;
    emitter->locked = 0;
    pieces_make_room(emitter);
    if (end->operation == IR_RETURN)
        return emit_return(emitter, end);
    if (end->operation == IR_TRAP)
        return calls_emit_trap(emitter, end);
    if (end->operation == IR_JUMP && block->to[0]->number <= block->number)
        return joins_close_loop(emitter);
    if (end->operation == IR_IF) {
        pieces_branch(emitter, emitter->backend->compare(emitter, end), block->to[0]);
        pieces_branch(emitter, (Test){ALWAYS, NO_REGISTER}, block->to[1]);
    } else if (end->operation == IR_SWITCH) {
        emitter->backend->jump_by_table(emitter, end->inputs[0]);
        Piece *table = pieces_end(emitter, PIECE_TABLE);
        table->block = block;
        table->ends_flow = true;
    }
    block->stretch->at_end = registers_save(emitter);
}

/* A call that the check of the stack refuses is made again, with even the arguments that are not used. */
static void emit_prologue(Emitter *emitter) {
    const Method *method = emitter->graph->root->method;
    Piece *piece = pieces_end(emitter, PIECE_PROLOGUE);
    piece->polls = OPTION(emitter->graph->options, polls);
    piece->number = method_shape(method).arguments + !(method->access & ACCESS_STATIC);
}

static void emit_block(Emitter *emitter, Block *block) {
    emitter->block = block;
    emitter->position = block->stretch->start;
    pieces_choose(emitter, &block->stretch->pieces);
    if (block->from_count > 0)
        joins_enter(emitter, block);
    else
        emit_prologue(emitter);
    pieces_choose(emitter, &block->stretch->pieces);
    liveness_enter(emitter, block);
    EACH_NODE(node, block->first) {
        emit_node(emitter, node);
    }
    emit_end(emitter, block);
}

static CompiledCode head_of(const Emitter *emitter, uint32_t offset) {
    uint32_t saved = emitter->changed & (KEPT_REGISTERS | 1U << LR);
    uint32_t frame = emitter->outgoing + emitter->frame_words;
    if (saved != 0 ||
        (!OPTION(emitter->graph->options, has_thumb_2) && emitter->position > MOST_POSITIONS_WITHOUT_FRAME))
        saved |= 1U << LR;
    uint32_t beneath = saved != 0 ? COMPILED_BRIDGE_ROOM : 0;
    /* The interpreter's frames are filled while this one and the bridge still stand. */
    uint32_t exit_room =
        emitter->graph->interpreter_room != 0 ? BRIDGE_SIZE + emitter->graph->interpreter_room : 0;
    beneath = exit_room > beneath ? exit_room : beneath;
    beneath = emitter->callee_room > beneath ? emitter->callee_room : beneath;
    uint32_t room = (frame + (uint32_t)__builtin_popcount(saved)) * WORD_SIZE + beneath;
    bool checks = offset == 0 && room > COMPILED_CALLEE_ROOM;
    if (checks)
        room = room <= COMPILED_USUAL_ROOM ? COMPILED_USUAL_ROOM
                                           : COMPILED_USUAL_ROOM + ((room - COMPILED_USUAL_ROOM + 63) & ~63U);
    if (room / WORD_SIZE > COMPILED_MOST_ROOM)
        graph_give_up(emitter->graph);
    return (CompiledCode){.offset = (uint16_t)offset,
                          .room = room / WORD_SIZE,
                          .body = checks,
                          .frame = frame,
                          .saved = (saved >> R4 & 7) | (saved >> R9 & 7) << 3 | (saved >> LR & 1) << 6,
                          .outgoing = (uint8_t)emitter->outgoing,
                          .incoming = (uint8_t)emitter->incoming};
}

void emit_graph(Graph *graph, uint32_t offset, Compilation *result) {
    const CompileOptions *options = graph->options;
    Emitter *emitter = graph_allocate(graph, sizeof *emitter);
    emitter->graph = graph;
    emitter->backend = options->backend;
    emitter->allowed = options->backend->registers | (OPTION(options, has_float_unit) ? FLOAT_REGISTERS : 0);
    liveness_analyze(emitter);
    EACH_BLOCK(block, graph) {
        emit_block(emitter, block);
    }
    pieces_choose(emitter, NULL);
    CompiledCode head = head_of(emitter, offset);
    layout_write(emitter, order_pieces(graph), head, result);
    /* Other threads may run when a check of the stack fails, and the interpreter may do what is not in the
     * graph. */
    bool is_open = (head.body != 0 && OPTION(options, polls)) || graph->leaves_normally;
    result->summary = (Summary){is_open ? ALIAS_ALL : emitter->writes,
                                head.body != 0 ? COMPILED_BRIDGE_ROOM : head.room * WORD_SIZE};
}
