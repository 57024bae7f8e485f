/* Gives the pieces their positions, and writes the unit. */
#include "vm/compile/emit/emitter.h"
#include "vm/front/translate/linkage.h"
#include "vm/model/code/code.h"

/* A table's half-words, and the head's count of words, reach no further. */
enum { LONGEST_CODE = 2 * UINT16_MAX };

/* Thumb-1 jumps further than this only by BL. */
enum { LONGEST_WITHOUT_CALLS = 2000 };

typedef struct {
    Emitter *emitter;
    CompiledCode head;
    Thumb code;
    Compilation *result;
} Layout;

static int32_t distance_of(const Piece *piece) {
    const Piece *target = piece->target;
    if (target == NULL)
        return 0;
    uint32_t to = target->position;
    if (piece->kind != PIECE_BRANCH)
        to += target->length + target->size - (piece->kind == PIECE_LITERAL ? WORD_SIZE : 0);
    return (int32_t)(to - piece->position - piece->length);
}

static uint32_t size_of(Layout *layout, const Piece *piece, int32_t distance) {
    switch (piece->kind) {
    case PIECE_PLAIN:
        return 0;
    case PIECE_CALL:
        return WORD_SIZE;
    case PIECE_TABLE:
        return 2 * (uint32_t)piece->block->end->value;
    case PIECE_WORD:
        return WORD_SIZE + piece->position % WORD_SIZE;
    default: {
        Thumb counter = {0};
        layout->emitter->backend->finish(&counter, piece, distance, &layout->head);
        return counter.size;
    }
    }
}

/* Branches start short and only ever grow, so this ends. Returns where the code does. */
static uint32_t measure(Layout *layout, Piece *first) {
    enum { NEAR = 8 };

    uint32_t position;
    for (bool is_first = true, has_grown = true; has_grown; is_first = false) {
        position = compiled_entry_position(&layout->head);
        for (Piece *piece = first; piece != NULL; piece = piece->next) {
            piece->position = position;
            if (is_first || piece->kind == PIECE_WORD)
                piece->size = piece->kind == PIECE_BRANCH ? 2 : size_of(layout, piece, NEAR);
            position += piece->length + piece->size;
        }
        has_grown = false;
        for (Piece *piece = first; piece != NULL; piece = piece->next) {
            uint32_t size = piece->kind == PIECE_BRANCH || piece->kind == PIECE_RESUME
                                ? size_of(layout, piece, distance_of(piece))
                                : 0;
            has_grown |= size > piece->size;
            piece->size = size > piece->size ? size : piece->size;
        }
    }
    return position;
}

static void relocate(Layout *layout, RelocationKind kind, uint32_t target) {
    if (kind != RELOCATE_DATA || !OPTION(layout->emitter->graph->options, is_just_in_time))
        layout->result->relocations[layout->result->relocation_count++] =
            (Relocation){layout->code.size, target, kind};
}

static void write_constant(Layout *layout, const Node *constant) {
    if (constant->detail != CONSTANT_NUMBER)
        relocate(layout,
                 constant->detail == CONSTANT_STATE      ? RELOCATE_STATE
                 : constant->detail == CONSTANT_FUNCTION ? RELOCATE_FUNCTION
                                                         : RELOCATE_POINTER,
                 (uint32_t)constant->value);
    thumb_word(&layout->code,
               constant->detail == CONSTANT_NUMBER ? (uint32_t)constant->value : constant->shift);
}

static void write_method(Layout *layout, const Method *method) {
    relocate(layout, RELOCATE_POINTER, linkage_encode(method));
    thumb_word(&layout->code, 0);
}

static void write_call(Layout *layout, RelocationKind kind, uint32_t target) {
    relocate(layout, kind, target);
    thumb_word(&layout->code, 0);
}

static void write_piece(Layout *layout, const Piece *piece) {
    Thumb *code = &layout->code;
    for (uint32_t i = 0; i < piece->length; i += 2)
        thumb_half(code, *(const uint16_t *)(piece->bytes + i));
    uint32_t start = code->size;
    if (piece->kind == PIECE_CALL) {
        write_call(layout, piece->condition, piece->number);
    } else if (piece->kind == PIECE_WORD) {
        thumb_align(code);
        relocate(layout, RELOCATE_DATA, WORD_SIZE);
        write_constant(layout, piece->constant);
    } else if (piece->kind == PIECE_TABLE) {
        const Node *end = piece->block->end;
        relocate(layout, RELOCATE_DATA, piece->size);
        for (int32_t i = 0; i < end->value; i++)
            thumb_half(code, (piece->block->to[end->cases[i]]->stretch->pieces.first->position - start) / 2);
    } else if (piece->kind != PIECE_PLAIN) {
        uint32_t checking = layout->emitter->backend->finish(code, piece, distance_of(piece), &layout->head);
        if (piece->kind == PIECE_PROLOGUE && layout->head.body != 0)
            layout->head.body = (COMPILED_REFUSAL_SIZE + checking) / 2;
        while (code->size < start + piece->size)
            thumb_half(code, THUMB_NOP);
    }
}

static void write_inlined(Layout *layout) {
    Emitter *emitter = layout->emitter;
    Constant *oldest = NULL;
    for (Constant *next; emitter->inlined != NULL; oldest = emitter->inlined, emitter->inlined = next) {
        next = emitter->inlined->next;
        emitter->inlined->next = oldest;
    }
    for (const Constant *each = oldest; each != NULL; each = each->next) {
        if (each->node != NULL) {
            write_constant(layout, each->node);
            thumb_word(&layout->code, 0);
        } else {
            write_method(layout, each->activation->method);
            thumb_wide(&layout->code, each->activation->call, each->activation->caller->index);
        }
    }
}

static uint8_t *write_sites(uint8_t *at, const Piece *piece) {
    for (uint32_t last = 0; piece != NULL; piece = piece->next) {
        if (piece->site == NULL)
            continue;
        uint32_t end = piece->position + piece->length + piece->size, size = sites_size(piece->site);
        at = (uint8_t *)memmove(code_put_number(at, (end - last) / 2), piece->site, size) + size;
        last = end;
    }
    return at + 1;
}

void layout_write(Emitter *emitter, Piece *first, CompiledCode head, Compilation *result) {
    Graph *graph = emitter->graph;
    Layout layout = {emitter, head, .result = result};
    uint32_t size = measure(&layout, first);
    if (size > LONGEST_CODE || (size > LONGEST_WITHOUT_CALLS && !OPTION(graph->options, has_thumb_2) &&
                                !(head.saved & COMPILED_SAVES_RETURN)))
        graph_give_up(graph);
    uint32_t relocations = 2 + emitter->inlined_count,
             capacity = size + emitter->inlined_count * sizeof(Inlined) + 3 * WORD_SIZE;
    for (const Piece *piece = first; piece != NULL; piece = piece->next) {
        relocations += piece->kind >= PIECE_CALL ? 1 + (piece->kind == PIECE_WORD) : 0;
        capacity += piece->site != NULL ? 3 + sites_size(piece->site) : 0;
    }
    *result = (Compilation){graph_allocate(graph, capacity),
                            .relocations = graph_allocate(graph, relocations * sizeof(Relocation))};
    layout.code = (Thumb){result->bytes, 0, capacity};
    write_method(&layout, graph->root->method);
    layout.code.size = sizeof head;
    if (head.body != 0) {
        thumb_move(&layout.code, R12, LR);
        write_call(&layout, RELOCATE_ROUTINE, ROUTINE_CALL_AGAIN);
    }
    for (const Piece *piece = first; piece != NULL; piece = piece->next)
        write_piece(&layout, piece);
    /* The chip may put a call at any site, the last one too. */
    if (OPTION(graph->options, is_just_in_time))
        thumb_wide(&layout.code, THUMB_NOP, THUMB_NOP);
    thumb_align(&layout.code);
    layout.head.tables = (uint16_t)(layout.code.size / WORD_SIZE);
    layout.head.inlined_count = (uint16_t)emitter->inlined_count;
    write_inlined(&layout);
    *(CompiledCode *)result->bytes = layout.head;
    result->size =
        (uint32_t)(write_sites(result->bytes + layout.code.size, first) - result->bytes + WORD_SIZE - 1) &
        -WORD_SIZE;
}
