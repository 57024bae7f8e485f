/* What the parts of infer.h's analysis share. */
#pragma once

#include "linker/link/calls.h"
#include "linker/link/infer/infer.h"
#include "linker/link/infer/listing.h"

/* A place that holds values. */
typedef struct Cell {
    Value value;
    ClassItem *type; /* Of all that it can hold, or NULL. */
    List readers;    /* The Units that have read it since it last grew. */
    uint32_t growths;
} Cell;

/* A bit for each class that may not have passed a check of its initialization yet, by its `check_number`. */
enum { UNCHECKED_WORDS = 4, FIRST_CHECK_NUMBER = 2 };

/* The first bits are no class's. */
enum {
    UNCHECKED_IS_REACHED = 1,   /* It is clear only after a call that never returns. */
    UNCHECKED_INITIALIZING = 2, /* Some initializer may wait further out in this thread. */
};

typedef struct {
    uint64_t words[UNCHECKED_WORDS];
} Unchecked;

/* A method; or all calls of one, with any instance of a type for their receiver. */
typedef struct Unit {
    MethodItem *method;
    const Call *call;
    Cell *parameters;
    Cell result; /* Its readers also depend on `at_exit` and `nulls_accepted`. */
    uint32_t nulls_accepted;
    Unchecked at_entry, at_exit;
    Finding *findings; /* By line. */
    uint64_t work;
    bool is_pending;
} Unit;

/* What a call leaves. */
typedef struct {
    Value result;
    Unchecked unchecked;
    uint32_t nulls_accepted; /* A bit for each of the first arguments, unless it is an object once the call
                                returns. */
} Outcome;

enum { QUEUES = 64 };

typedef struct Inference {
    Link *link;
    Unit *current;
    /* By the logarithm of the work that a unit has taken so far. A large one waits for the small to settle.
     */
    List queues[QUEUES];
    List escaping;
    Map dispatchers; /* By Call. */
    Map tables;      /* The Origin of each array of references in flash. */
    uint64_t work, most_work;
} Inference;

static inline bool unchecked_join(Unchecked *set, const Unchecked *other) {
    bool grew = false;
    for (uint32_t i = 0; i < UNCHECKED_WORDS; i++) {
        grew |= (other->words[i] & ~set->words[i]) != 0;
        set->words[i] |= other->words[i];
    }
    return grew;
}

static inline Unchecked unchecked_all(void) {
    Unchecked all;
    memset(&all, UINT8_MAX, sizeof all);
    return all;
}

static inline bool unchecked_has(const Unchecked *set, const ClassItem *class) {
    uint32_t bit = class->facts.check_number;
    return bit == 0 || set->words[bit / 64] >> bit % 64 & 1;
}

static inline void unchecked_remove(Unchecked *set, const ClassItem *class) {
    uint32_t bit = class->facts.check_number;
    if (bit != 0) {
        set->words[bit / 64] &= ~(1ULL << bit % 64);
    }
}

/* cells.c */

void cells_schedule(Inference *inference, Unit *unit);
void cells_wake_readers(Inference *inference, Cell *cell);

/* The current unit is run again if the cell grows. */
const Value *cell_read(Inference *inference, Cell *cell);

/* Returns whether it grew. */
bool cell_add(Inference *inference, Cell *cell, const Value *value);

/* For a field of one word. */
Cell *cell_of_field(Inference *inference, FieldItem *field);
void cells_store_field(Inference *inference, FieldItem *field, const Value *value);

/* Makes an origin, whose arrays have no elements yet. */
void cells_begin_array(Inference *inference, Origin *origin, ClassItem *class);
Value cells_load_element(Inference *inference, const Value *array);
void cells_store_element(Inference *inference, const Value *array, const Value *element);

/* A class, a string, or an object in flash. */
Value cells_constant(Inference *inference, Item *object);

/* Adds what the objects in flash hold. */
void cells_read_flash(Inference *inference);

/* Gives the arrays that have escaped any elements. */
void cells_settle_escapes(Inference *inference);

/* invocation.c. Each adds to the outcome. `arguments` has the receiver first. */

void invocation_direct(Inference *inference, MethodItem *method, const Value *arguments,
                       const Unchecked *unchecked, Outcome *outcome);
void invocation_dispatched(Inference *inference, MethodItem *declared, const Value *arguments,
                           const Unchecked *unchecked, Outcome *outcome);

/* By reflection or by the VM. */
void invocation_unseen(Inference *inference, MethodItem *method, const Unchecked *unchecked);

/* The unit returns with the outcome. */
void invocation_return(Inference *inference, Unit *unit, const Outcome *outcome);

/* Runs a unit that has a Call. */
void invocation_run_dispatcher(Inference *inference, Unit *unit);

/* running.c: runs a unit that has a method's code. */
void running_run(Inference *inference, Unit *unit);

/* arithmetic.c: the range of an instruction's result of one word, from the frame's slots. */
Range arithmetic_range(const Instruction *instruction, const Value *slots);

/* Of what a field or an element of the descriptor's letter holds, once it is given a number in the range. */
Range arithmetic_narrow(uint8_t letter, Range range);
