/* For what the program has none of. */
#include "natives.h"
#include "vm/model/archive/layout.h"
#include "vm/model/interfaces.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/collector/phases.h"
#include "vm/runtime/collector/weak.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/stand_ins/stand_in.h"
#include "vm/runtime/thread/monitor.h"
#include "vm/runtime/thread/scheduler.h"

/* The archive was linked with the code that reads it. */
STAND_IN(const char *, options_open_archive, (const VmRegions *regions)) {
    vm_archive = (Archive){regions->archive, ((const ArchiveHeader *)regions->archive)->size};
    return NULL;
}

STAND_IN(void, deadlock_report, (void)) {
    __builtin_trap();
}

STAND_IN(void, monitor_follow_moves, (void)) {}

STAND_IN(bool, interpreter_initialize, (const Class *class)) {
    return true;
}

STAND_IN(void, calls_enter_helper, (void)) {}

STAND_IN(const Class *, interfaces_next, (InterfaceWalk * walk, InterfaceOrder order)) {
    return NULL;
}

/* With only superclasses to search, a question that loses its entry is soon answered again. */
STAND_IN(bool, dispatch_is_subtype, (const Class *from, const Class *to)) {
    const Class *answer = class_is_subtype(from, to) ? to : NULL;
    *dispatch_entry(&vm, from, to) = (DispatchEntry){from, to, answer};
    return answer != NULL;
}

STAND_IN(void, collector_visit_far_fields, (Object * object, const Class *class, Visitor *visit)) {}

STAND_IN(void, weak_clear_dead, (Reference * list)) {}

STAND_IN(void, weak_wake_queues, (void)) {}

STAND_IN(void, native_barebean_vm_Launcher_construct, (Object * instance)) {}
