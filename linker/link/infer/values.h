/*
 * What a word may hold: numbers in a range, and objects. Null is the number zero.
 *
 * Objects are told apart by their class, and arrays of references also by where they are made. A value lists
 * a few such origins. One that would need more is "wide", and stands for any instance of a type. An array
 * that some wide value may hold has escaped: its elements may be anything, so they escape in turn.
 */
#pragma once

#include "linker/link/items.h"
#include "vm/compile/graph/graph.h"

enum { MOST_ORIGINS = 8 };

typedef struct Origin {
    ClassItem *class;
    struct Cell *elements; /* Of an array of references. */
    bool has_escaped;
} Origin;

typedef struct {
    Range number;    /* Empty if its low is above its high. */
    Range length;    /* Of the arrays among its objects. */
    ClassItem *wide; /* The type, or NULL. */
    bool is_exact;   /* It is wide, but has no instances of subtypes. */
    uint8_t count;
    Origin *origins[MOST_ORIGINS];
} Value;

#define NO_RANGE ((Range){INT32_MAX, INT32_MIN})
#define ANY_RANGE ((Range){INT32_MIN, INT32_MAX})
#define ANY_LENGTH ((Range){0, LONGEST_ARRAY})

static inline bool range_is_empty(Range range) {
    return range.low > range.high;
}

static inline bool range_equal(Range one, Range other) {
    return one.low == other.low && one.high == other.high;
}

static inline Value value_in(Range number) {
    return (Value){.number = number, .length = NO_RANGE};
}

static inline Value value_of_number(int32_t number) {
    return value_in((Range){number, number});
}

static inline Value value_of_origin(Origin *origin, Range length) {
    return (Value){.number = NO_RANGE, .length = length, .count = 1, .origins = {origin}};
}

static inline bool value_may_be_zero(const Value *value) {
    return value->number.low <= 0 && value->number.high >= 0;
}

static inline bool value_has_objects(const Value *value) {
    return value->wide != NULL || value->count != 0;
}

static inline bool class_holds_references(const Class *class) {
    return class_is_array(class) && !class_is_primitive(class->element);
}

/* Whether an array may be an instance of it. */
bool class_admits_arrays(const Class *class);

/* All instances of a class that is no array of references. */
Origin *origin_of_class(ClassItem *class);

/* Any instance of the type, and never null. */
Value value_of_type(const Link *link, ClassItem *type);

/* The type that a field descriptor of the class guarantees, or NULL for a primitive. */
ClassItem *value_declared_type(Link *link, const Class *owner, Text descriptor);

/* Whatever may be there, null included. */
Value value_of_descriptor(Link *link, const Class *owner, Text descriptor);

/* What of the value passes a cast. */
Value value_cast(const Link *link, const Value *value, ClassItem *type);

/* Whether all of it does. */
bool value_fits(const Value *value, const Class *type);

/* A type of all its objects. It must have some. */
ClassItem *value_common_type(Link *link, const Value *value, bool *is_exact);

/* Adds the other to the value, and returns whether that grew. Arrays that escape by it join the list. */
bool value_join(Link *link, Value *value, const Value *other, List *escaping);

/* For a value that goes where it cannot be followed. */
void value_escape(const Value *value, List *escaping);
