/* Where the analysis starts, the order of its work, and what it answers. */
#include "linker/link/infer/fields.h"
#include "linker/link/infer/inference.h"
#include "vm/model/known.h"

/* In slots joined and instructions run. Real programs take under a tenth of this. */
enum { MOST_WORK_PER_LINE = 2000 };

/* Those of the application first, should there be too many. */
static void number_checked_classes(Link *link) {
    uint32_t number = FIRST_CHECK_NUMBER;
    for (int is_library = 0; is_library < 2; is_library++) {
        LIST_EACH(ClassItem, class, &link->classes) {
            if (number < UNCHECKED_WORDS * 64 && class->use.initialized &&
                class_item_is_library(class) == is_library && class_item_needs_initialization(link, class)) {
                class->facts.check_number = number++;
            }
        }
    }
}

static Unchecked unchecked_at(const Link *link, const MethodItem *root) {
    Unchecked unchecked = unchecked_all();
    if (method_role(root->method) == METHOD_CLASS_INITIALIZER) {
        unchecked_remove(&unchecked, root->owner);
    } else if (root == link->main_method && root->exposure < EXPOSURE_LISTED) {
        unchecked.words[0] &= ~(uint64_t)UNCHECKED_INITIALIZING;
        LIST_EACH(const ClassItem, supertype, &link->main_class->supertypes) {
            if (!class_is_interface(supertype->class)) {
                unchecked_remove(&unchecked, supertype);
            }
        }
    }
    return unchecked;
}

static void start(Inference *inference, MethodItem *root) {
    if (root->runs && class_item_is_followed(inference->link, root->owner)) {
        Unchecked unchecked = unchecked_at(inference->link, root);
        invocation_unseen(inference, root, &unchecked);
    }
}

/* What the library of open firmware may call on an instance of the class. */
static void start_overrides(Inference *inference, const ClassItem *class) {
    LIST_EACH(const ClassItem, supertype, &class->supertypes) {
        CLASS_EACH_METHOD(declared, supertype) {
            if (!class_item_is_followed(inference->link, supertype) &&
                method_item_may_be_selected(declared)) {
                Selection selection = calls_select(&(Call){.declared = declared}, class);
                start(inference,
                      selection.method != NULL ? method_item(inference->link, selection.method) : declared);
            }
        }
    }
}

static void start_roots(Inference *inference) {
    Link *link = inference->link;
    LIST_EACH(MethodItem, method, &link->running) {
        if (method->has_unseen_callers && method->method != known_methods[KNOWN_RUN_THREAD]) {
            start(inference, method);
        }
    }
    LIST_EACH(const ClassItem, class, &link->classes) {
        if (class->use.instantiated && class->class->kind == 'L' && !class_item_is_library(class)) {
            start_overrides(inference, class);
        }
    }
    LIST_EACH(const Call, call, &link->calls) {
        List targets = {0};
        if (call->has_unseen_callers) {
            calls_list_targets(link, call, &targets);
        }
        LIST_EACH(MethodItem, target, &targets) {
            start(inference, target);
        }
    }
}

static Unit *take_pending(Inference *inference) {
    cells_settle_escapes(inference);
    for (List *queue = inference->queues; queue < inference->queues + QUEUES; queue++) {
        if (queue->count > 0) {
            return queue->items[--queue->count];
        }
    }
    return NULL;
}

/* Afterwards `is_hashed` takes in what wide values may be, and `subtypes_are_hashed` any instance of the
 * type. */
static void spread_hashing(Link *link) {
    LIST_EACH(ClassItem, class, &link->classes) {
        LIST_EACH(const ClassItem, supertype, &class->supertypes) {
            class->facts.is_hashed |= supertype->facts.subtypes_are_hashed;
        }
    }
    LIST_EACH(const ClassItem, class, &link->classes) {
        LIST_EACH(ClassItem, supertype, &class->supertypes) {
            supertype->facts.subtypes_are_hashed |= class->facts.is_hashed && class->use.instantiated;
        }
    }
}

void infer_program(Link *link) {
    if (!link->request.is_closed && (link->request.roots != ROOTS_PROGRAM || link->loads_classes)) {
        return;
    }
    construction_judge(link);
    statics_judge(link);
    number_checked_classes(link);
    Inference inference = {.link = link};
    LIST_EACH(MethodItem, method, &link->running) {
        inference.most_work +=
            method->listing != NULL ? (uint64_t)method->listing->count * MOST_WORK_PER_LINE : 0;
    }
    cells_read_flash(&inference);
    start_roots(&inference);
    for (Unit *unit; inference.work < inference.most_work && (unit = take_pending(&inference)) != NULL;) {
        uint64_t before = inference.work;
        unit->is_pending = false;
        inference.current = unit;
        (unit->call != NULL ? invocation_run_dispatcher : running_run)(&inference, unit);
        unit->work += inference.work - before;
    }
    spread_hashing(link);
    link->has_inferred = inference.work < inference.most_work;
}

bool infer_may_run(const Link *link, const MethodItem *method) {
    return !link->has_inferred || method->unit != NULL || !method_item_is_followed(link, method);
}

const Finding *infer_finding(Link *link, MethodItem *method, const uint8_t *instruction) {
    if (!link->has_inferred || method->unit == NULL) {
        return NULL;
    }
    return &method->unit->findings[listing_index(listing_of(link, method),
                                                 (uint32_t)(instruction - method_item_code(method)))];
}

const Value *infer_parameter(const Link *link, const MethodItem *method, uint32_t slot) {
    return link->has_inferred && method->unit != NULL ? &method->unit->parameters[slot].value : NULL;
}

bool infer_is_initialized(const Link *link, const MethodItem *method, const ClassItem *class) {
    return link->has_inferred && method->unit != NULL &&
           (class->is_early ? !class_item_is_library(method->owner)
                            : !unchecked_has(&method->unit->at_entry, class));
}

/* The types of arrays are not all listed among their supertypes', so each counts as hashed. */
bool infer_may_be_hashed(const Link *link, const Value *value) {
    bool may_be = !link->request.is_closed || !range_is_empty(value->length) ||
                  (value->wide != NULL && value->wide->facts.subtypes_are_hashed);
    for (uint32_t i = 0; i < value->count; i++) {
        may_be |= value->origins[i]->class->facts.is_hashed;
    }
    return may_be;
}

bool infer_type_may_be_hashed(const Link *link, const ClassItem *type) {
    return !link->has_inferred || !link->request.is_closed || class_admits_arrays(type->class) ||
           type->facts.subtypes_are_hashed;
}
