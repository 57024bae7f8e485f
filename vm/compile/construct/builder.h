/*
 * What the parts of vm/compile/construct share.
 *
 * The builder runs the register code on nodes in place of values. It follows one path at a time, in the order
 * of the code, and the others wait as edges at the steps that they lead to. What is rare or bound to throw it
 * leaves to the interpreter, through a site that says what each live slot holds.
 */
#pragma once

#include "vm/compile/construct/flow.h"
#include "vm/compile/graph/available.h"
#include "vm/compile/graph/facts.h"
#include "vm/compile/graph/fold.h"

/* A path that waits. Its block has no end yet. */
typedef struct Edge {
    struct Edge *next;
    Block *block;
    const Available *available;
    Node *slots[];
} Edge;

/* A loop whose backward jumps are still being gathered. */
typedef struct OpenLoop {
    struct OpenLoop *next;
    Step *top;
    Loop *loop;
    Edge *entry; /* With its phis. */
    Edge *back;
} OpenLoop;

/* A call whose receiver is tested for one class after another. */
typedef struct {
    Prediction prediction;
    uint32_t next;
    bool is_guarded;
    Edge *rest; /* The path of the receivers that no test has taken yet. */
} Dispatch;

typedef struct Frame {
    Activation activation;
    Flow flow;
    struct Frame *read_before;
    Step *step;
    Step *restart; /* The first step behind the present one that has an edge waiting. */
    OpenLoop *loops;
    Dispatch *dispatch;
    SiteCursor sites;
    uint32_t top;        /* The slots of this frame and of its callers lie below this. */
    uint32_t loop_depth; /* Of its call. */
    bool is_covered;     /* Some caller has a handler for it. */
} Frame;

typedef struct Initialized {
    struct Initialized *next;
    int32_t class;
    const Block *block;
} Initialized;

typedef struct {
    Graph *graph;
    const CompileOptions *options;
    Frame *frame;
    Node **slots; /* From the outermost frame's first. */
    Node **own;   /* From the present frame's. */
    uint32_t capacity;
    uint16_t *listed; /* Room for the numbers of the slots that a site records. */
    const Available *available;
    Initialized *initialized;
    Frame *last_read;         /* Of the callees that were considered for inlining. */
    const Step *first, *last; /* The outermost method's part that is being compiled. */
    bool is_reachable;
} Builder;

static inline Frame *frame_caller(const Frame *frame) {
    return (Frame *)frame->activation.caller;
}

static ALWAYS_INLINE Point builder_here(const Builder *builder) {
    return point_at_end(builder->graph->block);
}

static ALWAYS_INLINE Pair builder_pair(const Builder *builder, int32_t slot) {
    return (Pair){builder->own[slot], builder->own[slot + 1]};
}

static ALWAYS_INLINE void builder_set_pair(const Builder *builder, int32_t slot, Pair pair) {
    builder->own[slot] = pair.low;
    builder->own[slot + 1] = pair.high;
}

static ALWAYS_INLINE Node *node_as_reference(Node *node) {
    if (node->operation != IR_CONSTANT)
        node->kind = KIND_REFERENCE;
    return node;
}

/* What only the linker is asked costs the chip nothing. */
#if defined(SERVES_EVERY_CORE)
#define ASK_LINKER(builder, question, otherwise, ...) \
    ((builder)->options->question != NULL \
         ? (builder)->options->question((builder)->options->context, __VA_ARGS__) \
         : (otherwise))
#else
#define ASK_LINKER(builder, question, otherwise, ...) ((void)(builder), (otherwise))
#endif

#define ASK_OF_STEP(builder, question, otherwise) \
    ASK_LINKER(builder, question, otherwise, (builder)->frame->flow.method, \
               flow_instruction(&(builder)->frame->flow, (builder)->frame->step))

static inline Verdict builder_verdict(const Builder *builder) {
    return ASK_OF_STEP(builder, judge, VERDICT_OPEN);
}

/* builder.c */

/* Makes the frame, whose flow has been read, the present one. Its arguments are in their slots. */
void builder_enter(Builder *builder, Frame *frame, uint32_t base, uint32_t arguments);

/* Asks the options what is known of a node that the present instruction makes. */
Node *builder_describe(Builder *builder, Node *node);

/* paths.c */

/* The present path, as an edge that goes on in the block. */
Edge *paths_copy(Builder *builder, Block *block);

/* The same in its own block, after which nothing is reachable. NULL if nothing was. */
Edge *paths_leave(Builder *builder);
void paths_resume(Builder *builder, const Edge *edge);

/* Joins the edges with the present path, if that is reachable. Slots that are dead at `step`, unless that is
 * NULL, get no phis. */
void paths_join(Builder *builder, Edge *edges, const Step *step);

/* Ends the block with a branch, and goes on where it is not taken. Returns the block where it is. */
Block *paths_split(Builder *builder, Node *branch);

/* The same for two words, as an edge. It is NULL if the condition cannot hold, and if it must, nothing else
 * is reachable. */
Edge *paths_fork(Builder *builder, Condition condition, Node *left, Node *right);

/* Leaves the edge, which may be NULL, at a step of the present frame, or as far beyond as it is sure to go.
 */
void paths_go(Builder *builder, Edge *edge, Step *step);

void paths_open_loop(Builder *builder, Step *top);
void paths_close_loops(Builder *builder);

/* branches.c */

void branches_build(Builder *builder, Step *step);

/* Where a step that only jumps or returns leads an edge, or NULL if that is not sure. It may change the
 * frame. */
Step *branches_foresee(Builder *builder, Edge *edge, Frame **frame, const Step *step);

/* sites.c */

/* Which slots a site records. */
typedef enum {
    STATE_THROWS,  /* Those that handlers need. */
    STATE_RESUMES, /* The same, or all that are live if the code may be dropped meanwhile. */
    STATE_DOOMED,  /* The present frame's, and what its callers' handlers need. */
    STATE_EXITS,   /* All. */
} StateKind;

/* A node at a step of the present frame. `inputs` has its operands and then its details. It is in no block
 * yet. */
Node *sites_node(Builder *builder, Operation operation, const Step *step, StateKind state, uint32_t operands,
                 uint32_t details, Node *const *inputs);

/* Throws by the routine if the first two inputs meet the condition. Returns the check, or NULL if none is
 * needed. */
Node *sites_check(Builder *builder, Condition condition, Routine routine, uint32_t details,
                  Node *const *inputs);

/* Likewise leaves the rest to the interpreter, from the step. */
Node *sites_exit_if(Builder *builder, Condition condition, Node *left, Node *right, const Step *step,
                    Routine routine);
void sites_exit(Builder *builder, const Step *step, Routine routine);

/* Whether the present instruction may exit by ROUTINE_MISGUESSED when what is likely does not hold. */
bool sites_may_guess(const Builder *builder);

/* Returns the object. */
Node *sites_not_null(Builder *builder, Node *object);

/* Appends a call of the present instruction that may collect, throw, and write to `writes`. */
Node *sites_call(Builder *builder, CallKind kind, int32_t target, uint32_t writes, uint32_t count,
                 Node *const *arguments);

/* Learns from the step's map which slots hold references. */
void sites_read_map(Builder *builder, const Step *step);

/* The families of instructions. */

void numbers_build(Builder *builder, const Step *step);
void longs_build(Builder *builder, const Step *step);
void reals_build(Builder *builder, const Step *step);
void storage_build(Builder *builder, const Step *step);
void objects_build(Builder *builder, const Step *step);
void calls_build(Builder *builder, Step *step);

/* Goes on with the present step's call, once a callee that was inlined into it has been built. */
void calls_continue(Builder *builder);

/* Whether the long is just its low word, with its sign. */
bool longs_is_widened(Pair pair);

/* A call of a C function on numbers. */
Pair numbers_routine(Builder *builder, Routine routine, uint32_t count, Node *const *arguments);

/* A branch on the result of comparing reals with a number, on the FPU. NULL if it is no such thing. */
Node *reals_branch(Builder *builder, Condition condition, const Node *left, const Node *right);

/* Of an object that is not null. */
Node *objects_header(Builder *builder, Node *object);
Node *objects_class(Builder *builder, Node *object);
/* A word that equals the class just if the object is of that very class. */
Node *objects_class_to_match(Builder *builder, Node *object, const Class *class);
Node *objects_constant(Builder *builder, const Class *class);
