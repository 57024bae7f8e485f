/*
 * What the parts of vm/compile/emit share, and what they offer a back end.
 *
 * One walk over the blocks gives values registers and writes their instructions. A value is stored in the
 * frame only when it loses its register, and the one that is next needed latest loses first. Where paths
 * join, the registers are settled once all of them have arrived, and each path then gets the moves that it
 * needs. The code is kept in pieces, each ending in something whose size or target is known only when all is
 * laid out.
 */
#pragma once

#include "vm/compile/emit/emit.h"

#define STACK R7
#define VM R8

enum {
    LOW_REGISTERS = 0x7F,
    ARGUMENT_REGISTERS = 0xF,
    KEPT_REGISTERS = 1 << R4 | 1 << R5 | 1 << R6 | 1 << R9 | 1 << R10 | 1 << R11,
    CORE_REGISTERS = 0xFFFF,
};

#define FLOAT_REGISTERS (MAY_HAVE_FLOAT_UNIT * ((1U << REGISTER_COUNT) - (1U << S0)))

/* A register; or from FRAME_WORDS up, a word of the frame. */
typedef uint32_t Location;

enum { FRAME_WORDS = REGISTER_COUNT, NOWHERE = -1 };

static inline int32_t location_offset(Location location) {
    return (int32_t)(location - FRAME_WORDS) * WORD_SIZE;
}

/* The flags meet the condition; or if there is a register, that is zero for EQ and not zero for NE. */
typedef struct {
    Condition condition;
    Register tested;
} Test;

typedef enum {
    PIECE_PLAIN,
    PIECE_BRANCH, /* By `condition` and `holder` as a Test, to `block`, or once that is placed to `target`. */
    PIECE_RESUME, /* A branch to the end of `target`. */
    PIECE_LITERAL, /* Loads `constant` into `holder`, from the word `target` once that is placed. */
    /* These three depend on the frame. */
    PIECE_PROLOGUE, /* No register from `number` up has an argument. */
    PIECE_EPILOGUE,
    PIECE_INCOMING, /* Loads `holder` with the word of the caller's frame that `number` counts. */
    PIECE_CALL,     /* A BL, with a RelocationKind in `condition` and its target in `number`. */
    PIECE_TABLE, /* For the switch that ends `block`: half-words, each the half-words from here to a case. */
    PIECE_WORD,  /* `constant`, at a multiple of four. */
} PieceKind;

typedef struct Piece {
    struct Piece *next;
    const uint8_t *bytes;
    uint8_t length; /* Of those, which come first. */
    uint8_t kind;
    uint8_t condition;
    uint8_t holder;
    uint32_t size; /* Of its ending. */
    uint32_t position;

    union {
        Block *block;
        const Node *constant;
        uint32_t number;
        struct Piece
            *last_of_stub; /* For a branch to a stub that has yet to be placed, which starts at `target`. */
    };

    struct Piece *target;
    const uint8_t *site; /* From its flags on, if its end is one. */
    bool ends_flow;
    bool has_stub;
    bool polls; /* Of a prologue: its check of the stack must notice signals too. */
} Piece;

typedef struct {
    Piece *first, *last;
} Pieces;

/* What the registers hold. A live value that none holds is in the frame, or is a constant. */
typedef struct {
    uint32_t occupied;
    uint32_t stored; /* Those whose values are in the frame too. */
    Node *values[REGISTER_COUNT];
} Registers;

typedef struct Stretch {
    Pieces pieces;
    uint32_t *live; /* At its start, without its phis. */
    uint32_t start, end;
    Registers *at_start; /* Only where paths join. */
    Registers *at_end;
} Stretch;

typedef struct Stub {
    struct Stub *next;
    Piece *piece;
} Stub;

typedef struct Constant {
    struct Constant *next;
    const Node *node;             /* A constant that a site names, or */
    const Activation *activation; /* a method that one lies in. */
} Constant;

typedef struct {
    Graph *graph;
    const struct Backend *backend;
    uint32_t allowed; /* The registers that may hold values. */

    uint32_t words;       /* Of a set of values. */
    Use *calls;           /* Those that are not cold, from the next one on. */
    uint32_t *floating;   /* The set of those that are best kept in the FPU. */
    uint32_t *live_after; /* The present block. */

    Block *block;
    Node *node;
    uint32_t position;
    Registers now;
    uint32_t locked;  /* What the present node needs. */
    uint32_t changed; /* Ever, and so lr once there is a call. */

    struct Move *moves;
    uint32_t move_capacity;
    Node spare; /* Stands for the word of the frame that a cycle of moves may need. */

    Node **spilled; /* The values that have a word of the frame. */
    uint32_t spilled_count;
    uint32_t *busy_until; /* For each word of the frame. */
    uint32_t frame_words;
    uint32_t outgoing;
    uint32_t incoming;
    uint32_t callee_room;
    uint32_t writes;

    Thumb code;
    uint32_t piece_start;
    Pieces *pieces;
    Stub *stubs;       /* The newest first. */
    Constant *inlined; /* Likewise. */
    uint32_t inlined_count;
    uint8_t *site_bytes; /* Where a site is put together. */
    uint32_t site_capacity;
} Emitter;

/*
 * A core's instructions. Whatever a function here emits, with the loads and stores that getting registers
 * takes, fits EMIT_ROOM. No flags are live between nodes.
 */
typedef struct Backend {
    uint32_t registers; /* Of the core, for values. */
    /* More, that can only be compared, added and moved. They get what a loop's top has no others for. */
    uint32_t lesser_registers;
    /* Whether the node's operand, which is a number, needs no register. */
    bool (*takes_number)(const Node *user, uint32_t index);
    /* From IR_ADD to IR_STORE. */
    void (*operate)(Emitter *emitter, Node *node);
    /* For an IF or a CHECK. It releases nothing. */
    Test (*compare)(Emitter *emitter, const Node *node);
    /* These two keep every register but lr, and the first keeps that too unless both are in the frame. */
    void (*move)(Emitter *emitter, Location to, Location from);
    void (*constant)(Emitter *emitter, Location to, const Node *constant);
    /* What comes before a PIECE_TABLE. */
    void (*jump_by_table)(Emitter *emitter, Node *index);
    /*
     * The ending of a piece from PIECE_BRANCH to PIECE_INCOMING, in the shortest form that reaches `distance`
     * from its start. A prologue checks the stack if head->body is set, and returns the size of that part.
     */
    uint32_t (*finish)(Thumb *code, const Piece *piece, int32_t distance, const CompiledCode *head);
} Backend;

enum { EMIT_ROOM = 96 };

/* The registers of CompiledCode.saved. */
static inline uint32_t emit_saved_registers(const CompiledCode *head) {
    return (head->saved & 7U) << R4 | (head->saved >> 3 & 7U) << R9 | (head->saved >> 6 & 1U) << LR;
}

/* lr, for use between two calls of the functions below. */
static inline Register emit_scratch(Emitter *emitter) {
    emitter->changed |= 1U << LR;
    return LR;
}

static ALWAYS_INLINE Register lowest_register(uint32_t registers) {
    return (Register)__builtin_ctz(registers);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared.
#define EACH_REGISTER(each, mask) \
    for (uint32_t rest_##each = (mask), each; \
         rest_##each != 0 && (each = lowest_register(rest_##each), true); rest_##each &= rest_##each - 1)
// NOLINTEND(bugprone-macro-parentheses)

/* liveness.c */

void liveness_analyze(Emitter *emitter);

/* Notes what the block reads, and what outlasts it. */
void liveness_enter(Emitter *emitter, Block *block);

static ALWAYS_INLINE bool liveness_has(const uint32_t *set, const Node *value) {
    uint32_t bit = value->index - 1U;
    return value->index != 0 && set[bit / 32] >> bit % 32 & 1;
}

/* Whether anything needs the value after the present node. */
static ALWAYS_INLINE bool liveness_outlasts(const Emitter *emitter, const Node *value) {
    return value->operation == IR_CONSTANT
               ? value->end > emitter->position
               : value->last_read > emitter->position || liveness_has(emitter->live_after, value);
}

/* In positions, to its next use in code that is not cold. It is FAR or more if that is beyond the present
 * loop. */
uint32_t liveness_distance(const Emitter *emitter, Node *value);

enum { FAR = 1 << 20 };

bool liveness_crosses_call(Emitter *emitter, const Node *value);

/* Whether an operand takes a register, which a constant may not. */
bool liveness_needs_register(const Emitter *emitter, const Node *user, uint32_t index);

/* registers.c. A register that these return is locked until the node ends. Stores and moves between core
 * registers keep the flags, and loading a constant may not. */

/* Brings the value into one of the registers. */
Register registers_use(Emitter *emitter, Node *value, uint32_t among);
Register registers_temporary(Emitter *emitter, uint32_t among);

/* Frees and unlocks the registers of the inputs that the present node is the last to need. */
void registers_release(Emitter *emitter);

/* A register for a result, which is `preferred` if that is free and no other spares a move. */
Register registers_define(Emitter *emitter, Node *value, uint32_t among, Register preferred);

/* The one of the free registers that suits the value best. */
Register registers_choose(Emitter *emitter, const Node *value, uint32_t free, Register preferred);

void registers_set(Emitter *emitter, Register holder, Node *value);
void registers_clear(Emitter *emitter, Register holder);

/* Its word of the frame, which it gets now if it has none. */
Location registers_home(Emitter *emitter, Node *value);

/* NOWHERE for a constant that no register holds. */
Location registers_find(Emitter *emitter, Node *value);

Registers *registers_save(Emitter *emitter);
void registers_restore(Emitter *emitter, const Registers *saved);

/* moves.c */

typedef struct Move {
    Location to;
    Location from; /* Or NOWHERE, for the constant. */
    const Node *constant;
} Move;

/* Moves that happen at once. */
typedef struct {
    Move *list;
    uint32_t count;
    uint32_t idle; /* Low registers that hold nothing afterwards, if the caller knows of any. */
} Moves;

/* With room for a move to each register, one from each, and `more`. The list lasts until the next is begun.
 */
Moves moves_begin(Emitter *emitter, uint32_t more);
void moves_add(Emitter *emitter, Moves *moves, Location to, Node *value);
void moves_make(Emitter *emitter, Moves *moves);

/* joins.c */

/* Settles the registers at the block's start, and ends the blocks that jump there. */
void joins_enter(Emitter *emitter, Block *block);

/* Ends the present block, which is a loop's latch. */
void joins_close_loop(Emitter *emitter);

/* headers.c: chooses what the registers hold at a loop's top, starting from what they do in its preheader. */
void headers_choose(Emitter *emitter, const Loop *loop);

/* calls.c */

void calls_emit(Emitter *emitter, Node *call);

/* A CHECK, or a TRAP. */
void calls_emit_trap(Emitter *emitter, Node *node);

/* sites.c */

/* The present node's site. Of a call, once the registers are as they will be during it. */
const uint8_t *sites_encode(Emitter *emitter, const Node *node, uint32_t argument_count);

/* With its flags and length. */
uint32_t sites_size(const uint8_t *site);

/* pieces.c */

/* What is emitted from now on joins these. */
void pieces_choose(Emitter *emitter, Pieces *pieces);
void pieces_make_room(Emitter *emitter);

/* Ends a piece with what has been emitted since the last. */
Piece *pieces_end(Emitter *emitter, PieceKind kind);
Piece *pieces_branch(Emitter *emitter, Test test, Block *target);
Piece *pieces_call(Emitter *emitter, RelocationKind kind, uint32_t target);
void pieces_literal(Emitter *emitter, Register to, const Node *constant);

/* order.c: joins the blocks' pieces, and puts stubs and literals among them. Returns the first. */
Piece *order_pieces(Graph *graph);

/* layout.c */
void layout_write(Emitter *emitter, Piece *first, CompiledCode head, Compilation *result);
