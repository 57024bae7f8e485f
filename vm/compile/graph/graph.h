/*
 * A unit of code in static single assignment form. Every value is one word, so a long is two nodes. Java's
 * checks, type tests and dispatch are spelled out in loads, comparisons and calls, and a back end knows none
 * of them.
 *
 * The blocks are listed so that each follows all that lead to it, but for a loop's one backward jump. A block
 * that a branch leads to has no other way in, so only a JUMP ever meets a phi.
 *
 * All memory is scratch. When it runs out, graph_give_up leaves the compiler, so nothing here returns NULL
 * for it. Copies are made by memmove, since the chip's memcpy goes byte by byte.
 */
#pragma once

#include "vm/compile/graph/options.h"
#include "vm/compile/thumb/thumb.h"
#include "vm/model/classfile.h"

#include <setjmp.h>

typedef enum {
    IR_CONSTANT,  /* `value`, or with a ConstantKind in `detail` an operand's pointer. It is in no block. */
    IR_VM,        /* The address of `vm`. Nor is this. */
    IR_PARAMETER, /* The word of the arguments that `value` counts. */
    IR_PHI,       /* An input for each way into its block. */
    IR_HIGH,      /* The second word of its input's result. It follows that input at once. */
    /* On two words. A shift's distance is below 32. ROTATE is to the right. */
    IR_ADD,
    IR_MUL,
    IR_AND,
    IR_OR,
    IR_XOR,
    IR_SUB,
    IR_SHL,
    IR_USHR,
    IR_SHR,
    IR_ROTATE,
    IR_DIV,    /* It does not trap. Only Thumb-2 has it. */
    IR_EXTEND, /* By the Widening in `detail`. */
    IR_SELECT, /* The third input if the first two meet the Condition in `detail`, and otherwise the fourth.
                */
    /* On two longs, low words first. */
    IR_WIDE_ADD,
    IR_WIDE_SUB,
    IR_WIDE_MUL, /* Of two words, signed if `detail` is set, plus a long if there are four inputs. Only
                    Thumb-2. */
    IR_FLOAT,    /* The FloatOperation in `detail`, on the FPU. */
    IR_DOUBLE,   /* Likewise, on pairs of words. */
    /* Only selection makes these, and the middle three only for Thumb-2. */
    IR_AND_NOT,
    IR_REVERSE_SUB,
    IR_MUL_ADD, /* The product of the first two, plus the third. */
    IR_MUL_SUB, /* The third less that product. */
    IR_BITS,    /* `detail` bits of the input, from bit `value` up. */
    /* By the Transfer in `detail`, at a base plus `value`, and plus an index shifted left by `shift`. */
    IR_LOAD,  /* The base, and maybe the index. */
    IR_STORE, /* The same, and last what is stored. */
    IR_CHECK, /* If its two operands meet the Condition in `detail`, it calls the Routine in `value`. */
    IR_CALL,  /* A CallKind is in `detail`. */
    /* Each of these ends a block. */
    IR_JUMP,
    IR_IF,     /* To the first successor if its words, longs or reals meet the Condition in `detail`. */
    IR_SWITCH, /* To the successor that `cases` has for its input, which is below `value`. */
    IR_RETURN,
    IR_TRAP, /* Calls the Routine in `value`, which never returns. */
} Operation;

/* The last two are a class's state, and a native's C function. */
typedef enum { CONSTANT_NUMBER, CONSTANT_POINTER, CONSTANT_STATE, CONSTANT_FUNCTION } ConstantKind;

typedef enum {
    CALL_METHOD,  /* `value` is the method's operand. */
    CALL_ROUTINE, /* `value` is the Routine. With NODE_PASSES_METHOD, the last operand goes in r12. */
    CALL_ENTRY,   /* The last operand is the address. */
    CALL_LEAF,    /* `value` is the operand of a native, whose C function is called as it is. */
} CallKind;

typedef enum {
    FLOAT_ADD,
    FLOAT_SUB,
    FLOAT_MUL,
    FLOAT_DIV,
    FLOAT_COMPARE,
    FLOAT_FROM_INT,
    FLOAT_TO_INT,
    FLOAT_NEGATE,
    FLOAT_ABSOLUTE,
    FLOAT_ROOT,
} FloatOperation;

/*
 * Register code does not say whether a word that it loads is a reference, so that is learned from how the
 * word is used and from the maps. One that stays unknown must not be made to outlast a place where objects
 * move.
 */
typedef enum { KIND_UNKNOWN, KIND_NUMBER, KIND_REFERENCE } Kind;

enum {
    NODE_PURE = 1, /* It has no effect, and its result depends on its inputs alone. */
    NODE_NOT_NULL = 2,
    NODE_EXACT = 4,       /* Its `class` is the object's very class, and no mere supertype. */
    NODE_UNHASHED = 8,    /* The object's header is just its class. */
    NODE_IS_ELEMENT = 16, /* A load or a store in an array. */
    NODE_FLOATING = MAY_HAVE_FLOAT_UNIT * 32, /* It is best kept in the FPU. Of an IF: it compares reals. */
    NODE_STABLE = 64,      /* A load or a store of a field that only its constructor writes. */
    NODE_ORDERED = 128,    /* A load or a store that happens exactly as written. */
    NODE_TESTS_BITS = 256, /* An IF or a CHECK compares the AND of its operands with zero. */
    NODE_PASSES_METHOD = 512,
    NODE_REFERENCE_STORE = 1024,
    NODE_IS_LENGTH = 2048, /* Of an array. */
    NODE_IS_STATIC = 8192,
    NODE_MARKED = 4096, /* For one pass's own use. */
};

/* Loads and stores can meet only if their masks of these do. */
enum {
    ALIAS_BYTES = 1, /* Elements of arrays. */
    ALIAS_SHORTS = 2,
    ALIAS_WORDS = 4,
    ALIAS_REFERENCES = 8,
    ALIAS_ARRAYS = 15,
    ALIAS_FIRST_STATIC = 4, /* The numbers of bits. */
    ALIAS_FIRST_FIELD = 12,
};

#define ALIAS_ALL UINT32_MAX

static inline uint32_t alias_of_field(uint32_t offset) {
    return 1U << (ALIAS_FIRST_FIELD + offset / WORD_SIZE % (32 - ALIAS_FIRST_FIELD));
}

enum { LONGEST_ARRAY = 1 << 28 };

/* The unit's method, or one that is inlined into it. It has the slots that its frame would have. */
struct Activation {
    Activation *caller;
    const Method *method;
    uint16_t base; /* Its first slot, in the outermost frame. */
    uint16_t call; /* The offset of the call in its caller. */
    uint16_t depth;
    uint16_t index; /* One more than its place among the unit's Inlined, once it has one. */
};

/* Where a node may call out. The node's inputs beyond its operands are what the site records. */
typedef struct {
    Activation *activation;
    uint16_t offset;
    uint8_t flags; /* SITE_COVERED and SITE_AFTER. */
    uint16_t
        slot_count; /* Of all its activations' frames, if the interpreter can take over here. Or else 0. */
    const uint16_t *slots; /* For each recorded input, as machine.h counts them. */
} NodeSite;

typedef struct Block Block;
typedef struct Loop Loop;

/* Holds of a node wherever its block dominates, or after its check. */
typedef struct Fact {
    struct Fact *next;
    const Block *block;
    const Node *check;

    union {
        Node *other;        /* The node meets the condition with this one. */
        const Class *class; /* With FACT_INSTANCE or FACT_EXACT: it is null, or of this class. */
    };

    uint8_t condition;
} Fact;

enum { FACT_INSTANCE = ALWAYS + 1, FACT_EXACT };

typedef struct {
    int32_t low, high;
} Range;

/* The narrowest that holds both. */
static ALWAYS_INLINE Range range_join(Range one, Range other) {
    return (Range){one.low < other.low ? one.low : other.low, one.high > other.high ? one.high : other.high};
}

typedef struct Use {
    struct Use *next;
    uint32_t position;
} Use;

struct Node {
    uint8_t operation;
    uint8_t detail;
    uint8_t shift; /* Of the second operand, from thumb_shifted. Of a pointer constant: bytes to add. */
    uint8_t kind;
    uint16_t flags;
    uint16_t uses; /* Since the last sweep. It stops at UINT16_MAX. */
    uint16_t operands;
    uint16_t count; /* Of inputs. */
    int32_t value;
    Node **inputs;
    Node *next;
    Block *block;
    uint32_t position; /* It rises through a block. */
    uint32_t alias;    /* What a load reads, or what anything else may write. */

    union {
        NodeSite *site;
        Node *guard;           /* Of a load: the check without which it may not be made. */
        const uint16_t *cases; /* Of a switch. */
    };

    union {
        /* Until the graph is final. */
        struct {
            Range range; /* For a reference, of the array's length. */
            Node *same;  /* What has replaced it. */
            Node *chain; /* Of its bucket. */
            Fact *facts;
            const Class *class;
        };

        /* While code is generated. */
        struct {
            Use *next_use;
            Node *phi;          /* One that it is an input of. */
            uint32_t end;       /* It is dead after this position, on every path. */
            uint32_t last_read; /* Its last position in the present block, or in an earlier one. */
            uint16_t index;     /* One more than its bit, if it outlasts its block. */
            uint16_t slot;      /* One more than its word in the frame, once it has one. */
            uint16_t weight;
            uint8_t holder;
            uint8_t hint;
        };
    };
};

struct Block {
    Node *phis;
    Node *first;
    Node **tail;
    Node *end;
    Block *next;
    Block *dominator;
    Loop *loop; /* The innermost. */
    Block **from;
    Block **to;
    uint16_t from_count;
    uint16_t to_count;
    uint16_t number; /* It rises along the list. */
    bool is_cold;
    bool is_marked;          /* For one pass's own use. */
    struct Stretch *stretch; /* For vm/compile/emit. */
};

/* A load or a store whose value is still in memory. Lists share their tails. */
typedef struct Available {
    const struct Available *next;
    const Node *access;
    Node *value;
} Available;

/* Its header has two ways in: from the preheader, and from the latch. Its blocks lie together. */
struct Loop {
    Loop *next; /* Inner loops come before those around them. */
    Loop *outer;
    Block *header;
    Block *last;
    Node *poll; /* It has the interpreter's state at the top. It is pure once the loop needs none. */
    const Available *available; /* In the preheader. */
    uint32_t writes;
    uint16_t depth;
    bool has_inner;
    bool moves_objects;
};

enum { GRAPH_BUCKETS = 64 };

struct Graph {
    const CompileOptions *options;
    Activation *root;
    Block *first;
    Block *last;
    Block *block; /* Where new nodes go. */
    Loop *loops;
    Node *vm;
    uint32_t node_count;
    uint32_t block_count;
    uint32_t
        interpreter_room; /* The most bytes that frames and records take, should the interpreter take over. */
    bool leaves_normally; /* The interpreter may go on for it where no throw is certain. */
    uint8_t *chunk;       /* It is handed out from its end. */
    size_t chunk_left;
    Node *buckets[GRAPH_BUCKETS];
    jmp_buf giving_up;
};

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared.
#define EACH_BLOCK(each, graph) for (Block *each = (graph)->first; each != NULL; each = each->next)
#define EACH_NODE(each, list) for (Node *each = (list); each != NULL; each = each->next)
#define EACH_BLOCK_IN(each, loop) \
    for (Block *each = (loop)->header; each != (loop)->last->next; each = each->next)
// NOLINTEND(bugprone-macro-parentheses)

_Noreturn void graph_give_up(Graph *graph);

/* Zeroed. */
void *graph_allocate(Graph *graph, size_t size);

/* Its inputs are operands, and it is in no block yet. `inputs` may be NULL, to be filled in. */
Node *graph_node(Graph *graph, Operation operation, uint32_t count, Node *const *inputs);

/* Puts the node last in the present block, before its end. */
Node *graph_append(Graph *graph, Node *node);

/* An equal pure node that dominates the present block; or else the model itself, or with `copies` a copy of
 * it, appended. */
Node *graph_share(Graph *graph, Node *model, bool copies);

Node *graph_constant(Graph *graph, ConstantKind kind, int32_t value);

static ALWAYS_INLINE Node *graph_number(Graph *graph, int32_t value) {
    return graph_constant(graph, CONSTANT_NUMBER, value);
}

/* A block that `from` leads to, or with NULL that nothing does yet. It joins the list when it is begun. */
Block *graph_block(Graph *graph, Block *from);
void graph_begin(Graph *graph, Block *block);

/* Ends a block, with room for its successors. */
Node *graph_end(Graph *graph, Block *block, Node *end, uint32_t to_count);

/* Ends `from` with a jump, and makes it the next way into `to`, whose list has room. */
void graph_jump(Block *from, Block *to);

/* What uses the node will use the other, which learns all that was known of it. */
void graph_replace(Node *node, Node *other);

/* Removes needless phis, and what nothing uses. Afterwards inputs are resolved, and uses are counted. */
void graph_sweep(Graph *graph);

/* loops.c: finds each loop's blocks, and puts them together. A loop that never goes round is dropped. */
void loops_arrange(Graph *graph);

/* Works out the loop's `writes` and `moves_objects`, without its own poll. */
void loops_summarize(Loop *loop);

static ALWAYS_INLINE Node *node_resolve(Node *node) {
    while (node->same != NULL)
        node = node->same;
    return node;
}

static ALWAYS_INLINE Node *node_input(const Node *node, uint32_t index) {
    return node_resolve(node->inputs[index]);
}

static ALWAYS_INLINE bool node_is_number(const Node *node) {
    return node->operation == IR_CONSTANT && node->detail == CONSTANT_NUMBER;
}

static ALWAYS_INLINE bool node_is(const Node *node, int32_t number) {
    return node_is_number(node) && node->value == number;
}

/* Of the word itself, which for a reference `range` is not. */
static ALWAYS_INLINE Range node_range(const Node *node) {
    bool is_object = node->kind == KIND_REFERENCE || (node->operation == IR_CONSTANT && node->detail != 0);
    return is_object ? (Range){INT32_MIN, INT32_MAX} : node->range;
}

/* Whether it is the operation, with a number for its second input. */
static ALWAYS_INLINE bool node_has_number(const Node *node, Operation operation) {
    return node->operation == operation && node_is_number(node->inputs[1]);
}

static ALWAYS_INLINE bool node_calls(const Node *node, Routine routine) {
    return node->operation == IR_CALL && node->detail == CALL_ROUTINE && node->value == (int32_t)routine;
}

/* The second word of the node's result, if anything uses that. */
static inline Node *node_high(const Node *node) {
    return node->next != NULL && node->next->operation == IR_HIGH ? node->next : NULL;
}

/* Whether it is a check whose routine comes back. */
static ALWAYS_INLINE bool node_resumes(const Node *node) {
    return node->operation == IR_CHECK && (node->value == ROUTINE_POLL || node->value == ROUTINE_INITIALIZE);
}

/* Whether the collector may run within it, and the code then go on. */
static ALWAYS_INLINE bool node_moves_objects(const Node *node) {
    return node_resumes(node) ||
           (node->operation == IR_CALL && node->site != NULL && !node_calls(node, ROUTINE_CHECK_STORE) &&
            !node_calls(node, ROUTINE_UNLOCK));
}

static ALWAYS_INLINE bool block_dominates(const Block *dominator, const Block *block) {
    while (block->number > dominator->number)
        block = block->dominator;
    return block == dominator;
}

static ALWAYS_INLINE bool loop_has_block(const Loop *loop, const Block *block) {
    return block->number >= loop->header->number && block->number <= loop->last->number;
}

static ALWAYS_INLINE bool loop_has(const Loop *loop, const Node *node) {
    return node->block != NULL && loop_has_block(loop, node->block);
}

static inline Block *loop_preheader(const Loop *loop) {
    return loop->header->from[0];
}

static inline Block *loop_latch(const Loop *loop) {
    return loop->header->from[1];
}

/* Which of the ways into its one successor the block is. */
static inline uint32_t block_way(const Block *block) {
    uint32_t way = 0;
    while (block->to[0]->from[way] != block)
        way++;
    return way;
}

/* The condition that holds with the operands the other way round. Not for reals. */
Condition condition_mirror(Condition condition);
