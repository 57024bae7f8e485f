/*
 * The code generator's state, shared by its parts. Private to vm/compile.
 *
 * It makes one pass over the nodes with a model of the machine: which slot each register holds, which slots
 * the frame lacks, and the facts known of each value. The first way to a jump's target fixes the model there,
 * and the other ways move registers to match. At a loop the model is chosen for the loop's sake, and its
 * facts are a guess; if a backward jump refutes them, the pass is made again with a weaker guess.
 */
#pragma once

#include "vm/compile/graph.h"
#include "vm/compile/thumb2/thumb.h"

#define FRAME R5
#define CALLS R7
#define VM R8

enum {
    LOW_REGISTERS = 1 << R0 | 1 << R1 | 1 << R2 | 1 << R3 | 1 << R4 | 1 << R6,
    ALL_REGISTERS = LOW_REGISTERS | 1 << R9 | 1 << R10 | 1 << R11,
    CLOBBERED_BY_C = 1 << R0 | 1 << R1 | 1 << R2 | 1 << R3,
    REGISTER_LIMIT = R11 + 1,
    LONGEST_ARRAY = 1 << 28,
};

/* What a register holds: one of these plus a slot, or plus an index into `constants`. */
enum {
    KEY_SLOT = 0,
    KEY_LENGTH =
        64,         /* Of the array in the slot, or 0 for null, so that a bounds check is a null check too. */
    KEY_DATA = 128, /* The address of its first element. */
    KEY_CONSTANT = 192,
    KEY_NONE = 255,
    KEY_INDEX_MASK = 63,
};

typedef struct Machine {
    SlotSet dirty;     /* Not in the frame. One that is in no register either is a constant. */
    SlotSet held;      /* At least the slots that some register has to do with. */
    uint32_t loop_top; /* In a loop's model, where backward jumps go. */
    uint8_t holders[REGISTER_LIMIT];
    uint8_t initialized; /* Bit n is set if the compiler's nth class is known to be. */
    bool is_rare;        /* The way here leads through a call that guards were to spare. */
    uint16_t occupied;   /* The registers that hold something. */
    Fact facts[];
} Machine;

typedef struct {
    int32_t value; /* The constant, or the slot. */
    bool is_constant;
    uint8_t holder; /* Set by registers_fetch. NO_REGISTER for a constant that no register holds. */
} Operand;

typedef struct {
    uint32_t value;
    bool is_pointer;
} Constant;

/* Positions in the cold code, which will follow the hot, have this bit. */
enum { COLD = 1 << 30 };

typedef struct {
    uint32_t position;
    uint32_t target; /* Unless `node` is set. */
    const Node *node;
    Node *short_source; /* If it is a 16-bit branch, the node that made it. */
    uint8_t condition;
    uint8_t tested;
} Fixup;

typedef struct {
    uint32_t user; /* The load that names it. */
    uint32_t word;
    uint32_t target;
    uint8_t kind;
    bool is_second; /* Of a pair that one instruction loads. */
} Literal;

/* The last shift by a constant, which may turn out to be half of a rotation. */
typedef struct {
    uint32_t start; /* Of its code. */
    uint32_t end;   /* 0 once a jump may arrive after it. */
    int32_t result;
    int32_t source;
    uint32_t shift; /* From thumb_shifted. */
} LastShift;

enum { MAX_LITERALS = 32, MAX_CONSTANTS = 32, MAX_CLASSES = 8 };

typedef struct {
    const CompileOptions *options;
    Graph graph;
    Node *node;
    const Node *loop; /* The innermost that has been entered, or NULL. */
    bool reachable;
    bool refuted;
    bool has_released; /* What the present node leaves dead. */
    bool failed;       /* Scratch memory ran out, or a switch is too long for its table. */

    Machine *machine;
    Machine *interpreted; /* With everything in the frame, and nothing known. */
    uint32_t machine_size;
    SlotSet related;    /* The slots that some fact has ever named. */
    uint32_t locked;    /* Registers that the present node needs. */
    uint32_t last_exit; /* The present node's, while the model has not changed; otherwise 0. */
    Constant constants[MAX_CONSTANTS];
    uint32_t constant_count;
    uint32_t classes[MAX_CLASSES]; /* Those that nodes initialize, and then zeros. */
    LastShift last_shift;
    uint32_t near_nodes; /* How far ahead a short branch is tried. */
    Register tested;     /* If set, the present jump is on this being zero or not, and not on the flags. */

    Thumb *code; /* One of the next two. */
    Thumb hot;
    Thumb cold;
    Thumb entries;
    uint32_t entry_count;
    uint32_t table_capacity; /* Of each of the next two, which count on past it. */
    Fixup *fixups;
    uint32_t fixup_count;
    Relocation *relocations;
    uint32_t relocation_count;
    Literal literals[MAX_LITERALS];
    uint32_t literal_count;
} Compiler;

/* assembler.c: branches, literals and relocations. */

uint32_t assembler_position(const Compiler *compiler);
void assembler_branch(Compiler *compiler, ThumbCondition condition, uint32_t target);

/* Whether the present node may jump there with a short branch, and so with `tested`. */
bool assembler_is_near(const Compiler *compiler, const Node *target);
void assembler_branch_to_node(Compiler *compiler, ThumbCondition condition, const Node *target);

/* Leaves room for a branch, which assembler_fill then makes lead to the place that it is called at. */
uint32_t assembler_reserve(Compiler *compiler);
void assembler_fill(Compiler *compiler, uint32_t reserved, ThumbCondition condition);

/* A short branch over code of the same node, which assembler_land then ends. */
uint32_t assembler_skip(Compiler *compiler, ThumbCondition condition);
uint32_t assembler_skip_if_zero(Compiler *compiler, bool is_zero, Register value);
void assembler_land(Compiler *compiler, uint32_t skip);

void assembler_call(Compiler *compiler, RelocationKind kind, uint32_t target);
void assembler_relocated_word(Compiler *compiler, RelocationKind kind, uint32_t target, uint32_t word);

/* Says, for debuggers, that the last bytes written are not instructions. */
void assembler_mark_data(Compiler *compiler, uint32_t size);

/* These keep the flags. */
void assembler_pointer(Compiler *compiler, Register to, uint32_t pointer);
void assembler_literal(Compiler *compiler, Register to, RelocationKind kind, uint32_t target);
void assembler_constant(Compiler *compiler, Register to, Constant constant);

/* Each loads r4 with a place in the register code of `caller`; the second also `to` with a method or its
 * target. */
void assembler_resume(Compiler *compiler, const Method *caller, uint32_t resume);
void assembler_call_words(Compiler *compiler, Register to, RelocationKind kind, uint32_t callee,
                          const Method *caller, uint32_t resume);

/* Places the waiting literals if their loads could soon not reach them, or if it is cheap to do here. */
void assembler_place_literals(Compiler *compiler, bool always);

/* Joins the sections. False if any of them overflowed. */
bool assembler_finish(Compiler *compiler, Compilation *result);

/* facts.c */

extern const Fact fact_unknown;

static inline Fact *fact_at(const Compiler *compiler, int32_t slot) {
    return &compiler->machine->facts[slot];
}

static inline bool fact_is_constant(const Fact *fact) {
    return fact->low == fact->high && !(fact->flags & FACT_ARRAY);
}

static inline bool fact_is_not_zero(const Fact *fact) {
    return fact->flags & FACT_NOT_ZERO || fact->low > 0 || fact->high < 0;
}

/* Anything, if the bounds are not those of an int. */
Fact fact_between(int64_t low, int64_t high);

/* Anything, if the length is -1. */
Fact fact_of_array(int32_t length);

/* As a number, so without what is known of an array. */
Fact fact_of(const Compiler *compiler, Operand operand);
Fact fact_of_operation(Opcode opcode, const Fact *left, const Fact *right);
void fact_merge(Fact *into, const Fact *other);
bool fact_implies(const Fact *known, const Fact *claimed);

/* Whether the index is known to lie within the array. */
bool facts_in_bounds(const Compiler *compiler, int32_t array, Operand index);
void facts_note_array(Compiler *compiler, int32_t array, int32_t least_length);
void facts_note_in_bounds(Compiler *compiler, int32_t array, Operand index);

/* For EQ, NE, LT or GE: 1 or 0 if the facts decide the comparison, and otherwise -1. */
int32_t facts_decide(const Compiler *compiler, ThumbCondition condition, Operand left, Operand right);
void facts_assume(Compiler *compiler, ThumbCondition condition, Operand left, Operand right);

/* Replaces the slot's facts, and forgets those of others that named it. */
void facts_assign(Compiler *compiler, int32_t slot, Fact fact);

/* registers.c. What these emit keeps the flags. */

/* A slot with a known value comes back as that constant. */
Operand operand_of_slot(const Compiler *compiler, int32_t slot);

/* The present node's source at an OPERAND_INDEX, which is its last if `is_last`. */
Operand operand_of(const Compiler *compiler, uint32_t index, bool is_last);

Register registers_find(const Machine *machine, uint32_t key);
Register registers_find_constant(const Compiler *compiler, Constant constant);
void registers_set(Machine *machine, Register holder, uint32_t key);

/* Loads the slot from its home, where `machine` says how to find `this`. */
void registers_load(Compiler *compiler, const Machine *machine, Register to, uint32_t slot);

/* Brings the slot into a register, and locks it there until the node ends. */
Register registers_use(Compiler *compiler, int32_t slot);

/* The same for an operand that is a slot, or a constant that some register holds. */
Operand registers_fetch(Compiler *compiler, Operand operand);

/* A fetched operand's register, or `temporary` after loading the constant there. */
Register registers_operand(Compiler *compiler, Operand operand, Register temporary);
Register registers_pointer(Compiler *compiler, uint32_t pointer, Register temporary);

/* Frees the registers of what the node leaves dead or replaces. No exit may follow within the node. */
void registers_release(Compiler *compiler);

/* Each releases first. This one picks a register, not among `avoided`, for the slot's new value. */
Register registers_define(Compiler *compiler, int32_t slot, Fact fact, uint32_t avoided);

/* Says that a free register holds the slot's new value. */
void registers_define_in(Compiler *compiler, int32_t slot, Fact fact, Register holder);
void registers_define_constant(Compiler *compiler, int32_t slot, int32_t value);

/* A free low register for use within the node, or NO_REGISTER. */
Register registers_spare(const Compiler *compiler);

/* Writes to the frame those of the slots that it lacks. The model stays as it is. */
void registers_write_back(Compiler *compiler, SlotSet slots);

/* Empties the registers, keeping the values of `kept` in other registers or in the frame. */
void registers_vacate(Compiler *compiler, uint32_t registers, SlotSet kept);

/* Gives each live constant a register or its place in the frame, as a jump needs. */
void registers_place_constants(Compiler *compiler, SlotSet live);

/* Where a value comes from, in a set of moves that happen at once. */
typedef struct {
    Register to;
    Register from; /* Or NO_REGISTER, to take `operand` as a constant or from the frame. */
    Operand operand;
} Move;

Move registers_move_of(const Compiler *compiler, Register to, Operand operand);
void registers_move_all(Compiler *compiler, Move *moves, uint32_t count);

/* edges.c */

void machine_clear(const Compiler *compiler, Machine *machine);
void machine_copy(const Compiler *compiler, Machine *to, const Machine *from);

/* A copy of the model, without what is dead. NULL if scratch memory ran out. */
Machine *machine_save(Compiler *compiler, SlotSet live);

/* Forgets the slots that are not in `live`. Returns the registers that this frees. */
uint32_t machine_prune(Machine *machine, SlotSet live);

/* Emits what makes the machine match `wanted`, for the slots in `live`. The model stays as it is. */
void edges_conform(Compiler *compiler, const Machine *wanted, SlotSet live);

/* Jumps if the flags satisfy the condition. Constants must have been placed. */
void edges_jump(Compiler *compiler, ThumbCondition condition, Node *target);

/* Joins the ways to the present node, which is a target. */
void edges_arrive(Compiler *compiler);

/* Lets the interpreter enter here, with the present model. */
void edges_add_entry(Compiler *compiler);

/* shortcuts.c */

/* The furthest node that is as good a place to go on at as this one, given the present facts. */
Node *shortcuts_follow(const Compiler *compiler, Node *node);

/* Whether no code will lie between the present node's and the target's, if the present one jumps away. */
bool shortcuts_is_next(const Compiler *compiler, const Node *target);

/* loops.c */

void loops_enter(Compiler *compiler);

/* hoisting.c, at a loop's top. */

/* For arrays that a counter is bound to index up to a constant. Adds what it checks to the loop's model. */
void hoisting_check_lengths(Compiler *compiler, Machine *wanted, SlotSet steady);

/* For classes that every round needs, or that are among those known to be `initialized`. */
void hoisting_check_classes(Compiler *compiler, uint32_t initialized);

/* exits.c. Each leaves the present node, from its start, to the interpreter. */

void exits_now(Compiler *compiler);
void exits_if(Compiler *compiler, ThumbCondition condition);
void exits_if_zero(Compiler *compiler, bool is_zero, Register value);

/* Exits if the slot holds null or zero, and returns its register. */
Register exits_unless_set(Compiler *compiler, int32_t slot);

/* The families of nodes. */

/* `to` = `left` op the fetched `right`, with lr for a constant that needs a register. */
void integers_alu(Compiler *compiler, Alu operation, Register to, Register left, Operand right);
void integers_move(Compiler *compiler);
void integers_binary(Compiler *compiler);
void integers_other(Compiler *compiler);
void longs_generate(Compiler *compiler);

/* Sets the flags for EQ and NE, or for LT and GE. */
void longs_compare(Compiler *compiler, int32_t left, int32_t right, bool is_equality);
void reals_generate(Compiler *compiler);
void arrays_generate(Compiler *compiler);
void arrays_length(Compiler *compiler);
void arrays_string(Compiler *compiler);
void objects_field(Compiler *compiler);
void objects_static(Compiler *compiler);
void objects_other(Compiler *compiler);
void classes_generate(Compiler *compiler);
void classes_check_initialized(Compiler *compiler, uint32_t class);

/* Its place in the compiler's `classes`, or the first free one, or MAX_CLASSES. */
uint32_t classes_index(const Compiler *compiler, uint32_t class);
ThumbCondition selections_condition(Opcode opcode);
void selections_jump(Compiler *compiler, Node *target);
void selections_branch(Compiler *compiler);
void selections_switch(Compiler *compiler);
void invocations_prologue(Compiler *compiler);
void invocations_call(Compiler *compiler);
void invocations_return(Compiler *compiler);

/* Calls C on the node's sources, in r0 upwards, and takes its result, if it has one, from r0 and r1. */
void invocations_routine(Compiler *compiler, Routine routine);
