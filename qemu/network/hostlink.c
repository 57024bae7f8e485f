#include "qemu/network/hostlink.h"

#include "qemu/network/wire.h"
#include <glib.h>

static Wire wire = {.descriptor = -1};
static Buffer outgoing;
static GQueue arrived; /* Of GBytes. */
static GBytes *incoming;

void hostlink_connect(int descriptor) {
    wire_connect(&wire, descriptor, FRAMING_LENGTH);
}

static void add_arrived(void *context, Text frame) {
    g_queue_push_tail(context, g_bytes_new(frame.bytes, frame.length));
}

static ChannelAnswer send_part(const ChannelMessage *message) {
    if (message->block > outgoing.length || message->block > message->count || message->count > UINT16_MAX)
        return CHANNEL_FAILED;
    outgoing.length = message->block;
    buffer_append(&outgoing, message->bytes, MIN(message->count - message->block, sizeof message->bytes));
    if (outgoing.length == message->count && outgoing.length != 0)
        wire_send(&wire, buffer_text(&outgoing));
    return CHANNEL_DONE;
}

static ChannelAnswer receive_part(ChannelMessage *message) {
    if (message->block == 0) {
        while (arrived.length == 0 && wire_receive(&wire, add_arrived, &arrived)) {
        }
        g_bytes_unref(incoming);
        incoming = g_queue_pop_head(&arrived);
    }
    gsize length = 0;
    const uint8_t *bytes = incoming != NULL ? g_bytes_get_data(incoming, &length) : NULL;
    message->count = (uint32_t)length;
    if (message->block < length)
        memcpy(message->bytes, bytes + message->block, MIN(length - message->block, sizeof message->bytes));
    return CHANNEL_DONE;
}

ChannelAnswer hostlink_answer(ChannelMessage *message) {
    if (wire.descriptor < 0)
        return CHANNEL_ABSENT;
    ChannelAnswer answer = message->code == CHANNEL_SEND ? send_part(message) : receive_part(message);
    wire_flush(&wire);
    return answer;
}
