#include "cli/sender.h"

#include "boot/update/protocol.h"
#include "linker/support/process.h"
#include <stdio.h>

/* A board may erase a large sector, or check a signature, before it answers. */
#define ANSWER_SECONDS 15.0

enum { LONGEST_LINE = 512, MOST_SILENCES = 2, PADDING = 0x1A };

static int read_before(Line *line, double deadline) {
    double left = deadline - process_seconds();
    return left > 0 ? line->read(line, left) : -1;
}

/* A line that has begun is given time to end. */
static bool read_line(Line *line, double deadline, char text[LONGEST_LINE]) {
    size_t length = 0;
    for (int byte = read_before(line, deadline); byte >= 0; byte = read_before(line, deadline + 1)) {
        if (byte == '\n' || length == LONGEST_LINE - 1) {
            text[length] = '\0';
            return true;
        }
        text[length++] = (char)byte;
    }
    return false;
}

bool sender_await_greeting(Line *line, double seconds, Greeting *greeting) {
    char text[LONGEST_LINE];
    for (double deadline = process_seconds() + seconds; read_line(line, deadline, text);) {
        int needs_signature = 0;
        greeting->firmware.exact = 0;
        int count =
            sscanf(text, UPLOAD_READY "%u board=%63[a-zA-Z0-9_.-] firmware=%x room=%u signed=%d module=%x",
                   &greeting->version, greeting->board, &greeting->firmware.library, &greeting->room,
                   &needs_signature, &greeting->firmware.exact);
        greeting->needs_signature = needs_signature != 0;
        if (count >= 5 || (count > 0 && greeting->version > UPLOAD_VERSION))
            return true;
    }
    return false;
}

/* The wanted byte, a NAK, a CAN or -1. */
static int await_answer(Line *line, int wanted) {
    double deadline = process_seconds() + ANSWER_SECONDS;
    for (int last = -1, byte;; last = byte) {
        byte = read_before(line, deadline);
        if (byte < 0 || byte == wanted || byte == YMODEM_NAK || (byte == YMODEM_CAN && last == YMODEM_CAN))
            return byte;
    }
}

/* Returns the last answer. */
static int deliver(Line *line, Text packet) {
    int answer = YMODEM_NAK;
    for (int tries = 0, silences = 0; tries < YMODEM_TRIES && silences < MOST_SILENCES; tries++) {
        line->write(line, packet);
        answer = await_answer(line, YMODEM_ACK);
        if (answer == YMODEM_ACK || answer == YMODEM_CAN)
            break;
        silences += answer < 0;
    }
    return answer;
}

static int deliver_block(Line *line, uint32_t number, Text data, uint8_t padding) {
    uint8_t packet[3 + YMODEM_LONG_BLOCK + 2];
    uint32_t size = data.length <= YMODEM_SHORT_BLOCK ? YMODEM_SHORT_BLOCK : YMODEM_LONG_BLOCK;
    packet[0] = size == YMODEM_SHORT_BLOCK ? YMODEM_SOH : YMODEM_STX;
    packet[1] = (uint8_t)number;
    packet[2] = (uint8_t)~number;
    memset(packet + 3, padding, size);
    memcpy(packet + 3, data.bytes, data.length);
    uint16_t crc = ymodem_crc(packet + 3, size);
    packet[3 + size] = (uint8_t)(crc >> 8);
    packet[4 + size] = (uint8_t)crc;
    return deliver(line, (Text){packet, size + 5});
}

/* Waits for the invitation that follows the header, and the end of the file. A lost one does no harm. */
static int await_invitation(Line *line, int answer) {
    return answer == YMODEM_ACK && await_answer(line, YMODEM_WANT_CRC) == YMODEM_CAN ? YMODEM_CAN : answer;
}

static int transfer(Line *line, Text archive) {
    Buffer header = {0};
    buffer_append(&header, "app.bba", sizeof "app.bba");
    buffer_printf(&header, "%u", archive.length);
    int answer = await_invitation(line, deliver_block(line, 0, buffer_text(&header), 0));
    for (uint32_t done = 0, number = 1; answer == YMODEM_ACK && done < archive.length; number++) {
        uint32_t end = archive.length - done < YMODEM_LONG_BLOCK ? archive.length : done + YMODEM_LONG_BLOCK;
        answer = deliver_block(line, number, text_slice(archive, done, end), PADDING);
        done = end;
        if (line->progress != NULL && answer == YMODEM_ACK)
            line->progress(done, archive.length);
    }
    if (answer == YMODEM_ACK)
        answer = await_invitation(line, deliver(line, (Text){&(uint8_t){YMODEM_EOT}, 1}));
    return answer == YMODEM_ACK ? deliver_block(line, 0, TEXT(""), 0) : answer;
}

void sender_cancel(Line *line) {
    line->write(line, (Text){(const uint8_t[]){YMODEM_CAN, YMODEM_CAN}, 2});
}

SenderOutcome sender_send(Line *line, Text archive, const char **reason) {
    int answer = transfer(line, archive);
    if (answer != YMODEM_ACK && answer != YMODEM_CAN)
        sender_cancel(line);
    char text[LONGEST_LINE];
    for (double deadline = process_seconds() + ANSWER_SECONDS;
         answer >= 0 && read_line(line, deadline, text);) {
        if (strcmp(text, UPLOAD_ACCEPTED) == 0)
            return SENDER_ACCEPTED;
        if (string_starts_with(text, UPLOAD_REFUSED)) {
            *reason = string_format("%s", text + strlen(UPLOAD_REFUSED));
            return SENDER_REFUSED;
        }
    }
    return SENDER_NO_ANSWER;
}
