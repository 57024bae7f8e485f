/* How a native method waits without stopping other threads. */
#pragma once

#include "vm/model/object.h"

#define WAIT_FOREVER INT64_MAX

/*
 * Parks the current thread once the native has returned. When one of the HAL's `signals` is raised, the
 * clock reaches `deadline` (hal_clock_nanos) or the thread is interrupted, the native runs again with the
 * same arguments. So it tests its own condition first, and calls this only if it cannot finish.
 */
void thread_await_signals(uint32_t signals, int64_t deadline);

/* Has a thread that awaits only a deadline in that way run its native again now. Any other is left alone. */
void thread_recheck(Object *thread);
