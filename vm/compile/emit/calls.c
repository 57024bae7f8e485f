/* Calls, and the checks and traps that may call. vm/model/code/machine.h gives the convention. */
#include "vm/compile/emit/emitter.h"
#include "vm/front/translate/linkage.h"

/* How many earlier stubs a new one is compared with. */
enum { MOST_STUBS_COMPARED = 12 };

static bool is_recorded(const Node *node, const Node *value) {
    for (uint32_t i = node->operands; i < node->count; i++)
        if (node->inputs[i] == value)
            return true;
    return false;
}

/* A kept register for a value that would lose its own, or NO_REGISTER. */
static Register find_shelter(Emitter *emitter, Node *value, uint32_t free) {
    bool is_stored = emitter->now.stored >> value->holder & 1;
    /* Saving one more register costs every call of this method, and cold code should not. */
    free &= emitter->block->is_cold || is_stored ? emitter->changed : UINT32_MAX;
    if (free == 0 || value->holder >= S0 || liveness_distance(emitter, value) >= FAR)
        return NO_REGISTER;
    return registers_choose(emitter, value, free, NO_REGISTER);
}

/* Adds the moves that save what must outlast the call, and leaves the registers as they will be during it. */
static void save_values(Emitter *emitter, const Node *call, Moves *moves) {
    Registers *now = &emitter->now;
    EACH_REGISTER(holder, now->occupied) {
        const Node *value = now->values[holder];
        bool is_lost = value->block == NULL && !(KEPT_REGISTERS >> holder & 1);
        if (is_lost ||
            (!liveness_outlasts(emitter, value) && (value->block == NULL || !is_recorded(call, value))))
            registers_clear(emitter, holder);
    }
    EACH_REGISTER(holder, now->occupied & ~KEPT_REGISTERS) {
        Node *value = now->values[holder];
        uint32_t is_stored = now->stored >> holder & 1;
        Register shelter = find_shelter(emitter, value, emitter->allowed & KEPT_REGISTERS & ~now->occupied);
        if (shelter != NO_REGISTER || !is_stored)
            moves_add(emitter, moves, shelter != NO_REGISTER ? shelter : registers_home(emitter, value),
                      value);
        registers_clear(emitter, holder);
        if (shelter != NO_REGISTER) {
            registers_set(emitter, shelter, value);
            now->stored |= is_stored << shelter;
        }
    }
}

static void note_callee(Emitter *emitter, const Node *call) {
    const CompileOptions *options = emitter->graph->options;
    bool runs_java = call->detail == CALL_ENTRY || call->detail == CALL_METHOD ||
                     node_calls(call, ROUTINE_CALL_DISPATCHED);
    Summary summary = {0, runs_java ? COMPILED_CALLEE_ROOM : 0};
    if (call->detail == CALL_METHOD && options->summarize != NULL)
        options->summarize(options->context, linkage_decode((uint32_t)call->value), &summary);
    emitter->callee_room = summary.room > emitter->callee_room ? summary.room : emitter->callee_room;
}

/* The move of the entry to r12 is the last of the call's own. It is needless unless another spoils its
 * source. */
static Register spare_last_move(Moves *moves, uint32_t own_count) {
    Move *last = &moves->list[own_count - 1];
    if (last->to != R12 || last->from >= S0)
        return R12;
    Register holder = last->from;
    for (const Move *move = moves->list; move < moves->list + moves->count; move++)
        if (move->to == holder)
            return R12;
    *last = moves->list[--moves->count];
    return holder;
}

void calls_emit(Emitter *emitter, Node *call) {
    bool has_extra = call->detail == CALL_ENTRY || call->flags & NODE_PASSES_METHOD;
    uint32_t count = call->operands - has_extra;
    /* Thumb-1 loads only its low registers. */
    if (has_extra && !OPTION(emitter->graph->options, has_thumb_2))
        registers_use(emitter, call->inputs[count], LOW_REGISTERS);
    Moves moves = moves_begin(emitter, count);
    for (uint32_t i = 0; i < call->operands; i++)
        moves_add(emitter, &moves,
                  i == count                        ? R12
                  : i < COMPILED_REGISTER_ARGUMENTS ? i
                                                    : FRAME_WORDS + i - COMPILED_REGISTER_ARGUMENTS,
                  call->inputs[i]);
    uint32_t own_count = moves.count;
    save_values(emitter, call, &moves);
    Register entry = call->detail == CALL_ENTRY && own_count != 0 ? spare_last_move(&moves, own_count) : R12;
    moves_make(emitter, &moves);
    if (call->detail == CALL_ENTRY)
        thumb_call_register(&emitter->code, entry);
    Piece *piece = call->detail == CALL_ENTRY ? pieces_end(emitter, PIECE_PLAIN)
                                              : pieces_call(emitter,
                                                            call->detail == CALL_METHOD ? RELOCATE_CALL
                                                            : call->detail == CALL_LEAF ? RELOCATE_LEAF
                                                                                        : RELOCATE_ROUTINE,
                                                            (uint32_t)call->value);
    emit_scratch(emitter);
    if (call->site != NULL)
        piece->site = sites_encode(emitter, call, count);
    note_callee(emitter, call);
    registers_release(emitter);
    registers_set(emitter, R0, call);
    if (node_high(call) != NULL)
        registers_set(emitter, R1, node_high(call));
}

/* A routine saves no register of the FPU, so what it needs or would spoil goes through the frame. */
static void move_floats(Emitter *emitter, const Node *node, bool stores) {
    EACH_REGISTER(holder, emitter->now.occupied & FLOAT_REGISTERS) {
        Node *value = emitter->now.values[holder];
        pieces_make_room(emitter);
        if (value->block == NULL && !stores)
            emitter->backend->constant(emitter, holder, value);
        else if (value->block != NULL && !stores)
            emitter->backend->move(emitter, holder, registers_home(emitter, value));
        else if (value->block != NULL && !(emitter->now.stored >> holder & 1) &&
                 (node_resumes(node) || is_recorded(node, value)))
            emitter->backend->move(emitter, registers_home(emitter, value), holder);
    }
}

static Piece *call_routine(Emitter *emitter, const Node *node) {
    move_floats(emitter, node, true);
    Piece *call = pieces_call(emitter, RELOCATE_ROUTINE, (uint32_t)node->value);
    call->site = sites_encode(emitter, node, 0);
    call->ends_flow = !node_resumes(node);
    emit_scratch(emitter);
    return call;
}

/* Returns an earlier stub that is the same, or else remembers this one. */
static Piece *share_stub(Emitter *emitter, Piece *call) {
    uint32_t left = MOST_STUBS_COMPARED, size = sites_size(call->site);
    for (const Stub *stub = emitter->stubs; stub != NULL && left-- > 0; stub = stub->next)
        if (stub->piece->number == call->number && sites_size(stub->piece->site) == size &&
            memcmp(stub->piece->site, call->site, size) == 0)
            return stub->piece;
    Stub *stub = graph_allocate(emitter->graph, sizeof *stub);
    *stub = (Stub){emitter->stubs, call};
    emitter->stubs = stub;
    return call;
}

void calls_emit_trap(Emitter *emitter, Node *node) {
    if (node->operation == IR_TRAP) {
        call_routine(emitter, node);
        return;
    }
    Piece *branch = pieces_branch(emitter, emitter->backend->compare(emitter, node), NULL);
    Pieces *own = emitter->pieces, stub = {0};
    pieces_choose(emitter, &stub);
    Piece *call = call_routine(emitter, node);
    if (node_resumes(node)) {
        move_floats(emitter, node, false);
        Piece *back = pieces_branch(emitter, (Test){ALWAYS, NO_REGISTER}, NULL);
        back->kind = PIECE_RESUME;
        back->target = branch;
    }
    pieces_choose(emitter, own);
    branch->target = stub.first == stub.last && call->length == 0 ? share_stub(emitter, call) : stub.first;
    branch->has_stub = branch->target == stub.first;
    branch->last_of_stub = branch->has_stub ? stub.last : NULL;
}
