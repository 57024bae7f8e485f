#include "vm/runtime/collector/collector.h"

#include "vm/model/module.h"
#include "vm/runtime/collector/phases.h"
#include "vm/runtime/collector/unloading.h"
#include "vm/runtime/collector/weak.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/monitor.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"

void collector_visit_far_fields(Object *object, const Class *class, Visitor *visit) {
    for (; class != NULL; class = class->super)
        for (const Field *field = class->fields; field < class->fields + class->field_count; field++)
            if (!(field->access & ACCESS_STATIC) && field->offset > REFERENCE_MAP_WORDS * WORD_SIZE &&
                descriptor_is_reference(class_symbol(class, field->descriptor).bytes[0]))
                visit((Object **)((uint8_t *)object + field->offset));
}

void collector_visit_roots(Visitor *visit) {
    /* The stacks come first: once a root has been threaded, it no longer leads to its object. */
    scheduler_each_thread(stack_visit_references, visit);
    for (const Module *module = module_newest; module != NULL; module = module->base)
        for (uint32_t i = 0; i < module->static_reference_count; i++)
            visit(&module->statics[i].reference);
    if (vm_parts.unloading != NULL)
        vm_parts.unloading->visit_roots(visit);
    void *const roots[] = {
        &vm.thread,           &vm.out_of_memory,       &scheduler.ready, &scheduler.waiting,
        &scheduler.suspended, &monitors.root,          &monitors.spare,  &string_intern_table,
        &weak_cleared,        &scheduler.unsent_output};
    for (size_t i = 0; i < sizeof roots / sizeof roots[0]; i++)
        visit(roots[i]);
}

static void remove_dead_interned_strings(void) {
    for (int32_t i = 0; string_intern_table != NULL && i < string_intern_table->length; i++) {
        String **entry = (String **)array_data(string_intern_table) + i;
        if (space_contains(*entry) && !mark_is_set(*entry))
            *entry = STRING_REMOVED;
    }
}

void collector_collect(bool last_resort) {
    uint32_t used_before = (uint32_t)(vm.heap_top - space.start);
    vm.is_collecting = true;
    stack_save(vm.thread);
    scheduler_each_thread(stack_trim, NULL);
    weak_clear_dead(mark_reachable(last_resort));
    remove_dead_interned_strings();
    vm.heap_top = vm.heap_limit = compact_marked();
    scheduler_each_thread(stack_follow_move, NULL);
    monitor_follow_moves();
    stack_load(vm.thread);
    vm.is_collecting = false;
    weak_wake_queues();
    if (vm_launch.flags & LAUNCH_VERBOSE_GC)
        log_print(HAL_STDOUT, "[gc] %d -> %d of %d bytes\n", used_before, vm.heap_top - space.start,
                  heap_capacity());
}
