/*
 * The state of verifying one method, and the steps that share it. Each step returns false with an action
 * pending. Everything lies in scratch memory.
 *
 * One transfer function gives each instruction's effect on the frame. What happens where paths meet is the
 * only difference between type checking, which compares with a declared frame, and inference, which merges.
 */
#pragma once

#include "vm/front/classfile/bytecodes.h"
#include "vm/front/verify/types.h"

/* The frame at an offset where paths may meet. */
typedef struct {
    union {
        const struct DeclaredType *declared; /* The topmost, which leads to the others. */
        Type *inferred;                      /* Locals, then stack. NULL until a path arrives. */
    };

    uint16_t offset;
    uint16_t local_count;
    uint16_t depth;
    bool this_is_uninitialized;
    bool has_changed;
} Junction;

typedef struct Verifier {
    TypeScope scope;
    const Method *method;
    Bytecode code;
    Type result;
    /* A bit for each offset at which an instruction begins. */
    uint8_t *starts;
    /* The frame before the instruction at `offset`. A long or a double is followed by TYPE_SECOND_HALF. */
    uint32_t offset;
    Type *locals;
    Type *stack;
    uint32_t depth;
    bool this_is_uninitialized;
    /* The handlers need to see the locals again at this offset: 0 after a change, or where one's range
     * begins. */
    uint32_t handlers_due;
    /* In order of offset. */
    Junction *junctions;
    uint32_t junction_count;
    /* Takes the current locals, and the given stack, to a junction. */
    bool (*arrive)(struct Verifier *verifier, Junction *junction, const Type *stack, uint32_t depth);
    uint32_t work;
} Verifier;

/* An instruction that names a local, with the wide and the short forms folded into the plain one. */
typedef struct {
    Mnemonic opcode;
    uint32_t index;
} LocalAccess;

/* Throws a VerifyError that names the method and the current offset. */
bool verifier_fail(const Verifier *verifier, const char *problem);

/* Throws a ClassFormatError, for a table that only the verifier can check. */
bool verifier_fail_format(const Verifier *verifier, const char *problem);

/* Fails with the problem unless one type may be assigned to the other. */
bool verifier_assign(const Verifier *verifier, Type from, Type to, const char *problem);

/* Counts steps, and refuses a method that is contrived to take too many. */
bool verifier_spend(Verifier *verifier, uint32_t steps);

bool verifier_push(Verifier *verifier, Type type);

/* Pops a value that may be assigned to `expected`. It stays readable at stack[depth]. */
bool verifier_pop(Verifier *verifier, Type expected);

/* NULL if there is none at the offset. */
Junction *verifier_junction(const Verifier *verifier, uint32_t offset);

/* Each takes the current frame to other places: a jump's target, or the handlers that cover the offset. */
bool verifier_jump(Verifier *verifier, uint32_t target);
bool verifier_reach_handlers(Verifier *verifier);

static inline bool verifier_is_start(const Verifier *verifier, uint32_t offset) {
    return offset < verifier->code.length && (verifier->starts[offset / 8] >> offset % 8 & 1);
}

/* Checks the static constraints of all instructions, reachable or not, and fills `starts`. */
bool constraints_check(Verifier *verifier);

/* For an instruction with TRAIT_LOCAL. Most have their index in the opcode. */
inline LocalAccess constraints_local_access(const uint8_t *instruction) {
    uint32_t load = instruction[0] - (uint32_t)BYTECODE_ILOAD_0;
    uint32_t store = instruction[0] - (uint32_t)BYTECODE_ISTORE_0;
    if (load <= BYTECODE_ALOAD_3 - BYTECODE_ILOAD_0)
        return (LocalAccess){BYTECODE_ILOAD + load / 4, load % 4};
    if (store <= BYTECODE_ASTORE_3 - BYTECODE_ISTORE_0)
        return (LocalAccess){BYTECODE_ISTORE + store / 4, store % 4};
    if (instruction[0] == BYTECODE_WIDE)
        return (LocalAccess){instruction[1], classfile_u2(instruction + 2)};
    return (LocalAccess){instruction[0], instruction[1]};
}

/* Applies the instruction at the current offset, and takes the frame wherever it may jump or throw. */
bool transfer_instruction(Verifier *verifier);

/* Its parts for the instructions that name a field or a method. */
bool members_access_field(Verifier *verifier, Mnemonic opcode, uint16_t constant);
bool members_invoke(Verifier *verifier, Mnemonic opcode, uint16_t constant);

/* Each verifies the method from the frame at its entry, whose arguments fill so many locals. */
bool checking_run(Verifier *verifier, uint32_t argument_slots);
bool inference_run(Verifier *verifier);

/* A slot, or both slots of a long or a double, in a StackMapTable. Frames share the locals that they keep. */
typedef struct DeclaredType {
    const struct DeclaredType *below;
    Type type;
} DeclaredType;

/* Fills the junctions from the method's StackMapTable. */
bool stack_maps_read(Verifier *verifier, uint32_t argument_slots);
