#include "vm/runtime/collector/weak.h"

#include "vm/runtime/collector/phases.h"
#include "vm/runtime/thread/monitor.h"

Reference *weak_cleared;

Reference *weak_take_cleared(void) {
    Reference *reference = weak_cleared;
    if (reference != NULL) {
        weak_cleared = reference->discovered;
        reference->discovered = NULL;
    }
    return reference;
}

void weak_clear(Reference *reference) {
    reference->referent = NULL;
    if (reference->queue != NULL) {
        reference->discovered = weak_cleared;
        weak_cleared = reference;
    }
}

void weak_clear_dead(Reference *list) {
    for (Reference *reference = list, *next; reference != NULL; reference = next) {
        next = reference->discovered != reference ? reference->discovered : NULL;
        reference->discovered = NULL;
        if (!mark_is_set(reference->referent))
            weak_clear(reference);
    }
}

/* No thread serves the queues, so one that waits on a queue is woken to look for itself. */
void weak_wake_queues(void) {
    for (const Reference *reference = weak_cleared; reference != NULL; reference = reference->discovered)
        monitor_wake_waiters(reference->queue);
}
