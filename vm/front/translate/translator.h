/*
 * The translator's state, shared by its parts. Private to vm/front/translate.
 *
 * It runs the bytecode on a model of the operand stack. Loading a local or a constant only notes where the
 * value is, so that the instruction which uses it can name it directly. Between blocks each value is "home",
 * in the frame slot of its stack position.
 *
 *   frame:  [scratch, if over 256 slots] [locals] [lock, if synchronized] [operand stack]
 *
 * One pass usually does: it writes a draft to scratch memory, whose forward jumps are then completed. Where
 * memory is short, or a pass learns something of a block that it has left, passes measure the method until
 * its offsets stop changing, and the last writes it in place. Either way the code is the same.
 */
#pragma once

#include "vm/front/classfile/lines.h"
#include "vm/front/translate/flow.h"
#include "vm/front/translate/translate.h"
#include "vm/model/code/families.h"
#include "vm/model/code/variants.h"
#include "vm/model/descriptor.h"

enum { FAR_SCRATCH_SLOTS = 6, REMEMBERED_BINDINGS = 12, MOST_INLINED_ARGUMENT_SLOTS = 6 };

/* Nothing that a binding depends on changes during a translation. */
typedef struct {
    uint32_t key; /* The constant and the bytecode, or 0. */
    const Method *from;
    Binding binding;
} RememberedBinding;

/* One word of the operand stack. Unless it is a constant, `value` is a local's slot, or a home at or below
 * it. */
typedef struct {
    int32_t value;
    bool is_constant;
    bool is_reference;
    bool not_null;
    uint8_t letter; /* Its type, if the instruction that made it says more than int; otherwise 0. */
} Operand;

/* In a draft a later block has no offset yet, and goes by its number times this. */
enum { LATER_BLOCK = 1 << 16 };

/* Jump operands are offsets from the start of the code. */
typedef struct {
    uint8_t opcode;
    uint8_t stored_opcode; /* Differs for an instruction that links itself. */
    int32_t operands[MOST_OPERANDS];
} Instruction;

/* Register code has only a field's offset, so the linker is told which field it is as the code is written. */
static inline void instruction_name_field(Instruction *instruction, const void *target) {
#if defined(SERVES_EVERY_CORE)
    instruction->operands[MOST_OPERANDS - 1] = (int32_t)linkage_encode(target);
#else
    (void)instruction, (void)target;
#endif
}

/* As in `NAMED(held, binary.left)`. */
#define NAMED(instruction, path) ((instruction)->operands[OPERAND_INDEX(path)])

/* The instruction that was written last, if the next may take its result. */
typedef struct {
    int32_t result;
    uint32_t offset;
    uint8_t form;
    bool may_give;
} Chain;

/* Counts the bytes put, and stores those that fit. */
typedef struct {
    uint8_t *bytes;
    uint32_t capacity;
    uint32_t size;
} Section;

typedef struct {
    /* The callee, or while that `is_active` as the translator's method, the caller. */
    const Method *method;
    Bytecode code;
    bool is_active;
    bool is_trial; /* Instructions are only counted. */
    bool may_throw;
    uint32_t count;
    Operand arguments[MOST_INLINED_ARGUMENT_SLOTS];
} Inlining;

typedef struct Translator {
    const Method *method;
    const ClassFile *file;
    Flow flow;
    uint32_t first_local; /* FAR_SCRATCH_SLOTS or 0. */
    uint32_t stack_base;
    uint32_t frame_slots;
    bool far_jumps;
    bool is_draft;

    Section code;
    Section handlers;
    Section sites;
    Section
        jumps; /* A word for each jump of a draft to a later block: that block, plus where the operand is. */
    Instruction held; /* The latest, which may still be fused or given another destination. */
    bool is_holding;
    bool is_shared;  /* The operand stack may hold its result twice. */
    bool keeps_this; /* Slot 0 always holds the receiver. */
    Chain chain;
    uint32_t site_offset;
    uint32_t site_line;
    LineCursor lines;
    uint8_t *site_map;
    uint8_t *map;
    uint32_t map_bytes;

    Block *block;        /* The one being written. */
    const Block *source; /* The one being read, which differs while a loop test is repeated. */
    uint32_t at;
    uint32_t next;
    Operand *stack;
    uint32_t stack_capacity;
    uint32_t depth;
    uint8_t *holds_reference; /* By local. */
    uint8_t *live_after;
    uint16_t *last_load; /* By local: the end of its last aload in `source`. */
    bool knows_liveness; /* Those two are filled when a block first needs a map. */
    bool reachable;
    bool unsettled; /* Something that this pass relied on has changed. */
    bool failed;    /* An action is pending. */

    Inlining inlining;
    uint32_t binding_count; /* Of all that were ever remembered. The newest takes the place of the oldest. */
    RememberedBinding bindings[REMEMBERED_BINDINGS];
} Translator;

/* emit.c: encoding, and the tables beside the code. */

void section_put(Section *section, uint32_t value, uint32_t size);
void section_put_number(Section *section, uint32_t value);
void section_put_map(Section *section, const uint8_t *bits, uint32_t size);

/* A safepoint's map describes the model as it is, so pop an instruction's operands after emitting it. */
void emit_instruction(Translator *translator, Instruction *instruction);
void emit(Translator *translator, Opcode opcode, int32_t first, int32_t second, int32_t third);

/* Writes the held instruction, and returns the offset of the next. */
uint32_t emit_flush(Translator *translator);

/* The operand, to be written at `at`, of a jump to `target` from the instruction at `start`. */
uint32_t emit_distance(Translator *translator, uint32_t target, uint32_t start, uint32_t at);
void emit_loop_site(Translator *translator);

/* The held instruction if it has this opcode, for the caller to rewrite; otherwise NULL. */
Instruction *emit_held(Translator *translator, Opcode opcode);

/* Makes the held instruction write `to`, if it writes just these `slots` at `from`. */
bool emit_redirect(Translator *translator, int32_t from, int32_t to, uint32_t slots);

/* chains.c: gives the held instruction its variant just before it is written. A jump's target breaks the
 * chain. */

void chains_link(Translator *translator);
void chains_break(Translator *translator);

/* A draft takes each jump to a later block to be short. This says whether the variant chosen can go so far.
 */
bool chains_reaches(const uint8_t *jump, uint32_t distance);

/* operands.c: the model. `down` counts slots from the top, which is 1. */

static inline Operand *operand_at(Translator *translator, uint32_t down) {
    return &translator->stack[translator->depth - down];
}

static inline int32_t operand_home(const Translator *translator, uint32_t down) {
    return (int32_t)(translator->stack_base + translator->depth - down);
}

inline void operands_push(Translator *translator, Operand operand) {
    translator->stack[translator->depth++] = operand;
    if (translator->stack_base + translator->depth > translator->frame_slots)
        translator->frame_slots = translator->stack_base + translator->depth;
}

void operands_push_constant(Translator *translator, int32_t value);

/* Replaces `popped` slots by a value, of the descriptor letter's type, that lies at its home. */
void operands_replace(Translator *translator, uint32_t popped, uint8_t letter);

/* A slot that holds the value of one or two words that begins at `down`. */
int32_t operands_source(Translator *translator, uint32_t down, uint32_t slots);

/* Brings the slots from `down` home, up to the topmost `spared`. */
void operands_settle(Translator *translator, uint32_t down, uint32_t spared);

/* Emits an instruction whose sources are the top values, in order, and whose result replaces them. */
void operands_apply(Translator *translator, Instruction instruction, bool gives_reference);

/* Pops a value into a slot. */
void operands_store(Translator *translator, int32_t slot, uint32_t slots);
void operands_local(Translator *translator, LocalAccess access);
void operands_shuffle(Translator *translator, uint8_t bytecode);

/* Begins to read a block. */
void operands_enter(Translator *translator, const Block *block);

/* Each fills `map`: for the present point, or with only these locals and the lock. */
void operands_map(Translator *translator);
void operands_map_locals(Translator *translator, const uint8_t *locals);

/* Here and in `emit` every operand is spelled out, or GCC calls memset for the rest. */
static inline Instruction instruction_of(Opcode opcode, int32_t first) {
    return (Instruction){(uint8_t)opcode, (uint8_t)opcode, {first, 0, 0, 0}};
}

static inline bool translator_is_synchronized(const Translator *translator) {
    return translator->method->access & ACCESS_SYNCHRONIZED;
}

/* The bytecode that follows in the same block, or nop. */
static inline uint8_t translator_peek(const Translator *translator) {
    return !translator->inlining.is_active && translator->next <= translator->source->last
               ? translator->flow.code.bytes[translator->next]
               : 0;
}

/* The families of bytecodes. Each handles the instruction at `at`. */

/* After an instruction with TRAIT_NARROW, notes the type of what it pushed. */
void narrowing_note(Translator *translator, const uint8_t *instruction);

/* Cuts the top operand down to the type, if that is smaller than int. */
void narrowing_apply(Translator *translator, uint8_t letter);

/* False, having done nothing, unless the constant is null or a number. */
bool values_constant(Translator *translator, uint8_t bytecode);
void values_arithmetic(Translator *translator, uint8_t bytecode);
void values_array_load(Translator *translator, uint8_t bytecode);
void values_array_store(Translator *translator, uint8_t bytecode, bool narrowed);

void branches_conditional(Translator *translator, uint8_t bytecode);
void branches_switch(Translator *translator);
void branches_return(Translator *translator, uint8_t bytecode);
void branches_jump(Translator *translator, Block *target);
void branches_reach_handlers(Translator *translator);

void named_loadable(Translator *translator, uint8_t bytecode, uint16_t constant);
void named_field(Translator *translator, uint8_t bytecode, uint16_t constant);
void named_class(Translator *translator, uint8_t bytecode, uint16_t constant);
void named_invoke(Translator *translator, uint8_t bytecode, uint16_t constant);

/* named_field for a binding that is neither a failure nor a call, and whose class is initialized. */
void named_bound_field(Translator *translator, uint8_t bytecode, uint16_t constant, const Binding *binding);

/* linkage_bind for the method that is being read, with a memory. The result lasts until the next call. */
const Binding *named_binding(Translator *translator, uint8_t bytecode, uint16_t constant);

/* Calls a known method on the top values. */
void named_call(Translator *translator, const Method *method);
void named_push_binding(Translator *translator, const Binding *binding);

/* Each returns false, having emitted nothing, if it does not apply. */
bool concat_expand(Translator *translator, uint16_t constant);
bool intrinsics_replace(Translator *translator, const Method *method, Text descriptor);
bool accessors_inline(Translator *translator, const Method *method, CallShape shape);

/* Whether the method has code that is verified, and that takes no lock. */
bool accessors_may_read(const Method *method);
