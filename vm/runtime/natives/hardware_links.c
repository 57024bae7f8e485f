/* What the network's links in barebean.internal.net need of C. */
#include "hal/ethernet.h"
#include "hal/identity.h"
#include "natives.h"
#include "vm/runtime/natives/hardware.h"
#include "vm/runtime/thread/waiting.h"
#include <string.h>

int64_t native_barebean_internal_net_EthernetAddress_chipId(void) {
    return (int64_t)hal_chip_id();
}

bool native_barebean_internal_net_Controller_attach(int32_t irq) {
    return hal_ethernet_attach((uint32_t)irq);
}

void native_barebean_internal_net_Controller_awaitInterrupt(void) {
    if (!hal_ethernet_take()) {
        thread_await_signals(HAL_SIGNAL_ETHERNET, WAIT_FOREVER);
    }
}

/* Java has checked the bounds. The bytes need not be aligned. */
void native_barebean_internal_net_Controller_readWords(int32_t fifo, Array *bytes, int32_t start,
                                                       int32_t end) {
    const volatile uint32_t *source = (const volatile uint32_t *)(uintptr_t)(uint32_t)fifo;
    for (uint8_t *at = resource_bytes(bytes, start), *stop = at + (end - start); at < stop; at += 4) {
        uint32_t word = *source;
        memcpy(at, &word, sizeof word);
    }
}

void native_barebean_internal_net_Controller_writeWords(int32_t fifo, Array *bytes, int32_t start,
                                                        int32_t end) {
    volatile uint32_t *target = (volatile uint32_t *)(uintptr_t)(uint32_t)fifo;
    for (uint8_t *at = resource_bytes(bytes, start), *stop = at + (end - start); at < stop; at += 4) {
        uint32_t word;
        memcpy(&word, at, sizeof word);
        *target = word;
    }
}
