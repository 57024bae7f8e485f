/* What the compiler is told of the core and of the program, by the chip or by the linker. */
#pragma once

#include "vm/model/class.h"
#include "vm/model/code/machine.h"

typedef struct Activation Activation;
typedef struct Graph Graph;
typedef struct Node Node;

/* A class that a virtual or interface call may meet, and the method that the call then runs. */
typedef struct {
    const Class *class;
    const Method *method;
} Receiver;

enum { MOST_RECEIVERS = 4 };

typedef struct {
    Receiver likely[MOST_RECEIVERS];
    uint32_t count;
    const Method *otherwise; /* What all other receivers run, if that is one method. */
} Prediction;

/* A call that is being compiled. */
typedef struct {
    const Activation *caller;
    const uint8_t *instruction;
    const Method *method;
    Node *const *arguments;
    uint32_t argument_count;
    uint32_t loop_depth; /* Within the unit. */
} CallSite;

/* What a call of a compiled method does. */
typedef struct {
    uint32_t writes; /* A mask of the aliases in graph.h. */
    uint32_t room;   /* The bytes of stack that it counts on. */
} Summary;

enum { ANCHOR_REACH = 128 };

/* What is known of an instruction, whoever runs it. */
typedef enum {
    VERDICT_OPEN,
    VERDICT_UNREACHED,
    /* A check finds nothing wrong, instanceof meets only instances and null, or a branch is never taken. */
    VERDICT_PASSES,
    VERDICT_JUMPS,
} Verdict;

/* barebean.vm.Leaf and Brief say what the last two ask of a native. */
typedef enum { WAY_BY_BRIDGE, WAY_OF_LEAF, WAY_OF_BRIEF } NativeWay;

/* How to find whether a class is a subtype of another. */
enum { SUBTYPE_BY_SEARCH = -1, SUBTYPE_BY_EQUALITY = -2 };

typedef struct {
    const struct Backend *backend;
    bool has_thumb_2;
    bool has_float_unit;
    bool has_double_unit;
    /* What has been initialized by now stays so. The code may be dropped while frames wait in it. */
    bool is_just_in_time;
    bool polls;          /* For signals, which only a program with one thread can ignore. */
    bool never_guesses;  /* No check may leave a loop to the interpreter before it is bound to fail. */
    uint32_t most_nodes; /* Beyond these, nothing more is inlined. */

    void *context;
    /* `exact` is the receiver's class, or NULL if that is not known. */
    void (*predict)(void *context, const CallSite *call, const Class *exact, Prediction *prediction);
    /* How many bytes of register code the callee may have, beside its throws, to be inlined here. */
    uint32_t (*inlining_limit)(void *context, const CallSite *call, bool makes_calls, bool has_loop);
    /* Adds what is known of a constant, a parameter, or what an instruction of the activation loads, stores
     * or gets from a call. `instruction` is NULL for a parameter. It may return a constant to use instead. */
    Node *(*describe)(void *context, Graph *graph, const Activation *activation, const uint8_t *instruction,
                      Node *node);

    /* The rest may be NULL. */

    /* Only the linker's compiler asks these three. */
    /* For a cast or an instanceof: the one class whose instances can come there and pass, or NULL. */
    const Class *(*only_passer)(void *context, const Method *method, const uint8_t *instruction);
    /* Whether the header of any instance of the class, or of a subclass, is just its class. */
    bool (*is_unhashed)(void *context, const Class *class);
    Verdict (*judge)(void *context, const Method *method, const uint8_t *instruction);
    /* Links an instruction in place, if that needs no loading or initializing. */
    void (*link)(const Method *method, uint8_t *instruction);
    /* What runs for a method that may be an Import (vm/model/module.h). */
    const Method *(*supply)(const Method *method);
    /* For a class operand: which bit before each Class is clear if that is a subtype; or one of the above. */
    int32_t (*subtype_test)(void *context, uint32_t class);
    /* Where that is by search: the one class that is expected to pass, or NULL. */
    const Class *(*likely_instance)(void *context, const Class *wanted);
    /* Whether the instruction may be left to the interpreter when what is likely does not hold. */
    bool (*dares)(void *context, const uint8_t *instruction);
    /* The slot for a virtual call's operand, if each vtable has the methods' entries before it. */
    uint32_t (*vtable_index)(void *context, uint32_t method);
    /* Improves on a summary that assumes the worst. */
    void (*summarize)(void *context, const Method *method, Summary *summary);
    /* Changes a static's operand to that of one less than ANCHOR_REACH before it, and returns the distance.
     * Without this, operands are addresses. */
    uint32_t (*anchor)(void *context, uint32_t *operand);
    /* Whether a native's C function may be called as it is. */
    NativeWay (*native_way)(void *context, const Method *method);
    /* Whether the object is a new one that the call, or the check, has no way to reach. */
    bool (*is_unseen)(const Graph *graph, const Node *object, const Node *call);
    /* The passes that pay only ahead of time: before the loops are improved, and after. */
    void (*improve_early)(void *context, Graph *graph);
    void (*improve_late)(void *context, Graph *graph);
} CompileOptions;

/* Reads one of those that are constants on a chip, whose compiler then lacks what only others need. */
#if defined(SERVES_EVERY_CORE)
#define OPTION(options, name) ((options)->name)
#define MAY_HAVE_FLOAT_UNIT 1
#else
#define OPTION(options, name) ((void)(options), (const CompileOptions){CHIP_OPTIONS}.name)
#define MAY_HAVE_FLOAT_UNIT (CHIP_FLOAT_UNITS != 0)
#endif

#if defined(__ARM_FP)
#define CHIP_FLOAT_UNITS __ARM_FP
#else
#define CHIP_FLOAT_UNITS 0
#endif

#if defined(__thumb2__)
#define CHIP_HAS_THUMB_2 true
#else
#define CHIP_HAS_THUMB_2 false
#endif

#define CHIP_OPTIONS \
    .has_thumb_2 = CHIP_HAS_THUMB_2, .has_float_unit = CHIP_FLOAT_UNITS & 4, \
    .has_double_unit = CHIP_FLOAT_UNITS & 8, .is_just_in_time = true, .polls = true
