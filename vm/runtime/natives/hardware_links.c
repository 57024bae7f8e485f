/* What the network's links in barebean.internal.net need of C. */
#include "hal/channel.h"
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

static uint32_t part_size(uint32_t left) {
    return left < CHANNEL_BLOCK_SIZE ? left : CHANNEL_BLOCK_SIZE;
}

int32_t native_barebean_internal_net_HostLink_transfer(bool sends, Array *buffer, int32_t offset,
                                                       int32_t length) {
    ChannelMessage message;
    uint32_t total = (uint32_t)length, done = 0;
    do {
        uint8_t *part = resource_bytes(buffer, offset) + done;
        message.block = done;
        message.count = total;
        if (sends)
            memcpy(message.bytes, part, part_size(total - done));
        if (hal_channel_ask(sends ? CHANNEL_SEND : CHANNEL_RECEIVE, &message) != CHANNEL_DONE)
            return -1;
        total = message.count;
        if (!sends && total <= (uint32_t)length)
            memcpy(part, message.bytes, part_size(total - done));
        done += sizeof message.bytes;
    } while (done < total && total <= (uint32_t)length);
    return (int32_t)total;
}
