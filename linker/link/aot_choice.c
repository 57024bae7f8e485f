/* Chooses what is compiled ahead of time: what patterns name, and what is hot by a profile or may be hot. */
#include "linker/link/aot.h"

#include "linker/link/aot_plan.h"
#include "linker/link/aot_profile.h"
#include "linker/link/infer/infer.h"
#include "linker/link/patterns.h"
#include "linker/support/report.h"

#include <math.h>

/* Inlining is the first thing to be cut down when the budget is short. */
enum { FRUGAL_NODES = 300 };

/* The worths between which the budget's limit is sought, and how often that range is halved. */
static const double LEAST_WORTH = 1e-24, MOST_WORTH = 1e6;

enum { HALVINGS = 14 };

/* With a profile, for a method that has no sample. */
static const double PROFILED_WORTH = 1;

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

static Plan plan_within(Link *link, uint32_t budget) {
    Plan plan = plan_units(link, 0);
    if (budget == 0 || plan.size <= budget) {
        return plan;
    }
    link->aot_most_nodes = FRUGAL_NODES;
    aot_forget(link);
    plan = plan_units(link, 0);
    if (plan.size <= budget) {
        return plan;
    }
    double too_low = LEAST_WORTH, enough = MOST_WORTH;
    for (uint32_t i = 0; i < HALVINGS; i++) {
        double middle = sqrt(too_low * enough);
        *(plan_units(link, middle).size <= budget ? &enough : &too_low) = middle;
    }
    return plan_units(link, enough);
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
    Plan plan = request->stacks.count != 0 ? plan_units(link, PROFILED_WORTH)
                : request->estimates       ? plan_within(link, request->budget)
                                           : plan_units(link, INFINITY);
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
