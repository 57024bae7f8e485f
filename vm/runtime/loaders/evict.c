#include "vm/runtime/loaders/evict.h"

#include "vm/front/load/table.h"
#include "vm/front/translate/translate.h"
#include "vm/model/code/code.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/memory/method_area.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"

/* With less than this part of the area free, the next collection would follow too soon. */
enum { COMFORTABLE_SHARE = 16 };

static bool is_translated(const Method *method) {
    return method->owner->flags & CLASS_LOADED && method->frame_slots != FRAME_NOT_READY;
}

static void pin_running(Thread *thread, void *unused) {
    (void)unused;
    FrameCursor cursor = stack_top(thread->ip, thread->frame, thread->calls);
    do {
        if (is_translated(cursor.method))
            method_area_pin(code_start(cursor.method->code));
    } while (stack_next(&cursor));
}

/* Only a class's own code points at its literals. */
static void drop_literals(LoadedClass *class) {
    while (class->literals != NULL) {
        Literal *literal = class->literals;
        class->literals = literal->next;
        method_area_free(literal);
    }
}

static void sweep(LoadedClass *class) {
    bool is_running = false;
    for (uint32_t i = 0; i < class->class.method_count; i++) {
        Method *method = (Method *)&class->class.methods[i];
        if (!is_translated(method))
            continue;
        if (method_area_unpin(code_start(method->code)))
            is_running = true;
        else
            translate_discard(method);
    }
    if (!is_running)
        drop_literals(class);
}

void evict_make_room(void) {
    uint32_t refused_size = method_area_take_refusal();
    if (refused_size == 0)
        return;
    uint32_t free_before = method_area_free_bytes();
    if (vm.collections_tried == 1 && method_area_has_room_for(refused_size) &&
        free_before >= method_area_capacity() / COMFORTABLE_SHARE)
        return;
    /* The attempt comes here again if that was not enough. */
    if (compiled_give_way()) {
        vm.collections_tried = 1;
        return;
    }
    compiled_forget();
    stack_save(vm.thread);
    scheduler_each_thread(pin_running, NULL);
    for (const Loader *loader = &loader_bootstrap; loader != NULL; loader = loader->next)
        TABLE_EACH(class, loader) {
            sweep(class);
        }
    if (vm_launch.flags & LAUNCH_VERBOSE_GC)
        log_print(HAL_STDOUT, "[gc,code] %d -> %d of %d bytes\n", method_area_capacity() - free_before,
                  method_area_capacity() - method_area_free_bytes(), method_area_capacity());
}
