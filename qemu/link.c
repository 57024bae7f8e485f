#include "qemu/link.h"
#include "hal/link.h"

static const uint8_t escape = LINK_ESCAPE;
static const uint8_t end_of_input[] = {LINK_ESCAPE, LINK_END_OF_INPUT};

static void pass_on(Link *link, const uint8_t *bytes, size_t length) {
    if (link->in_upload) {
        buffer_append(&link->upload_output, bytes, length);
    } else if (link->stream != LINK_PROFILE) {
        link->output(link->context, link->stream == LINK_STDERR ? LINK_STDERR : LINK_STDOUT, bytes, length);
        if (link->stream == LINK_STDERR && link->overhear != NULL) {
            link->overhear((Text){bytes, (uint32_t)length});
        }
    } else if (link->profile != NULL) {
        buffer_append(link->profile, bytes, length);
    }
}

static void receive_message(Link *link, uint8_t message) {
    link->phase = LINK_IN_DATA;
    switch (message) {
    case LINK_ESCAPE:
        pass_on(link, &escape, 1);
        break;
    case LINK_STDOUT:
    case LINK_STDERR:
    case LINK_PROFILE:
        link->stream = message;
        break;
    case LINK_WANT_INPUT:
        /* A board that was reset has forgotten that its input ended. */
        if (link->input_requests++ > 0 && link->input_ended && link->queue.length == 0) {
            buffer_append(&link->queue, end_of_input, sizeof end_of_input);
        }
        break;
    case LINK_RESTART:
        link->in_upload = link->upload_requested;
        link->upload_requested = false;
        link->input_requests = 0;
        link->input_ended = false;
        link->queue.length = 0;
        break;
    case LINK_EXIT:
        link->phase = LINK_BEFORE_STATUS;
        break;
    default:
        /* A program that drives the UART itself escapes nothing. */
        pass_on(link, (const uint8_t[]){LINK_ESCAPE, message}, 2);
    }
}

void link_receive(Link *link, const uint8_t *bytes, size_t length) {
    const uint8_t *end = bytes + length;
    while (bytes < end && link->phase != LINK_EXITED) {
        if (link->phase == LINK_BEFORE_STATUS) {
            link->exit_status = *bytes++;
            link->phase = link->upload_requested ? LINK_IN_DATA : LINK_EXITED;
        } else if (link->phase == LINK_AFTER_ESCAPE) {
            receive_message(link, *bytes++);
        } else if (*bytes == LINK_ESCAPE) {
            link->phase = LINK_AFTER_ESCAPE;
            bytes++;
        } else {
            const uint8_t *found = memchr(bytes, LINK_ESCAPE, (size_t)(end - bytes));
            const uint8_t *data_end = found != NULL ? found : end;
            pass_on(link, bytes, (size_t)(data_end - bytes));
            bytes = data_end;
        }
    }
}

void link_queue(Link *link, const uint8_t *bytes, size_t length) {
    for (size_t i = 0; i < length && !link->input_ended; i++) {
        buffer_fill(&link->queue, bytes[i], bytes[i] == LINK_ESCAPE ? 2 : 1);
    }
}

void link_queue_end(Link *link) {
    if (!link->input_ended) {
        link->input_ended = true;
        buffer_append(&link->queue, end_of_input, sizeof end_of_input);
    }
}

void link_dequeue(Link *link, size_t length) {
    link->queue.length -= length;
    memmove(link->queue.bytes, link->queue.bytes + length, link->queue.length);
}
