#include "linker/sealed/stand_ins.h"

#include "linker/link/reflection.h"
#include "vm/model/known.h"

static bool runs(Link *link, const char *class, const char *member) {
    return reflection_running(link, class, member) != NULL;
}

static bool always(Link *link) {
    (void)link;
    return true;
}

static bool starts_no_thread(Link *link) {
    return !runs(link, "java/lang/Thread", "#launch");
}

/* These natives are all that can wait with no deadline and for no signal. */
static bool cannot_deadlock(Link *link) {
    return starts_no_thread(link) && !runs(link, "barebean/vm/Threads", "#startWaiting") &&
           !runs(link, "barebean/vm/Threads", "#park") && !runs(link, "barebean/Hal", "#sleepUntil") &&
           !runs(link, "barebean/Subscription", "#awaitTime");
}

static bool locks_nothing(Link *link) {
    return !link->opcodes[OP_MONITOR_ENTER];
}

static bool initializes_nothing(Link *link) {
    return !method_item(link, known_methods[KNOWN_INITIALIZE])->runs &&
           !method_item(link, known_methods[KNOWN_LOAD_CLASS])->runs;
}

static bool keeps_none(Link *link, bool (*is_one)(const Class *class)) {
    LIST_EACH(const ClassItem, class, &link->classes) {
        if (class->item.kept && is_one(class->class)) {
            return false;
        }
    }
    return true;
}

static bool is_weak(const Class *class) {
    return class->flags & CLASS_WEAK;
}

static bool has_no_weak_reference(Link *link) {
    return keeps_none(link, is_weak);
}

static bool has_no_interface(Link *link) {
    return keeps_none(link, class_is_interface);
}

static bool has_no_far_field(Link *link) {
    return keeps_none(link, class_has_far_fields);
}

static bool main_is_static(Link *link) {
    return link->main_method->method->access & ACCESS_STATIC;
}

static const struct {
    bool (*applies)(Link *link);
    const char *functions; /* With commas between. */
} rows[] = {
    {always, "options_open_archive"},
    {starts_no_thread,
     "scheduler_run,scheduler_hold,scheduler_wake,scheduler_await,scheduler_wake_blocked_by,"
     "scheduler_rotate,scheduler_end_thread,scheduler_each_thread,thread_await_signals,"
     "thread_recheck,monitor_update_priority,monitor_wake_waiters"},
    {cannot_deadlock, "deadlock_report"},
    {locks_nothing, "monitor_follow_moves"},
    {initializes_nothing, "interpreter_initialize,calls_enter_helper"},
    {has_no_interface, "interfaces_next,dispatch_is_subtype"},
    {has_no_far_field, "collector_visit_far_fields"},
    {has_no_weak_reference, "weak_clear_dead,weak_wake_queues"},
    {main_is_static, "native_barebean_vm_Launcher_construct"},
};

void stand_ins_choose(Link *link, Strings *command) {
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        for (char *rest = rows[i].applies(link) ? string_format("%s", rows[i].functions) : NULL;
             rest != NULL;) {
            strings_add(command, string_format("-Wl,--wrap=%s", strsep(&rest, ",")));
        }
    }
}
