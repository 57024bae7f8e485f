/*
 * Finds the loaders that nothing uses, and frees them.
 *
 * Marking knows nothing of classes, so programs without loaders of their own pay nothing. Once it has run
 * dry, a loader whose object is marked has its statics marked too. If some loader is still in doubt, a pass
 * over the frames and the marked objects looks for its classes.
 */
#include "vm/front/load/agreement.h"
#include "vm/front/load/table.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/collector/phases.h"
#include "vm/runtime/collector/weak.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/loaders/evict.h"
#include "vm/runtime/loaders/loaders.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/memory/method_area.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"

/* Values of Loader.reach, in the order that a collection goes through them. */
enum { IN_DOUBT, USED, TRACED, SURVIVING };

static void visit_references(Loader *loader, Visitor *visit) {
    visit(&loader->object);
    TABLE_EACH(class, loader) {
        for (uint32_t i = 0; i < class->static_reference_count; i++)
            visit(&class->statics[i].reference);
        for (Literal *literal = class->literals; literal != NULL; literal = literal->next)
            visit(&literal->value.reference);
    }
}

/* Compaction is the last to ask, and leaves every loader in doubt for the next collection. */
static void visit_roots(Visitor *visit) {
    for (Loader *loader = &loader_bootstrap; loader != NULL; loader = loader->next) {
        if (loader_is_built_in(loader) || loader->reach >= TRACED)
            visit_references(loader, visit);
        if (loader->reach == SURVIVING)
            loader->reach = IN_DOUBT;
    }
}

static bool is_dead(const Loader *loader) {
    return loader->reach == IN_DOUBT && !loader_is_built_in(loader);
}

/* Classes are the only objects in the method area. */
static bool is_doubtful_class(const void *object) {
    return method_area_contains(object) && is_dead(class_loaded(object)->loader);
}

static void note_use(const void *object) {
    if (is_doubtful_class(object))
        class_loaded(object)->loader->reach = USED;
}

static void note_slot(Object **slot) {
    note_use(*slot);
}

static void note_frames(Thread *thread, void *unused) {
    (void)unused;
    FrameCursor cursor = stack_top(thread->ip, thread->frame, thread->calls);
    do
        note_use(cursor.method->owner);
    while (stack_next(&cursor));
}

static void note_borrowed(const Loader *loader) {
    for (uint32_t i = 0; i < loader->borrowed_count; i++)
        note_use(loader->borrowed[i]);
    for (const Agreement *agreement = loader->agreements; agreement != NULL; agreement = agreement->next)
        note_use(agreement->class);
}

/* The marked object after this one, or the first. NULL after the last. */
static Object *next_marked(Object *object) {
    object = mark_next(object != NULL ? (uint8_t *)(object + 1) : space.start);
    return (uint8_t *)object != vm.heap_top ? object : NULL;
}

static void note_all_uses(bool clear_soft) {
    scheduler_each_thread(note_frames, NULL);
    collector_visit_roots(note_slot);
    note_borrowed(&loader_application);
    for (Object *object = NULL; (object = next_marked(object)) != NULL;) {
        const Class *class = object_class(object);
        bool is_weak = class->flags & CLASS_WEAK && (clear_soft || !(class->flags & CLASS_SOFT));
        note_use(class);
        collector_visit_fields(object, class, is_weak ? WEAK_FIELDS : 0, note_slot);
    }
}

/* An instruction that is bound to throw remembers a class outside any root, so nothing is unloaded then. */
static bool trace_used(Visitor *mark) {
    bool found = false;
    for (Loader *loader = loader_first_custom(); loader != NULL; loader = loader->next) {
        if (loader->reach != TRACED &&
            (loader->reach == USED || mark_is_set(loader->object) || vm.is_throwing)) {
            loader->reach = TRACED;
            visit_references(loader, mark);
            note_borrowed(loader);
            found = true;
        }
    }
    return found;
}

static bool any_in_doubt(void) {
    const Loader *loader = loader_first_custom();
    while (loader != NULL && loader->reach != IN_DOUBT)
        loader = loader->next;
    return loader != NULL;
}

static void clear_references_to_dead_classes(void) {
    for (Object *object = NULL; (object = next_marked(object)) != NULL;)
        if (object_class(object)->flags & CLASS_WEAK && is_doubtful_class(((Reference *)object)->referent))
            weak_clear((Reference *)object);
}

static void announce(const Loader *loader) {
    TABLE_EACH(class, loader) {
        if (class->class.kind == 'L')
            log_print(HAL_STDOUT, "[class,unload] %c\n", &class->class);
    }
}

static void free_dead(void) {
    clear_references_to_dead_classes();
    compiled_forget();
    dispatch_forget();
    for (Loader *loader = loader_first_custom(); loader != NULL; loader = loader->next) {
        if (is_dead(loader) && vm_launch.flags & LAUNCH_VERBOSE_CLASS)
            announce(loader);
        if (is_dead(loader))
            agreement_withdraw(loader);
    }
    method_area_free_owned(is_dead);
    for (Loader **link = &loader_application.next, *loader; (loader = *link) != NULL;) {
        if (is_dead(loader)) {
            *link = loader->next;
            method_area_free(loader);
        } else {
            link = &loader->next;
        }
    }
}

static bool mark_or_unload(Visitor *mark, bool clear_soft) {
    if (trace_used(mark))
        return true;
    if (any_in_doubt()) {
        note_all_uses(clear_soft);
        if (trace_used(mark))
            return true;
        free_dead();
    }
    for (Loader *loader = loader_first_custom(); loader != NULL; loader = loader->next)
        loader->reach = SURVIVING;
    return false;
}

const Unloading loaders_unloading = {visit_roots, mark_or_unload, evict_make_room};
