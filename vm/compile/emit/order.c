/* Puts the pieces in their order: cold blocks last, and stubs and literals where no path falls through. */
#include "vm/compile/emit/emitter.h"

/* In bytes. A load reaches 1,020 ahead. */
enum { LITERALS_ARE_DUE = 1000, LITERALS_ARE_RIPE = 400, LONGEST_ENDING = 8, LONGEST_FRAME_CODE = 40 };

static bool only_jumps(const Block *block) {
    const Piece *piece = block->stretch->pieces.first;
    return piece->kind == PIECE_BRANCH && piece->condition == ALWAYS && piece->length == 0 &&
           !block->is_marked && (block->loop == NULL || block != block->loop->header);
}

static Block *destination(Block *block) {
    while (only_jumps(block))
        block = block->stretch->pieces.first->block;
    return block;
}

/* A table leads only forwards, so a case that goes back keeps its jump. */
static void keep_cases_ahead(const Block *block) {
    for (uint32_t i = 0; i < block->to_count; i++) {
        Block *next = block->to[i];
        const Block *end = destination(next);
        next->is_marked = (end->is_cold != block->is_cold ? block->is_cold : end->number <= block->number);
        next->is_cold |= block->is_cold;
    }
}

/* Ends a block so that it falls into `next` if it can. */
static void simplify_end(const Block *block, const Block *next) {
    Pieces *pieces = &block->stretch->pieces;
    Piece *jump = pieces->last;
    if (jump->kind != PIECE_BRANCH)
        return;
    jump->block = destination(jump->block);
    if (block->end->operation == IR_IF) {
        Piece *branch = pieces->first;
        while (branch->next != jump)
            branch = branch->next;
        Block *taken = branch->block = destination(branch->block);
        bool leaves = block->loop != NULL && !loop_has_block(block->loop, taken);
        bool is_likelier = jump->block->number <= block->number || leaves || taken->is_cold;
        if (taken == next || (jump->block != next && is_likelier)) {
            branch->block = jump->block;
            branch->condition ^= 1;
            jump->block = taken;
        }
    }
    if (jump->block == next) {
        jump->kind = PIECE_PLAIN;
        jump->ends_flow = false;
    }
}

static void reverse(Block **first, Block **end) {
    for (; first < --end; first++) {
        Block *block = *first;
        *first = *end;
        *end = block;
    }
}

/* A loop that would end with a jump to its top ends instead with a branch that it makes anyway. */
static void turn_loop(const Loop *loop, Block **first) {
    while (*first != loop->header && *first != NULL)
        first++;
    Block **end = first, **start = first;
    for (; *end != NULL && loop_has_block(loop, *end) && (*end)->is_cold == loop->header->is_cold; end++) {
        const Block *block = *end;
        if (block->end->operation == IR_SWITCH)
            return;
        if (block->loop == loop && block->to_count == 2 && block_dominates(block, loop_latch(loop)) &&
            loop_has_block(loop, block->to[0]) != loop_has_block(loop, block->to[1]))
            start = end + 1;
    }
    if (start == first || end[-1]->to_count != 1 || destination(end[-1]->to[0]) != loop->header)
        return;
    reverse(first, start);
    reverse(start, end);
    reverse(first, end);
}

static Piece *join_blocks(Graph *graph) {
    EACH_BLOCK(block, graph) {
        if (block->end->operation == IR_SWITCH)
            keep_cases_ahead(block);
    }
    Block **placed = graph_allocate(graph, (graph->block_count + 1) * sizeof(Block *));
    uint32_t count = 0;
    for (uint32_t is_cold = 0; is_cold < 2; is_cold++) {
        EACH_BLOCK(block, graph) {
            if (block == graph->first ? !is_cold : block->is_cold == is_cold && !only_jumps(block))
                placed[count++] = block;
        }
    }
    /* From here on, a block that stays must not be taken for one that goes. */
    for (uint32_t i = 0; i < count; i++)
        placed[i]->is_marked = true;
    for (const Loop *loop = graph->loops; loop != NULL; loop = loop->next)
        turn_loop(loop, placed);
    for (uint32_t i = 0; i < count; i++) {
        const Block *block = placed[i];
        simplify_end(block, placed[i + 1]);
        for (uint32_t k = 0; block->end->operation == IR_SWITCH && k < block->to_count; k++)
            block->to[k] = destination(block->to[k]);
        block->stretch->pieces.last->next = i + 1 < count ? placed[i + 1]->stretch->pieces.first : NULL;
    }
    return graph->first->stretch->pieces.first;
}

static void place_stubs(Piece *piece) {
    Pieces waiting = {0};
    for (; piece != NULL; piece = piece->next) {
        if (piece->has_stub) {
            *(waiting.last != NULL ? &waiting.last->next : &waiting.first) = piece->target;
            waiting.last = piece->last_of_stub;
        } else if (piece->kind == PIECE_BRANCH && piece->block != NULL) {
            piece->target = piece->block->stretch->pieces.first;
        }
        if (piece->ends_flow && waiting.last != NULL) {
            waiting.last->next = piece->next;
            piece->next = waiting.first;
            piece = waiting.last;
            waiting = (Pieces){0};
        }
    }
}

static Piece *word_for(Graph *graph, Pieces *pool, const Node *constant, uint32_t *span) {
    for (Piece *word = pool->first; word != NULL; word = word->next)
        if (word->constant->value == constant->value && word->constant->detail == constant->detail &&
            word->constant->shift == constant->shift)
            return word;
    Piece *word = graph_allocate(graph, sizeof *word);
    word->kind = PIECE_WORD;
    word->constant = constant;
    *span += WORD_SIZE;
    *(pool->last != NULL ? &pool->last->next : &pool->first) = word;
    return pool->last = word;
}

/* Returns the last piece that it adds. */
static Piece *place_pool(Graph *graph, Piece *after, Pieces *pool) {
    Piece *last = pool->last;
    last->next = after->next;
    if (!after->ends_flow) {
        Piece *over = graph_allocate(graph, sizeof *over);
        *over = (Piece){.kind = PIECE_RESUME, .condition = ALWAYS, .holder = NO_REGISTER, .target = last};
        after = after->next = over;
    }
    after->next = pool->first;
    *pool = (Pieces){0};
    return last;
}

static uint32_t longest_size(const Piece *piece) {
    return piece->length + (piece->kind == PIECE_TABLE ? 2 * (uint32_t)piece->block->end->value
                            : piece->kind >= PIECE_PROLOGUE && piece->kind <= PIECE_INCOMING
                                ? LONGEST_FRAME_CODE
                            : piece->kind == PIECE_BRANCH ? LONGEST_ENDING
                                                          : WORD_SIZE);
}

static void place_literals(Graph *graph, Piece *piece) {
    Pieces pool = {0};
    for (uint32_t span = 0; piece != NULL; piece = piece->next) {
        if (piece->kind == PIECE_LITERAL) {
            span = pool.first != NULL ? span : 0;
            piece->target = word_for(graph, &pool, piece->constant, &span);
        }
        span += longest_size(piece);
        if (pool.first != NULL && (piece->next == NULL || (piece->ends_flow && span > LITERALS_ARE_RIPE) ||
                                   span + longest_size(piece->next) > LITERALS_ARE_DUE))
            piece = place_pool(graph, piece, &pool);
    }
}

Piece *order_pieces(Graph *graph) {
    Piece *first = join_blocks(graph);
    place_stubs(first);
    place_literals(graph, first);
    return first;
}
