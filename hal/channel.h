/*
 * The host channel: firmware that the command runs asks it a question, and waits for the answer.
 *
 * The emulator, or the host port, inherits two pipes. An emulated chip opens them by semihosting, as
 * /dev/fd/N, for each question. It first opens the answers, and asks nothing if that fails or if the link is
 * off.
 *
 * A question and its answer are each one whole ChannelMessage, which is written in one call. An answer
 * repeats its question's tag. The chip passes over one with another tag, which a reset left unread.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define CHANNEL_QUESTIONS_DESCRIPTOR 182
#define CHANNEL_ANSWERS_DESCRIPTOR 183

enum { CHANNEL_BLOCK_SIZE = 512 };

/* The volume's questions do what the methods of barebean.internal.files.AtomicDevice do. */
typedef enum {
    CHANNEL_TIME =
        1,           /* Answers with milliseconds since 1970: the low word in `block`, the high in `count`. */
    CHANNEL_VOLUME,  /* Rolls back, since the firmware may have restarted. Answers with the blocks in `count`.
                      */
    CHANNEL_READ,    /* Of `block`. Answers with `bytes`. */
    CHANNEL_WRITE,   /* Of `bytes` to `block`. A transaction may have every block. */
    CHANNEL_DISCARD, /* Of `count` blocks from `block`. */
    CHANNEL_COMMIT,
    CHANNEL_ROLL_BACK,
    CHANNEL_WIPE, /* Makes every block zeros, and commits. */

    /* An Ethernet frame has `count` bytes. They pass in order, and `bytes` has those from offset `block`. */
    CHANNEL_SEND = 16, /* An empty one only asks whether there is a network. */
    CHANNEL_RECEIVE,   /* At offset 0, takes the next frame. Answers with a `count` of 0 if none waits. */
} ChannelQuestion;

typedef enum {
    CHANNEL_DONE,
    CHANNEL_ABSENT, /* The command gives no time, volume or network, or does not know the question. */
    CHANNEL_FAILED,
} ChannelAnswer;

/* Little-endian. What a question or an answer does not use may be anything. */
typedef struct {
    uint32_t tag;
    uint32_t code; /* A ChannelQuestion, and then a ChannelAnswer. */
    uint32_t block;
    uint32_t count;
    uint8_t bytes[CHANNEL_BLOCK_SIZE];
} ChannelMessage;

/* Sets the tag and the code, and replaces the message with its answer. With no channel, that is
 * CHANNEL_ABSENT. */
ChannelAnswer hal_channel_ask(ChannelQuestion question, ChannelMessage *message);

/* Returns false if no host gives the time. */
static inline bool hal_channel_time(int64_t *millis) {
    ChannelMessage message;
    if (hal_channel_ask(CHANNEL_TIME, &message) != CHANNEL_DONE) {
        return false;
    }
    *millis = (int64_t)((uint64_t)message.count << 32 | message.block);
    return true;
}
