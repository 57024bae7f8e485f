#include "linker/link/aot_inlining.h"

#include "linker/link/aot_profile.h"
#include "vm/compile/ahead/ahead.h"
#include "vm/compile/graph/graph.h"

#include <glib.h>

/* In bytes of register code. A callee that makes calls or has a loop gains less from inlining. */
typedef struct {
    uint32_t leaf, caller, loop;
} Limits;

/* These take about as much flash as their calls. */
static const Limits when_cold = {24, 16, 0};

/* A small caller may hand back a new object, which a hot loop then uses. */
static const Limits when_run_once = {50, 70, 0};
static const Limits when_hot = {140, 70, 0};
static const Limits in_a_loop = {200, 110, 100};

/* An argument is a lambda, or an object that may not have to be made. */
static const Limits when_it_pays = {200, 200, 200};

/* Nothing else needs the callee's own machine code. */
static const Limits for_the_only_call = {500, 500, 300};

enum { LONGEST_ODDS = 5 };

/* Where flash is short, or a profile shows the callee to matter little. */
static const Limits when_frugal = {50, 20, 0}, in_a_frugal_loop = {100, 50, 0};

/* A caller with this share of a profile's time inlines whatever it may. */
static const double HOT_SHARE = 0.01;

/* A chain of stream stages is deep, and comes to the same methods again with other receivers. */
enum { DEEPEST_INLINING = 24, MOST_COPIES_ON_NEW_OBJECTS = 4 };

/* Of an instruction of the activation, over the calls of the unit. */
static Heat heat_in(Link *link, const Activation *activation, uint32_t offset) {
    const HeatedMethod *method = heat_of_method(link, activation->method);
    if (method == NULL) {
        return (Heat){0};
    }
    return heat_within(method,
                       activation->caller != NULL ? heat_in(link, activation->caller, activation->call)
                                                  : method->calls,
                       offset);
}

static uint32_t *caller_count(Link *link, const HeatedMethod *method) {
    return map_record(&link->aot_caller_counts, MAP_KEY(method), sizeof(uint32_t), NULL);
}

static void count_callers(Link *link) {
    LIST_EACH(const HeatedMethod, method, &link->aot_heated) {
        LIST_EACH(const HeatedCall, call, &method->sites) {
            if (heat_within(method, method->calls, call->offset).warmth != WARMTH_OFTEN) {
                continue;
            }
            LIST_EACH(const HeatedMethod, callee, call->callees) {
                ++*caller_count(link, callee);
            }
        }
    }
}

static bool has_one_hot_caller(Link *link, const Method *method) {
    const HeatedMethod *heated = heat_of_method(link, method);
    if (link->aot_caller_counts.count == 0) {
        count_callers(link);
    }
    return heated != NULL && *caller_count(link, heated) == 1;
}

/* The same must hold of each method on the way here, and the way must not be an unlikely one. */
static bool is_only_call(Link *link, const CallSite *call, uint32_t offset) {
    double likelihood = 1;
    const Method *callee = call->method;
    for (const Activation *outer = call->caller; outer != NULL; outer = outer->caller) {
        if (!has_one_hot_caller(link, callee)) {
            return false;
        }
        likelihood *= MIN(heat_of_method(link, outer->method)->weights[offset].runs, 1);
        callee = outer->method;
        offset = outer->call;
    }
    return likelihood * LONGEST_ODDS >= 1;
}

static bool is_lambda(const Node *node) {
    return node->flags & NODE_EXACT && node->class != NULL && node->class->flags & CLASS_HIDDEN &&
           node->class->interface_count != 0;
}

/* By a call that can go nowhere else. */
static bool calls_itself(Link *link, const Method *method) {
    const HeatedMethod *heated = heat_of_method(link, method);
    for (size_t i = 0; heated != NULL && i < heated->sites.count; i++) {
        const List *callees = ((const HeatedCall *)heated->sites.items[i])->callees;
        if (callees->count == 1 && callees->items[0] == heated) {
            return true;
        }
    }
    return false;
}

/* A recursive callee would only pass it on. */
static bool has_telling_argument(Link *link, const CallSite *call) {
    for (uint32_t i = 0; i < call->argument_count; i++) {
        if (is_lambda(call->arguments[i]) || ahead_may_remove(call->arguments[i])) {
            return !calls_itself(link, call->method);
        }
    }
    return false;
}

/* A recursive method may have one copy of itself. */
static bool is_too_deep(Link *link, const CallSite *call) {
    uint32_t copies = 0;
    for (const Activation *outer = call->caller; outer->caller != NULL; outer = outer->caller) {
        copies += outer->method == call->method;
    }
    bool is_chain = call->argument_count != 0 && node_calls(call->arguments[0], ROUTINE_NEW) &&
                    !calls_itself(link, call->method);
    return call->caller->depth == DEEPEST_INLINING || copies >= (is_chain ? MOST_COPIES_ON_NEW_OBJECTS : 1);
}

static uint32_t limit_for(const Limits *limits, bool makes_calls, bool has_loop) {
    return has_loop ? limits->loop : makes_calls ? limits->caller : limits->leaf;
}

static bool is_frugal(Link *link, const CallSite *call) {
    if (link->request.aot.stacks.count == 0) {
        return link->aot_is_frugal;
    }
    const HeatedMethod *callee = heat_of_method(link, call->method);
    /* What builds a stream has few samples, but its stages can only be inlined with it. */
    bool is_hot = callee == NULL || callee->measured != 0 || profile_omits(call->method) ||
                  has_telling_argument(link, call);
    for (const Activation *outer = call->caller; outer != NULL; outer = outer->caller) {
        const HeatedMethod *caller = heat_of_method(link, outer->method);
        is_hot |= caller != NULL && caller->measured >= HOT_SHARE;
    }
    return !is_hot;
}

uint32_t aot_inlining_limit(void *link, const CallSite *call, bool makes_calls, bool has_loop) {
    if (ahead_is_boxing(call->method) || is_too_deep(link, call)) {
        return 0;
    }
    uint32_t offset = (uint32_t)(call->instruction - (const uint8_t *)call->caller->method->code);
    Warmth warmth = heat_in(link, call->caller, offset).warmth;
    /* A loop's own rounds soon make up for a call, unless that is in a loop too. */
    bool is_only =
        warmth == WARMTH_OFTEN && (!has_loop || call->loop_depth > 0) && is_only_call(link, call, offset);
    const Limits *limits = warmth < WARMTH_ONCE                                        ? &when_cold
                           : is_only                                                   ? &for_the_only_call
                           : has_telling_argument(link, call)                          ? &when_it_pays
                           : warmth == WARMTH_ONCE                                     ? &when_run_once
                           : call->loop_depth > 0 && !calls_itself(link, call->method) ? &in_a_loop
                                                                                       : &when_hot;
    uint32_t limit = limit_for(limits, makes_calls, has_loop);
    const Limits *frugal = call->loop_depth > 0 ? &in_a_frugal_loop : &when_frugal;
    return is_frugal(link, call) ? MIN(limit, limit_for(frugal, makes_calls, has_loop)) : limit;
}
