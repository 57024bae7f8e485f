/* Carries out what C code has left pending: throwing, collecting, calling Java and switching threads. */
#include "hal/hal.h"
#include "vm/runtime/classes/loading.h"
#include "vm/runtime/collector/collector.h"
#include "vm/runtime/collector/unloading.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/thread/monitor.h"
#include "vm/runtime/thread/pending.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"

/* The second is the last resort. */
enum { COLLECTIONS_BEFORE_GIVING_UP = 2 };

static bool catches(const FrameCursor *cursor, const Handler *handler) {
    if (cursor->offset < handler->start || cursor->offset >= handler->end)
        return false;
    uint32_t type = code_u32(handler->type);
    /* Only code that was translated on the chip has an unresolved type. */
    const Class *caught = type & 1 ? vm_parts.loading->catch_type(cursor->method->owner, (uint16_t)(type / 2))
                                   : interpreter_pointer(handler->type);
    return type == 0 || (caught != NULL && class_is_subtype(object_class(&vm.exception->object), caught));
}

static void unwind(void) {
    FrameCursor cursor = stack_top(vm.ip, vm.frame, vm.calls);
    do {
        if (cursor.unit != NULL && !vm_parts.machine->unwind(&cursor))
            continue;
        HandlerCursor handlers = code_handlers(cursor.method->code);
        for (Handler handler; code_next_handler(&handlers, &handler);) {
            if (catches(&cursor, &handler)) {
                vm.ip = (const uint8_t *)cursor.method->code + handler.target;
                vm.frame = cursor.frame;
                vm.calls = cursor.record;
                vm.frame[handlers.exception_slot].reference = &vm.exception->object;
                /* Going back to a handler may close a loop, so it polls as a backward jump does. */
                if (vm.signals & HAL_SIGNAL_ANY && handler.target <= cursor.offset)
                    pending_request(PENDING_SWITCH);
                return;
            }
        }
    } while (stack_next(&cursor));
    /* A thread's first method catches all that it can, so only its last steps can have failed. */
    if (vm.thread->id == 0)
        hal_exit(1);
    vm.thread->has_ended = true;
    monitor_wake_waiters(&vm.thread->object);
    scheduler_end_thread();
}

void interpreter_recover(Attempt *attempt) {
    for (Pending action; (action = vm.pending) != PENDING_NONE;) {
        vm.pending = PENDING_NONE;
        switch (action) {
        case PENDING_THROW:
            unwind();
            break;
        case PENDING_COLLECT:
        case PENDING_UNLOAD:
            if (vm.collections_tried == COLLECTIONS_BEFORE_GIVING_UP) {
                pending_throw_out_of_memory(action == PENDING_COLLECT ? "Java heap space" : "Metaspace");
                break;
            }
            collector_collect(++vm.collections_tried == COLLECTIONS_BEFORE_GIVING_UP);
            if (vm_parts.unloading != NULL)
                vm_parts.unloading->make_room();
            attempt();
            break;
        case PENDING_COLLECT_AFTER:
            collector_collect(false);
            vm.ip += vm.call_length;
            break;
        case PENDING_CALL:
            calls_enter_helper();
            break;
        default:
            if (action == PENDING_SWITCH_AFTER)
                vm.thread->skipped = vm.call_length;
            scheduler_run();
            break;
        }
    }
    vm.collections_tried = 0;
    vm.is_throwing = false;
}
