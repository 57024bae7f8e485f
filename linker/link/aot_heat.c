#include "linker/link/aot_heat.h"

#include "linker/link/aot.h"
#include "linker/link/calls.h"
#include "linker/link/infer/infer.h"
#include "vm/model/known.h"

#include <glib.h>

/* A method that is called this often from straight-line code is as good as in a loop. */
enum { MANY_RUNS = 4 * WEIGHT_OF_LOOP };

/* Each loop on the way multiplies a guess, and its error. Beyond this, depth would only favour long chains.
 */
enum { MOST_RUNS = 4096 };

/* In plain instructions. */
enum { TIME_OF_CALL = 4 };

/* Each round lets the runs go once more around each cycle of calls. */
enum { COUNTED_ROUNDS = 2 };

static bool is_library(const HeatedMethod *method) {
    return class_item_is_library(method->item->owner);
}

static bool is_of_exception(const HeatedMethod *method) {
    return class_is_subtype(method->item->owner->class, known_classes[KNOWN_THROWABLE]);
}

HeatedMethod *heat_of_method(Link *link, const Method *method) {
    return map_find(&link->aot_heats, MAP_KEY(method));
}

static int compare_offsets(const void *offset, const void *call) {
    return (int)(*(const uint32_t *)offset - (*(HeatedCall *const *)call)->offset);
}

const HeatedCall *heat_call_at(Link *link, const Method *method, uint32_t offset) {
    const HeatedMethod *heated = heat_of_method(link, method);
    HeatedCall *const *found =
        heated != NULL && heated->sites.count != 0
            ? bsearch(&offset, heated->sites.items, heated->sites.count, sizeof(void *), compare_offsets)
            : NULL;
    return found != NULL ? *found : NULL;
}

Heat heat_sum(Heat first, Heat second) {
    Heat sum = {MAX(first.warmth, second.warmth), MIN(first.runs + second.runs, MOST_RUNS),
                MIN(first.focus + second.focus, 1)};
    sum.warmth = sum.warmth == WARMTH_ONCE && sum.runs >= MANY_RUNS ? WARMTH_OFTEN : sum.warmth;
    return sum;
}

Heat heat_within(const HeatedMethod *method, Heat calls, uint32_t offset) {
    const Weight *weight = &method->weights[offset];
    Warmth warmth = weight->is_rare                                     ? MIN(calls.warmth, WARMTH_RARE)
                    : weight->is_in_loop && calls.warmth != WARMTH_NONE ? WARMTH_OFTEN
                                                                        : calls.warmth;
    return warmth == WARMTH_NONE || (weight->is_rare && is_library(method)) ||
                   (warmth == WARMTH_RARE && !method->serves_application)
               ? (Heat){0}
               : (Heat){warmth, calls.runs * weight->runs, calls.focus * weight->runs / method->calls_made};
}

Heat heat_at(Link *link, const Method *method, uint32_t offset) {
    const HeatedMethod *heated = heat_of_method(link, method);
    return heated != NULL ? heat_within(heated, heated->calls, offset) : (Heat){0};
}

Heat heat_passed(const HeatedMethod *callee, Heat site, double share) {
    if (is_of_exception(callee)) {
        site.warmth = MIN(site.warmth, WARMTH_RARE);
    }
    if (site.warmth == WARMTH_NONE || (site.warmth == WARMTH_RARE && !callee->serves_application)) {
        return (Heat){0};
    }
    return callee->is_recursive ? (Heat){WARMTH_OFTEN, site.runs * share * WEIGHT_OF_LOOP, site.focus * share}
                                : (Heat){site.warmth, site.runs * share, site.focus * share};
}

/* The call through the narrowest type that all the caller's calls of the method name. */
static const Call *dispatch_of(Link *link, const MethodItem *caller, MethodItem *declared) {
    const Call *widest = calls_find(link, declared->owner, declared), *found = NULL;
    LIST_EACH(const Call, call, &caller->calls) {
        found = call->declared != declared ? found : found == NULL || found == call ? call : widest;
    }
    return found != NULL && !place_is_in_base(link, &caller->item) ? found : widest;
}

static void add_callee(Link *link, List *callees, const Method *method) {
    const HeatedMethod *callee = heat_of_method(link, method);
    if (callee != NULL && infer_may_run(link, callee->item) && !list_contains(callees, callee)) {
        list_add(callees, callee);
    }
}

/* NULL unless the classes that reach the call are known. */
static const List *inferred_callees(Link *link, const MethodItem *caller, const Instruction *call) {
    const Finding *finding = infer_finding(link, method_item(link, caller->method), call->at);
    const Value *receiver = finding != NULL ? finding->receiver : NULL;
    if (receiver == NULL || receiver->wide != NULL || !opcode_in(call->opcode, OPS_DISPATCHED_CALL)) {
        return NULL;
    }
    List *callees = memory_allocate(sizeof *callees);
    Call dispatch = {.declared = (MethodItem *)instruction_item(link, call)};
    for (uint32_t i = 0; i < receiver->count; i++) {
        const ClassItem *class = receiver->origins[i]->class;
        if (class_is_subtype(class->class, dispatch.declared->owner->class)) {
            add_callee(link, callees, calls_select(&dispatch, class).method);
        }
    }
    return callees;
}

static const List *callees_of(Link *link, Map *known, const MethodItem *caller, const Instruction *call) {
    const List *inferred = inferred_callees(link, caller, call);
    if (inferred != NULL) {
        return inferred;
    }
    MethodItem *declared = (MethodItem *)instruction_item(link, call);
    const Call *dispatch =
        opcode_in(call->opcode, OPS_DISPATCHED_CALL) ? dispatch_of(link, caller, declared) : NULL;
    const void *key = dispatch != NULL ? (const void *)dispatch : declared;
    List *callees = map_find(known, MAP_KEY(key));
    if (callees != NULL) {
        return callees;
    }
    callees = map_record(known, MAP_KEY(key), sizeof *callees, NULL);
    List targets = {0};
    if (dispatch != NULL) {
        calls_list_targets(link, dispatch, &targets);
    } else {
        list_add(&targets, declared);
    }
    LIST_EACH(const MethodItem, target, &targets) {
        add_callee(link, callees, target->method);
    }
    free(targets.items);
    return callees;
}

static bool is_arithmetic(Opcode opcode) {
    return opcode_in(opcode, OPS_INT_ARITHMETIC) || opcode_in(opcode, OPS_LONG_ARITHMETIC) ||
           opcode_in(opcode, OPS_INT_INTRINSIC) || opcode_in(opcode, OPS_NARROWING) ||
           opcode == OP_INT_TO_LONG || opcode_in(opcode, OPS_FLOAT_OPERATION) ||
           opcode_in(opcode, OPS_ELEMENT);
}

/* Its call has many callees, and every one of them runs. */
static bool starts_thread(const Method *method) {
    return method == known_methods[KNOWN_RUN_THREAD] ||
           (method->owner == known_classes[KNOWN_THREAD] && text_equal(method_name(method), TEXT("run")));
}

static void find_calls(Link *link, Map *known, HeatedMethod *method) {
    double time = 0;
    method->weights = weights_of_method(link, method->item);
    for (Instruction each = {0}; instruction_next(method_item_code(method->item), &each);) {
        double runs = method->weights[each.offset].runs;
        method->work += runs;
        method->arithmetic += is_arithmetic(each.opcode) ? runs : 0;
        time += runs * (opcode_in(each.opcode, OPS_CALL) ? TIME_OF_CALL : 1);
        if (opcode_in(each.opcode, OPS_CALL)) {
            const List *callees = callees_of(link, known, method->item, &each);
            double share = starts_thread(method->item->method) ? 1 : 1. / (double)MAX(callees->count, 1);
            HeatedCall call = {each.offset, callees, share};
            list_add(&method->sites, g_memdup2(&call, sizeof call));
            method->calls_made += callees->count != 0 ? runs : 0;
        }
    }
    method->calls_made = MAX(method->calls_made, 1);
    method->arithmetic /= time;
}

typedef struct {
    HeatedMethod *method;
    size_t site, callee;
} Visit;

enum { IS_BEING_VISITED = UINT32_MAX };

/* Adds the methods that it leads to, each after its callees. Calls may nest deeper than the C stack allows.
 */
static void visit_from(HeatedMethod *root, List *finished) {
    GArray *path = g_array_new(false, false, sizeof(Visit));
    for (HeatedMethod *next = root; next != NULL || path->len != 0;) {
        if (next != NULL && next->order == 0) {
            next->order = IS_BEING_VISITED;
            g_array_append_vals(path, &(Visit){.method = next}, 1);
        }
        next = NULL;
        if (path->len == 0) {
            break;
        }
        Visit *visit = &g_array_index(path, Visit, path->len - 1);
        const HeatedCall *call =
            visit->site < visit->method->sites.count ? visit->method->sites.items[visit->site] : NULL;
        if (call == NULL) {
            list_add(finished, visit->method);
            visit->method->order = 1;
            g_array_set_size(path, path->len - 1);
        } else if (visit->callee == call->callees->count) {
            *visit = (Visit){visit->method, visit->site + 1, 0};
        } else {
            next = call->callees->items[visit->callee++];
            /* The library's streams and collections only seem to call themselves, through their wrappers. */
            next->is_recursive |= next->order == IS_BEING_VISITED &&
                                  !visit->method->weights[call->offset].is_rare &&
                                  (call->callees->count == 1 || !is_library(next));
        }
    }
    g_array_unref(path);
}

static Heat unseen_calls(Link *link, const HeatedMethod *method) {
    const MethodItem *item = method->item;
    if (item == link->main_method) {
        return (Heat){method->is_recursive ? WARMTH_OFTEN : WARMTH_ONCE, 1, 1};
    }
    if (item->method == known_methods[KNOWN_RUN_THREAD]) {
        return (Heat){WARMTH_OFTEN, 1, 1};
    }
    if (is_library(method)) {
        return (Heat){0};
    }
    if (method_role(item->method) == METHOD_CLASS_INITIALIZER) {
        return (Heat){WARMTH_RARE, 1. / WEIGHT_OF_LOOP, 1. / MOST_RUNS};
    }
    return item->exposure == EXPOSURE_CALLABLE || link->defines_classes
               ? (Heat){WARMTH_OFTEN, 1, 1. / WEIGHT_OF_LOOP}
               : (Heat){0};
}

static void put_in_order(Link *link, const List *methods) {
    List finished = {0};
    const MethodItem *roots[] = {link->main_method, method_item(link, known_methods[KNOWN_RUN_THREAD])};
    for (size_t i = 0; i < G_N_ELEMENTS(roots); i++) {
        visit_from(heat_of_method(link, roots[i]->method), &finished);
    }
    LIST_EACH(HeatedMethod, method, methods) {
        visit_from(method, &finished);
    }
    for (size_t i = finished.count; i-- > 0;) {
        HeatedMethod *method = finished.items[i];
        list_add(&link->aot_heated, method);
        method->order = (uint32_t)link->aot_heated.count;
        method->unseen = unseen_calls(link, method);
    }
}

/* Nearly all of the library could reach the application through an exception's methods or Object's. */
static bool is_way_back(const HeatedMethod *callee) {
    Text name = method_name(callee->item->method);
    return callee->serves_application && !is_of_exception(callee) && !text_equal(name, TEXT("toString")) &&
           !text_equal(name, TEXT("equals")) && !text_equal(name, TEXT("hashCode"));
}

static bool calls_back(const HeatedMethod *method) {
    LIST_EACH(const HeatedCall, call, &method->sites) {
        for (size_t i = 0; !method->weights[call->offset].is_rare && i < call->callees->count; i++) {
            if (is_way_back(call->callees->items[i])) {
                return !is_of_exception(method);
            }
        }
    }
    return false;
}

/* A stream, a sort or a forEach is the application's loop, although it lies in the library. */
static void find_servants(Link *link) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = link->aot_heated.count; i-- > 0;) {
            HeatedMethod *method = link->aot_heated.items[i];
            if (!method->serves_application && (!is_library(method) || calls_back(method))) {
                method->serves_application = has_grown = true;
            }
        }
    }
}

/* `next` gathers what each method gets. Returns whether one got warmer. */
static bool spread(Link *link, Heat *next, bool counts_cycles) {
    bool has_warmed = false;
    LIST_EACH(HeatedMethod, method, &link->aot_heated) {
        Heat calls = heat_sum(method->unseen, next[method->order]);
        has_warmed |= calls.warmth > method->calls.warmth;
        method->calls.warmth = MAX(calls.warmth, method->calls.warmth);
        if (counts_cycles || method->calls.runs == 0) {
            method->calls = (Heat){method->calls.warmth, calls.runs, calls.focus};
        }
        next[method->order] = (Heat){0};
        LIST_EACH(const HeatedCall, call, &method->sites) {
            Heat site = heat_within(method, method->calls, call->offset);
            for (size_t i = 0; site.warmth != WARMTH_NONE && i < call->callees->count; i++) {
                const HeatedMethod *callee = call->callees->items[i];
                Heat passed = heat_passed(callee, site, call->share);
                /* A recursion's depth is counted once, on the way in. */
                passed.runs = callee->is_recursive && callee->order <= method->order ? 0 : passed.runs;
                next[callee->order] = heat_sum(next[callee->order], passed);
            }
        }
    }
    return has_warmed;
}

void heat_spread(Link *link) {
    Heat *next = g_new0(Heat, link->aot_heated.count + 1);
    for (uint32_t round = 0; spread(link, next, round < COUNTED_ROUNDS) || round < COUNTED_ROUNDS; round++) {
    }
    g_free(next);
}

void heat_survey(Link *link) {
    List methods = {0};
    LIST_EACH(const ClassItem, class, &link->classes) {
        CLASS_EACH_METHOD(item, class) {
            if (aot_has_register_code(link, item) && !(item->method->access & ACCESS_NATIVE)) {
                HeatedMethod *method =
                    map_record(&link->aot_heats, MAP_KEY(item->method), sizeof *method, &methods);
                method->item = item;
            }
        }
    }
    Map callees = {0};
    LIST_EACH(HeatedMethod, method, &methods) {
        find_calls(link, &callees, method);
    }
    put_in_order(link, &methods);
    find_servants(link);
    heat_spread(link);
}
