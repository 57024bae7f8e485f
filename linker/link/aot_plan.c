#include "linker/link/aot_plan.h"

#include "linker/link/aot_profile.h"

#include <glib.h>

/* What a call between interpreted and compiled code costs, in the interpreter's instructions. */
enum { CROSSING = 12 };

/* The share of a call that is left when its likely receivers have been tested for. */
static const double UNLIKELY_SHARE = 1. / 8;

/* A unit has two pointers to it. */
enum { UNIT_OVERHEAD = 2 * WORD_SIZE };

typedef struct {
    Heat calls;  /* Those found so far. */
    Heat passed; /* Those whose effect on its callees has been followed. */
    List units;
    bool is_whole;
    bool has_veneer;
} Entered;

typedef struct {
    Link *link;
    Bars bars;
    Entered *entered; /* By HeatedMethod.order. */
} Planner;

/* By offset: whether the interpreter may come there from a handler, if it leaves each loop to a unit. */
static bool *reached_from_handlers(const HeatedMethod *method) {
    const uint8_t *code = method_item_code(method->item);
    bool *is_reached = g_new0(bool, code_length(code) + 1);
    List waiting = {0};
    HandlerCursor handlers = code_handlers(code);
    for (Handler handler; code_next_handler(&handlers, &handler);) {
        list_add(&waiting, is_reached + handler.target);
    }
    LIST_EACH(bool, next, &waiting) {
        uint32_t start = (uint32_t)(next - is_reached);
        if (start == code_length(code) || *next) {
            continue;
        }
        *next = true;
        uint32_t end = MAX(method->weights[start].loop_end, start + instruction_at(code, start).length);
        for (uint32_t offset = start; offset < end;) {
            Instruction instruction = instruction_at(code, offset);
            for (uint32_t i = 0; i < instruction_jump_count(&instruction); i++) {
                uint32_t target = instruction_jump_target(&instruction, i);
                if (target < start || target >= end) {
                    list_add(&waiting, is_reached + target);
                }
            }
            offset += instruction.length;
            if (offset == end && instruction_falls_through(&instruction)) {
                list_add(&waiting, is_reached + end);
            }
        }
    }
    free(waiting.items);
    return is_reached;
}

static void add_unit(List *units, const HeatedMethod *method, uint32_t offset) {
    list_add(units, g_memdup2(&(PlannedUnit){method->item, offset}, sizeof(PlannedUnit)));
}

/* Handlers are interpreted, so each loop that one leads to is also a unit by itself. */
static List units_for_whole(const HeatedMethod *method) {
    List units = {0};
    add_unit(&units, method, 0);
    bool *is_reached = reached_from_handlers(method);
    for (uint32_t offset = 1; offset < code_length(method_item_code(method->item)); offset++) {
        if (is_reached[offset] && method->weights[offset].loop_end != 0) {
            add_unit(&units, method, offset);
        }
    }
    g_free(is_reached);
    return units;
}

/* The runs of the instructions from `start` to `end` in one call, and `more`, shared among them. */
static double density(const HeatedMethod *method, uint32_t start, uint32_t end, double more) {
    uint32_t count = 0;
    for (uint32_t offset = start; offset < end; offset++) {
        const Weight *weight = &method->weights[offset];
        count += weight->runs != 0 && !weight->is_rare;
        more += weight->runs;
    }
    return more / MAX(count, 1);
}

static bool is_worth_it(const Planner *planner, const HeatedMethod *method, Heat calls, double density) {
    const Bars *bars = &planner->bars;
    return method->is_named || method->measured != 0 || calls.focus * density >= bars->focus ||
           calls.runs * density >= bars->runs ||
           calls.runs * density * method->arithmetic * method->arithmetic >= bars->arithmetic;
}

/* The interpreter enters a loop's unit only after one round, and that round needs the inner loops too. */
static List units_for_loops(const Planner *planner, const HeatedMethod *method, Heat calls) {
    List units = {0};
    for (uint32_t top = 0, length = code_length(method_item_code(method->item)); top < length; top++) {
        uint32_t end = method->weights[top].loop_end;
        if (end == 0 || (heat_within(method, calls, top).warmth != WARMTH_OFTEN && !method->is_named)) {
            continue;
        }
        if (is_worth_it(planner, method, calls, density(method, top, end, 0))) {
            add_unit(&units, method, top);
        }
    }
    return units;
}

static uint32_t size_of(Link *link, const List *units) {
    uint32_t size = 0;
    LIST_EACH(const PlannedUnit, planned, units) {
        const AotUnit *unit = aot_compile(link, planned->method, planned->offset);
        size += unit != NULL ? unit->made.size + UNIT_OVERHEAD : 0;
    }
    return size;
}

static bool runs_once(const HeatedMethod *method) {
    return method_role(method->item->method) == METHOD_CLASS_INITIALIZER;
}

static void choose_units(const Planner *planner, const HeatedMethod *method, Entered *entered, Heat calls) {
    Link *link = planner->link;
    uint32_t length = code_length(method_item_code(method->item));
    bool is_often = calls.warmth == WARMTH_OFTEN && !runs_once(method);
    bool is_wanted = is_often && is_worth_it(planner, method, calls, density(method, 0, length, CROSSING));
    entered->units = units_for_loops(planner, method, calls);
    if ((!is_wanted && entered->units.count == 0) || aot_compile(link, method->item, 0) == NULL) {
        return;
    }
    /* Loops within loops may well take more than all of the method, which inlines their callees just once. */
    List whole = units_for_whole(method);
    if (is_wanted || ((const PlannedUnit *)entered->units.items[0])->offset == 0 ||
        size_of(link, &whole) <= size_of(link, &entered->units) * 5 / 4) {
        entered->units = whole;
        entered->is_whole = true;
    }
}

static void pass(const Planner *planner, const HeatedMethod *callee, Heat site, double share) {
    Heat *calls = &planner->entered[callee->order].calls;
    *calls = heat_sum(*calls, heat_passed(callee, site, share));
    /* The survey has counted every call, so only a cycle can give more. */
    calls->warmth = MIN(calls->warmth, callee->calls.warmth);
    calls->focus = MIN(calls->focus, callee->calls.focus);
    calls->runs =
        planner->link->request.aot.stacks.count == 0 ? MIN(calls->runs, callee->calls.runs) : calls->runs;
}

static void pass_to_all(const Planner *planner, const HeatedCall *call, Heat site, double share) {
    LIST_EACH(const HeatedMethod, callee, call->callees) {
        pass(planner, callee, site, call->share * share);
    }
}

static Heat heat_of_call(Link *link, const AotCall *call, Heat calls) {
    const HeatedMethod *method = heat_of_method(link, call->method);
    calls = call->inlined_at != NULL ? heat_of_call(link, call->inlined_at, calls) : calls;
    return method != NULL ? heat_within(method, calls, call->offset) : calls;
}

static void follow_unit(const Planner *planner, const AotUnit *unit, Heat calls) {
    Link *link = planner->link;
    LIST_EACH(const AotCall, call, &unit->calls) {
        Heat site = heat_of_call(link, call, calls);
        const HeatedCall *listed = heat_call_at(link, call->method, call->offset);
        const HeatedMethod *callee = call->callee != NULL ? heat_of_method(link, call->callee->method) : NULL;
        if (callee != NULL) {
            pass(planner, callee, site, 1);
            planner->entered[callee->order].has_veneer = true;
        } else if (call->callee == NULL && listed != NULL) {
            pass_to_all(planner, listed, site, call->is_unlikely ? UNLIKELY_SHARE : 1);
            for (size_t i = 0; call->reads_entry && i < listed->callees->count; i++) {
                planner->entered[((const HeatedMethod *)listed->callees->items[i])->order].has_veneer = true;
            }
        }
    }
}

static bool is_in_unit(const HeatedMethod *method, const Entered *entered, uint32_t offset) {
    bool is_within = entered->is_whole;
    LIST_EACH(const PlannedUnit, unit, &entered->units) {
        is_within |= offset >= unit->offset && offset < method->weights[unit->offset].loop_end;
    }
    return is_within;
}

static void follow(const Planner *planner, const HeatedMethod *method, const Entered *entered, Heat calls) {
    for (size_t i = 0; i < (entered->is_whole ? 1 : entered->units.count); i++) {
        const PlannedUnit *planned = entered->units.items[i];
        const AotUnit *unit = aot_compile(planner->link, method->item, planned->offset);
        if (unit != NULL) {
            follow_unit(planner, unit, calls);
        }
    }
    LIST_EACH(const HeatedCall, call, &method->sites) {
        Heat site = heat_within(method, calls, call->offset);
        /* The interpreter runs what is rare, and the first round of a loop that is a unit. */
        if (!method->weights[call->offset].is_rare && is_in_unit(method, entered, call->offset)) {
            site = entered->is_whole
                       ? (Heat){0}
                       : (Heat){MIN(site.warmth, calls.warmth), calls.runs, site.focus / WEIGHT_OF_LOOP};
        }
        pass_to_all(planner, call, site, 1);
    }
}

/* A cycle of calls leads back to a method. That counts if it makes it warmer, or doubles its runs. */
static bool enter(const Planner *planner, const HeatedMethod *method) {
    Entered *entered = &planner->entered[method->order];
    Heat calls = profile_correct(planner->link, method, entered->calls);
    if (calls.warmth == WARMTH_NONE ||
        (calls.warmth <= entered->passed.warmth && calls.runs <= 2 * entered->passed.runs &&
         calls.focus <= 2 * entered->passed.focus)) {
        return false;
    }
    bool was_whole = entered->is_whole;
    if (!was_whole) {
        choose_units(planner, method, entered, calls);
    }
    Heat earlier = was_whole == entered->is_whole ? entered->passed : (Heat){0};
    entered->passed = calls;
    follow(planner, method, entered,
           (Heat){calls.warmth, MAX(calls.runs - earlier.runs, 0), MAX(calls.focus - earlier.focus, 0)});
    return true;
}

Plan plan_units(Link *link, Bars bars) {
    Planner planner = {link, bars, g_new0(Entered, link->aot_heated.count + 1)};
    LIST_EACH(const HeatedMethod, method, &link->aot_heated) {
        planner.entered[method->order].calls = method->unseen;
    }
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        LIST_EACH(const HeatedMethod, method, &link->aot_heated) {
            has_grown |= enter(&planner, method);
        }
    }
    Plan plan = {0};
    LIST_EACH(const HeatedMethod, method, &link->aot_heated) {
        const Entered *entered = &planner.entered[method->order];
        LIST_EACH(const PlannedUnit, unit, &entered->units) {
            list_add(&plan.units, unit);
        }
        if (!method->is_named) {
            plan.size += size_of(link, &entered->units);
            plan.size += entered->has_veneer && !entered->is_whole ? THUMB_VENEER_SIZE : 0;
        }
    }
    g_free(planner.entered);
    return plan;
}
