/*
 * What the compiler may know of the program: which methods a call runs, and which classes it meets.
 *
 * A sealed image's calls were made direct when it was translated. A module's register code assumes nothing,
 * so here its machine code gets what the chip cannot make untrue. That rests on which classes exist, and not
 * on which of the base's are instantiated, since reflection can run code of the base that was never analysed.
 */
#include "linker/link/aot.h"
#include "linker/link/calls.h"
#include "linker/link/vtables.h"
#include "vm/model/archive/archive.h"
#include "vm/model/known.h"

/* Each costs every class a bit. */
enum { MOST_TESTED_CLASSES = 128 };

static int32_t constant_array_length(void *link, uint32_t pointer) {
    const Item *item = item_of_handle(link, pointer);
    return item->kind == ITEM_TABLE ? (int32_t)((const TableItem *)item)->length : -1;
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

static const Method *only_target(void *context, const Method *from, const Method *declared) {
    Link *link = context;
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

/* Returns more than COMPILE_MOST_RECEIVERS if there are too many. */
static uint32_t find_receivers(Link *link, const Call *call, const Class *only, bool with_library,
                               Receiver *found) {
    List receivers =
        link->request.is_closed ? vtables_receivers(link, call->declared) : call->receiver->use.instances;
    uint32_t count = 0;
    LIST_EACH(const ClassItem, receiver, &receivers) {
        uint32_t place = 0;
        while (place < count && found[place].class != receiver->class) {
            place++;
        }
        if (place < count || !place_exists(link, &receiver->item) || class_is_array(receiver->class) ||
            (only != NULL && receiver->class != only) || (!with_library && class_item_is_library(receiver))) {
            continue;
        }
        Selection selection = calls_select(call, receiver);
        if (selection.fails || !aot_has_register_code(link, method_item(link, selection.method))) {
            continue;
        }
        if (count == COMPILE_MOST_RECEIVERS) {
            return count + 1;
        }
        found[count++] = (Receiver){receiver->class, selection.method};
    }
    return count;
}

/* Without a profile: the object just made, or else all the classes or the application's, if they are few. */
static uint32_t predict(void *link, const Method *caller, const Method *declared, const Class *made,
                        Receiver *receivers) {
    const Call *call = find_call(link, method_item(link, caller), method_item(link, declared));
    uint32_t count = made != NULL ? find_receivers(link, call, made, true, receivers) : 0;
    if (count == 0) {
        count = find_receivers(link, call, NULL, true, receivers);
    }
    if (count > COMPILE_MOST_RECEIVERS) {
        count = find_receivers(link, call, NULL, false, receivers);
    }
    return count <= COMPILE_MOST_RECEIVERS ? count : 0;
}

/* A class whose only instances are its own is quicker to compare with. */
static int32_t subtype_bit(void *context, uint32_t class) {
    Link *link = context;
    const ClassItem *item = (const ClassItem *)item_of_handle(link, class);
    if (item->use.instances.count <= item->use.instantiated && !class_is_array(item->class)) {
        return -1;
    }
    size_t bit = 0;
    while (bit < link->tested_classes.count && link->tested_classes.items[bit] != item) {
        bit++;
    }
    if (bit == link->tested_classes.count && bit < MOST_TESTED_CLASSES) {
        list_add(&link->tested_classes, item);
    }
    return bit < link->tested_classes.count ? (int32_t)bit : -1;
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

/* The base's classes have no room for bits or CallTargets, and an upload must be able to stop any loop. */
CompileOptions aot_options(Link *link) {
    bool is_closed = link->request.is_closed;
    return (CompileOptions){.context = link,
                            .has_float_unit = link->request.target->has_float_unit,
                            .has_double_unit = link->request.target->has_double_unit,
                            .polls = !is_closed || link->program.flags & LAUNCH_PROFILE ||
                                     method_item(link, known_methods[KNOWN_RUN_THREAD])->runs,
                            .only_target = only_target,
                            .predict = predict,
                            .subtype_bit = is_closed ? subtype_bit : NULL,
                            .constant_array_length = constant_array_length,
                            .vtable_index = is_closed ? vtable_index : NULL};
}
