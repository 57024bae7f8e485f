#include "qemu/network/wire.h"

#include "linker/support/report.h"
#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

enum { SLIP_END = 0xC0, SLIP_ESCAPE = 0xDB, SLIP_ESCAPED_END = 0xDC, SLIP_ESCAPED_ESCAPE = 0xDD };

enum { LENGTH_SIZE = 4, LONGEST_FRAME = FRAME_HEADER + UINT16_MAX, CROWDED = 64 << 10, FULL = 1 << 20 };

void wire_connect(Wire *wire, int descriptor, Framing framing) {
    if (wire->descriptor >= 0)
        close(wire->descriptor);
    wire->descriptor = descriptor;
    wire->framing = framing;
    wire->is_escaped = false;
    wire->received.length = wire->unsent.length = 0;
}

bool wire_is_crowded(const Wire *wire) {
    return wire->unsent.length >= CROWDED;
}

static void drop_start(Buffer *buffer, size_t count) {
    buffer->length -= count;
    memmove(buffer->bytes, buffer->bytes + count, buffer->length);
}

static void send_slip(Buffer *unsent, Text packet) {
    buffer_fill(unsent, SLIP_END, 1);
    for (uint32_t i = 0; i < packet.length; i++) {
        uint8_t byte = packet.bytes[i];
        if (byte == SLIP_END || byte == SLIP_ESCAPE) {
            buffer_fill(unsent, SLIP_ESCAPE, 1);
            byte = byte == SLIP_END ? SLIP_ESCAPED_END : SLIP_ESCAPED_ESCAPE;
        }
        buffer_fill(unsent, byte, 1);
    }
    buffer_fill(unsent, SLIP_END, 1);
}

void wire_send(Wire *wire, Text frame) {
    if (wire->descriptor < 0 || wire->unsent.length >= FULL)
        return;
    if (wire->framing == FRAMING_SLIP) {
        send_slip(&wire->unsent, frame);
    } else {
        frame_append_number(&wire->unsent, frame.length, LENGTH_SIZE);
        buffer_append(&wire->unsent, frame.bytes, frame.length);
    }
}

void wire_flush(Wire *wire) {
    if (wire->unsent.length == 0)
        return;
    ssize_t sent =
        send(wire->descriptor, wire->unsent.bytes, wire->unsent.length, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent >= 0)
        drop_start(&wire->unsent, (size_t)sent);
    else if (errno != EAGAIN)
        wire->unsent.length = 0; /* The other end has gone, but its last frames may still be read. */
}

struct pollfd wire_watched(const Wire *wire, bool reads) {
    short events = (short)((reads ? POLLIN : 0) | (wire->unsent.length != 0 ? POLLOUT : 0));
    return (struct pollfd){.fd = events != 0 ? wire->descriptor : -1, .events = events};
}

static void receive_slip(Wire *wire, uint8_t byte, FrameSink *sink, void *context) {
    Buffer *packet = &wire->received;
    if (byte == SLIP_END) {
        if (packet->length != 0 && packet->length <= UINT16_MAX)
            sink(context, buffer_text(packet));
        packet->length = 0;
    } else if (byte != SLIP_ESCAPE && packet->length <= UINT16_MAX) {
        bool is_end = wire->is_escaped && byte == SLIP_ESCAPED_END;
        bool is_escape = wire->is_escaped && byte == SLIP_ESCAPED_ESCAPE;
        buffer_fill(packet, is_end ? SLIP_END : is_escape ? SLIP_ESCAPE : byte, 1);
    }
    wire->is_escaped = byte == SLIP_ESCAPE;
}

static void receive_lengths(Wire *wire, FrameSink *sink, void *context) {
    Text bytes = buffer_text(&wire->received);
    uint32_t start = 0;
    while (bytes.length - start >= LENGTH_SIZE) {
        uint32_t length = frame_number(bytes, start, LENGTH_SIZE);
        if (length > LONGEST_FRAME) {
            report_note(
                "the network's socket announced a frame of %u bytes; each must follow its length, in 4 "
                "big-endian bytes",
                length);
            wire_connect(wire, -1, wire->framing);
            return;
        }
        if (bytes.length - start - LENGTH_SIZE < length)
            break;
        start += LENGTH_SIZE + length;
        if (length != 0)
            sink(context, text_slice(bytes, start - length, start));
    }
    drop_start(&wire->received, start);
}

bool wire_receive(Wire *wire, FrameSink *sink, void *context) {
    static uint8_t chunk[1 << 16];
    ssize_t length = recv(wire->descriptor, chunk, sizeof chunk, MSG_DONTWAIT);
    if (length <= 0) {
        if (length == 0 || errno != EAGAIN)
            wire_connect(wire, -1, wire->framing);
    } else if (wire->framing == FRAMING_SLIP) {
        for (ssize_t i = 0; i < length; i++)
            receive_slip(wire, chunk[i], sink, context);
    } else {
        buffer_append(&wire->received, chunk, (size_t)length);
        receive_lengths(wire, sink, context);
    }
    return length > 0;
}
