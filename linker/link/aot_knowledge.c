/*
 * What the compiler may know of the program: which methods a call runs, and which classes it meets.
 *
 * A sealed image's calls were made direct when it was translated. A module's register code assumes nothing,
 * so here its machine code gets what the chip cannot make untrue. That rests on which classes exist, and not
 * on which of the base's are instantiated, since reflection can run code of the base that was never analysed.
 */
#include "linker/link/aot.h"
#include "linker/link/aot_inlining.h"
#include "linker/link/aot_values.h"
#include "linker/link/calls.h"
#include "linker/link/infer/infer.h"
#include "linker/link/natives.h"
#include "linker/link/vtables.h"
#include "vm/compile/ahead/ahead.h"
#include "vm/model/archive/archive.h"
#include "vm/model/known.h"

#include <glib.h>

/* Each costs every class a bit. */
enum { MOST_TESTED_CLASSES = 128 };

enum { MOST_GUARDS = 2 };

enum { MOST_NODES = 1500 };

static void summarize(void *link, const Method *method, Summary *summary) {
    const MethodItem *item = method_item(link, method);
    const AotUnit *unit = aot_demand(link, item);
    if (unit != NULL) {
        *summary = unit->made.summary;
    } else if ((natives_is_leaf(link, item) || natives_is_brief(link, item)) &&
               !natives_leaf_writes(link, item)) {
        summary->writes = 0;
    }
}

static NativeWay native_way(void *link, const Method *method) {
    bool is_leaf = natives_is_leaf(link, method_item(link, method));
    if (!is_leaf && !natives_is_brief(link, method_item(link, method))) {
        return WAY_BY_BRIDGE;
    }
    uint32_t words = natives_plain_words(method->access & ACCESS_STATIC, method_descriptor(method));
    /* The routine for a brief native passes one more. */
    if (words > COMPILED_REGISTER_ARGUMENTS + (is_leaf ? 0U : 1U)) {
        return WAY_BY_BRIDGE;
    }
    return is_leaf ? WAY_OF_LEAF : WAY_OF_BRIEF;
}

static uint32_t anchor(void *context, uint32_t *operand) {
    Link *link = context;
    const FieldItem *field = (const FieldItem *)item_of_handle(link, *operand);
    if (field->anchor == NULL) {
        return 0;
    }
    if (!list_contains(&link->aot_making->statics, field)) {
        list_add(&link->aot_making->statics, field);
    }
    *operand = item_handle(&field->anchor->item);
    return (field->slot - field->anchor->slot) * WORD_SIZE;
}

static uint32_t vtable_index(void *link, uint32_t method) {
    return ((const MethodItem *)item_of_handle(link, method))->vtable_index;
}

/* Through the narrowest type that all the caller's calls of the method name. */
static Call *find_call(Link *link, const MethodItem *caller, MethodItem *declared) {
    Call *widest = calls_find(link, declared->owner, declared);
    Call *found = NULL;
    LIST_EACH(Call, call, &caller->calls) {
        found = call->declared != declared ? found : found == NULL || found == call ? call : widest;
    }
    return found != NULL ? found : widest;
}

static const Method *only_target(Link *link, const Method *from, const Method *declared) {
    if (link->request.is_closed || link->loads_classes) {
        return NULL;
    }
    /* Of a method in the base, the analysis listed only the calls that it could not rule out. */
    const MethodItem *caller = method_item(link, from);
    MethodItem *item = method_item(link, declared);
    Call *call = place_is_in_base(link, &caller->item) ? calls_find(link, item->owner, item)
                                                       : find_call(link, caller, item);
    if (place_is_in_base(link, &call->receiver->item)) {
        bool is_final = aot_has_register_code(link, item) && !class_is_interface(declared->owner) &&
                        !(declared->access & METHOD_OVERRIDDEN);
        return is_final ? declared : NULL;
    }
    Targets targets = calls_targets(link, call);
    bool is_single = targets.first != NULL && !targets.several && !targets.fails && !call->receiver->doubted;
    return is_single && place_exists(link, &targets.first->item) ? targets.first->method : NULL;
}

static bool can_call(Link *link, Selection selection) {
    const MethodItem *target = selection.fails ? NULL : method_item(link, selection.method);
    return target != NULL && (aot_has_register_code(link, target) || (target->runs && target->thunk != NULL));
}

/* The classes whose instances may receive the call, and whether that is sure. */
static bool list_classes(Link *link, const CallSite *site, const Call *call, List *classes) {
    const Finding *finding = infer_finding(link, method_item(link, site->caller->method), site->instruction);
    const Value *value = finding != NULL ? finding->receiver : NULL;
    const ClassItem *type = call->receiver;
    if (value != NULL && value->wide != NULL && !class_is_array(value->wide->class) &&
        !class_is_interface(value->wide->class) && class_is_subtype(value->wide->class, type->class)) {
        type = value->wide;
    }
    for (uint32_t i = 0; value != NULL && i < value->count; i++) {
        const ClassItem *class = value->origins[i]->class;
        if (class_is_subtype(class->class, type->class) && !list_contains(classes, class)) {
            list_add(classes, class);
        }
    }
    if (value == NULL || value->wide != NULL) {
        *classes = type->use.instances;
    }
    bool is_listed = value != NULL && value->wide == NULL;
    return (link->request.is_closed || is_listed || (link->has_inferred && !class_item_is_library(type))) &&
           !call->receiver->doubted;
}

/* Each class that may receive the call once, with what it runs. Returns whether those are all that can. */
static bool list_receivers(Link *link, const CallSite *site, const Call *call, List *found) {
    List classes = {0};
    bool is_complete = list_classes(link, site, call, &classes);
    LIST_EACH(const ClassItem, receiver, &classes) {
        Selection selection = calls_select(call, receiver);
        /* All arrays are counted as one. */
        if (place_exists(link, &receiver->item) && can_call(link, selection) &&
            !class_is_array(receiver->class)) {
            list_add(found, g_memdup2(&(Receiver){receiver->class, selection.method}, sizeof(Receiver)));
        } else {
            is_complete = false;
        }
    }
    return is_complete && found->count != 0;
}

static const Method *commonest_target(const List *receivers) {
    const Method *best = NULL;
    uint32_t most = 0;
    for (size_t i = 0; i < receivers->count && i <= MOST_RECEIVERS; i++) {
        const Method *method = ((const Receiver *)receivers->items[i])->method;
        uint32_t count = 0;
        LIST_EACH(const Receiver, other, receivers) {
            count += other->method == method;
        }
        best = count >= most ? method : best;
        most = count >= most ? count : most;
    }
    return best;
}

/* False if they are more than MOST_GUARDS. */
static bool choose_guards(Link *link, const List *receivers, bool with_library, Prediction *prediction) {
    prediction->count = 0;
    LIST_EACH(const Receiver, receiver, receivers) {
        if (receiver->method == prediction->otherwise ||
            (!with_library && class_item_is_library(class_item(link, receiver->class)))) {
            continue;
        }
        if (prediction->count == MOST_GUARDS) {
            *prediction = (Prediction){0};
            return false;
        }
        prediction->likely[prediction->count++] = *receiver;
    }
    return true;
}

/* Without a profile: all the classes or the application's, if they are few. */
static void predict(void *context, const CallSite *site, const Class *exact, Prediction *prediction) {
    Link *link = context;
    const Call *call =
        find_call(link, method_item(link, site->caller->method), method_item(link, site->method));
    if (exact != NULL && class_is_subtype(exact, site->method->owner)) {
        Selection selection = calls_select(call, class_item(link, exact));
        prediction->otherwise = can_call(link, selection) ? selection.method : NULL;
    } else {
        prediction->otherwise = only_target(link, site->caller->method, site->method);
    }
    if (exact != NULL || prediction->otherwise != NULL) {
        return;
    }
    List receivers = {0};
    if (list_receivers(link, site, call, &receivers)) {
        prediction->otherwise = commonest_target(&receivers);
    }
    if (!choose_guards(link, &receivers, true, prediction)) {
        choose_guards(link, &receivers, false, prediction);
    }
}

/* A class whose only instances are its own is quicker to compare with. */
static int32_t subtype_test(void *context, uint32_t class) {
    Link *link = context;
    const ClassItem *item = (const ClassItem *)item_of_handle(link, class);
    if (item->use.instances.count <= item->use.instantiated && !class_is_array(item->class) &&
        !class_is_interface(item->class) && item->class->super != NULL) {
        return SUBTYPE_BY_EQUALITY;
    }
    size_t bit = 0;
    while (bit < link->tested_classes.count && link->tested_classes.items[bit] != item) {
        bit++;
    }
    if (bit == link->tested_classes.count && bit < MOST_TESTED_CLASSES) {
        list_add(&link->tested_classes, item);
    }
    return bit < link->tested_classes.count ? (int32_t)bit : SUBTYPE_BY_SEARCH;
}

void aot_emit_subtype_bits(Link *link, const ClassItem *class) {
    for (size_t byte = (link->tested_classes.count + 31) / 32 * WORD_SIZE; byte-- > 0;) {
        uint32_t bits = UINT8_MAX;
        for (size_t bit = byte * 8; bit < byte * 8 + 8 && bit < link->tested_classes.count; bit++) {
            bits -= (uint32_t)class_is_subtype(class->class,
                                               ((const ClassItem *)link->tested_classes.items[bit])->class)
                    << bit % 8;
        }
        output_number(link->output, bits, 1);
    }
}

/* The base's classes have no room for bits or entries, and an upload must be able to stop any loop. */
CompileOptions aot_options(Link *link) {
    bool is_closed = link->request.is_closed;
    const Target *target = link->request.target;
    return (CompileOptions){.backend = target->has_thumb_2 ? &thumb2_backend : &thumb1_backend,
                            .has_thumb_2 = target->has_thumb_2,
                            .has_float_unit = target->has_float_unit,
                            .has_double_unit = target->has_double_unit,
                            .polls = !is_closed || link->program.flags & LAUNCH_PROFILE ||
                                     method_item(link, known_methods[KNOWN_RUN_THREAD])->runs,
                            .most_nodes = MOST_NODES,
                            .context = link,
                            .predict = predict,
                            .inlining_limit = aot_inlining_limit,
                            .is_unseen = ahead_is_unseen,
                            .improve_early = ahead_improve_early,
                            .improve_late = ahead_improve_late,
                            .describe = aot_describe,
                            .judge = aot_judge,
                            .only_passer = aot_only_passer,
                            .is_unhashed = aot_is_unhashed,
                            .summarize = summarize,
                            .anchor = anchor,
                            .native_way = is_closed ? native_way : NULL,
                            .subtype_test = is_closed ? subtype_test : NULL,
                            .vtable_index = is_closed ? vtable_index : NULL};
}
