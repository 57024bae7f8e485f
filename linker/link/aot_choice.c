/* Chooses what is compiled ahead of time: what patterns name, and what is hot by a profile or may be hot. */
#include "linker/link/aot.h"

#include "linker/link/aot_plan.h"
#include "linker/link/aot_profile.h"
#include "linker/link/infer/infer.h"
#include "linker/link/patterns.h"
#include "linker/support/report.h"

#include <math.h>

static const Bars no_bars = {0}, unreachable = {INFINITY, INFINITY, INFINITY};

/* With a profile, for a method that has no sample. */
static const double PROFILED_RUNS_BAR = 2;

/* The range in which a bar is sought, and how often its logarithm is halved. */
static const double LOWEST_BAR = 1e-100, HIGHEST_BAR = 1e8;

enum { HALVINGS = 13 };

/* Up to this many budgets, what is left out is cold enough for the rest to keep its inlining. */
static const double FRUGAL_EXCESS = 1.2;

/* The most of a short budget that goes to arithmetic before anything else. */
static const double SHARE_FOR_ARITHMETIC = 0.4;

static void name_matching(Link *link, const char *pattern) {
    bool has_matched = false;
    LIST_EACH(HeatedMethod, method, &link->aot_heated) {
        bool matches = pattern_matches_method(pattern, method->item->method);
        has_matched |= matches;
        if (matches && infer_may_run(link, method->item)) {
            method->is_named = true;
            method->unseen = (Heat){WARMTH_OFTEN, WEIGHT_OF_LOOP, 1};
            aot_promise(link, method->item);
        }
    }
    if (!has_matched) {
        report_note("--aot=%s matches no method that the program runs", pattern);
    }
}

/* Sets one of the bars as low as the budget allows, but no lower than `lowest`. */
static void lower(Link *link, Bars *bars, double *bar, double lowest, double budget) {
    double enough = HIGHEST_BAR;
    for (uint32_t i = 0; i < HALVINGS; i++) {
        *bar = sqrt(lowest * enough);
        *(plan_units(link, *bars).size <= budget ? &enough : &lowest) = *bar;
    }
    *bar = enough;
}

/*
 * When not all that may be hot fits, two guesses share the budget, since each
 * fails where the other works: in a large program the arithmetic lies too deep to have any focus.
 */
static Plan plan_within(Link *link, uint32_t budget) {
    Plan plan = plan_units(link, no_bars);
    if (budget == 0 || plan.size <= budget) {
        return plan;
    }
    if (plan.size > budget * FRUGAL_EXCESS) {
        link->aot_is_frugal = true;
        aot_forget(link);
    }
    Bars bars = unreachable;
    lower(link, &bars, &bars.arithmetic, 1, budget * SHARE_FOR_ARITHMETIC);
    lower(link, &bars, &bars.focus, LOWEST_BAR, budget);
    return plan_units(link, bars);
}

void aot_choose(Link *link) {
    AotRequest *request = &link->request.aot;
    if (!aot_is_requested(request)) {
        return;
    }
    heat_survey(link);
    if (request->stacks.count != 0 && !profile_apply(link)) {
        *request = (AotRequest){.estimates = true, .patterns = request->patterns, .budget = request->budget};
    }
    for (size_t i = 0; i < request->patterns.count; i++) {
        name_matching(link, request->patterns.items[i]);
    }
    heat_spread(link);
    Plan plan = request->stacks.count != 0 ? plan_units(link, (Bars){INFINITY, PROFILED_RUNS_BAR, INFINITY})
                : request->estimates       ? plan_within(link, request->budget)
                                           : plan_units(link, unreachable);
    /* The plan's units could count on no callee but those that are named. */
    if (request->stacks.count != 0 || request->estimates) {
        aot_forget(link);
    }
    LIST_EACH(const PlannedUnit, unit, &plan.units) {
        if (unit->offset == 0) {
            aot_promise(link, unit->method);
        }
    }
    LIST_EACH(const PlannedUnit, unit, &plan.units) {
        aot_keep(link, unit->method, unit->offset);
    }
}
