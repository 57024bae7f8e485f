/* How often each method and instruction of the program may run: guessed from its calls and loops. */
#pragma once

#include "linker/link/aot_weights.h"

typedef enum {
    WARMTH_NONE,  /* The library's part of starting up, throwing and handling. */
    WARMTH_RARE,  /* The application's part of those, and what calls back. Its loops may still be hot. */
    WARMTH_ONCE,  /* No loop or recursion leads here. */
    WARMTH_OFTEN, /* It may be hot. */
} Warmth;

typedef struct {
    Warmth warmth;
    /* A guess at how often, where main is called once and a loop makes WEIGHT_OF_LOOP rounds. It is good for
     * ranking, and no more: only `warmth` errs on the safe side. */
    double runs;
    /* Another guess: its share of main's attention, which each method divides among its calls. Runs grow with
     * every loop on the way and so favour whatever lies deep, and this favours what lies near. */
    double focus;
} Heat;

/* A call instruction. */
typedef struct {
    uint32_t offset;
    const List *callees; /* The HeatedMethods that it may run. */
    double share;        /* Of its runs, what each of them gets. */
} HeatedCall;

typedef struct {
    const MethodItem *item;
    Heat unseen; /* The calls that no instruction shows: the VM's, reflection's and plug-ins'. */
    Heat calls;  /* All of them. */
    const Weight *weights;
    double work;       /* The instructions that one call runs, */
    double calls_made; /* the calls among them, or at least 1, */
    double arithmetic; /* and the share of its time that goes to numbers and arrays. */
    List sites;        /* Its HeatedCalls, in order. */
    uint32_t order;    /* From 1. A caller comes before its callees, except in recursion. */
    bool is_recursive;
    bool serves_application; /* It is the application's own, or calls back into that. */
    bool is_named;           /* By a pattern of --aot. */
    double measured;         /* Its own share of a profile's time, if that makes it hot. */
} HeatedMethod;

/* Fills link->aot_heated with every HeatedMethod, in order. */
void heat_survey(Link *link);

/* Works out all `calls` again, after some `unseen` has been raised. */
void heat_spread(Link *link);

/* NULL for a method that has no register code. */
HeatedMethod *heat_of_method(Link *link, const Method *method);

/* NULL unless the instruction is a call. */
const HeatedCall *heat_call_at(Link *link, const Method *method, uint32_t offset);

/* Of an instruction, over all the calls of its method. */
Heat heat_at(Link *link, const Method *method, uint32_t offset);

/* Of an instruction, for some of the calls. */
Heat heat_within(const HeatedMethod *method, Heat calls, uint32_t offset);

/* What a call passes to one of its callees. */
Heat heat_passed(const HeatedMethod *callee, Heat site, double share);

Heat heat_sum(Heat first, Heat second);
