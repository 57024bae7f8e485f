/*
 * A UART takes milliseconds over a line, so a print must be open to preemption. It still takes no lock: the
 * next thread to print first sends the rest of the line that it interrupted.
 */
#include "hal/hal.h"
#include "vm/runtime/natives/console.h"
#include "vm/runtime/thread/scheduler.h"

static ConsoleWrite unsent;

/* False if the scheduler must run first. */
static bool finish(void) {
    unsent.source = scheduler.unsent_output;
    while (unsent.send_some != NULL && unsent.send_some(&unsent))
        if (vm.signals & HAL_SIGNAL_ANY)
            return pending_request(PENDING_SWITCH);
    unsent.send_some = NULL;
    scheduler.unsent_output = NULL;
    return true;
}

void console_share(const ConsoleWrite *write) {
    if (!vm.thread->is_printing) {
        if (!finish())
            return;
        unsent = *write;
        scheduler.unsent_output = write->source;
    }
    vm.thread->is_printing = !finish();
}
