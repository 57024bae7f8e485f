/* barebean.Subscription and its kinds. */
#include "hal/events.h"
#include "natives.h"
#include "vm/runtime/natives/hardware.h"
#include "vm/runtime/thread/waiting.h"

/* Subscription.UNQUEUED. */
enum { UNQUEUED = 0xFF };

static uint32_t slot_of(Object *self) {
    return (uint32_t)resource_of(self)->handle;
}

static bool has_queue(Object *self) {
    return slot_of(self) < UNQUEUED;
}

static int32_t keep_slot(Object *self, int32_t slot) {
    if (slot >= 0) {
        resource_of(self)->handle = slot;
    }
    return slot;
}

int32_t native_barebean_Subscription_attachPin(Object *self, int32_t port, int32_t edges) {
    return keep_slot(self, hal_listener_attach_pin((uint8_t)port, (HalEdges)edges));
}

int32_t native_barebean_Subscription_attachIrq(Object *self, int32_t irq) {
    return keep_slot(self, hal_listener_attach_irq((uint32_t)irq));
}

void native_barebean_InterruptSubscription_unmask(Object *self) {
    if (has_queue(self)) {
        hal_listener_unmask(slot_of(self));
    }
}

int32_t native_barebean_Subscription_nextEvent(Object *self) {
    if (!has_queue(self)) {
        return HAL_CLOSED;
    }
    int32_t event = hal_listener_take(slot_of(self));
    if (event < 0) {
        thread_await_signals(hal_listener_signal(slot_of(self)), WAIT_FOREVER);
    }
    return event;
}

bool native_barebean_EventWait_awaitEvent(Object *self, int64_t deadline) {
    if (!has_queue(self)) {
        return false;
    }
    bool happened = hal_listener_take(slot_of(self)) >= 0;
    if (!happened && hal_clock_nanos() < deadline) {
        thread_await_signals(hal_listener_signal(slot_of(self)), deadline);
    }
    return happened;
}

bool native_barebean_Subscription_awaitTime(Object *self, int64_t time) {
    if (resource_is_closed(self)) {
        return false;
    }
    if (hal_clock_nanos() < time) {
        thread_await_signals(0, time);
    }
    return true;
}

void native_barebean_Subscription_dropEvents(Object *self) {
    if (has_queue(self)) {
        hal_listener_clear(slot_of(self));
    }
}

int32_t native_barebean_Subscription_takeLosses(Object *self) {
    return has_queue(self) ? (int32_t)hal_listener_take_losses(slot_of(self)) : 0;
}

void native_barebean_Subscription_detach(Object *self, Object *thread) {
    if (has_queue(self)) {
        hal_listener_detach(slot_of(self));
    }
    resource_of(self)->handle = HAL_CLOSED;
    thread_recheck(thread);
}
