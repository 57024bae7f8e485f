/* Receiving one file by YMODEM on the console. The sender waits between calls, so the caller may take its
 * time. */
#pragma once

#include "boot/update/protocol.h"
#include "vm/model/text.h"

typedef struct {
    uint8_t block[YMODEM_LONG_BLOCK] __attribute__((aligned(4)));
    uint32_t length; /* Of the block. */
    uint32_t number; /* Of the last block that was taken. The header is block 0. */
    uint32_t size;   /* Of the file, as announced; 0 if it was not. */
    uint32_t left;
} Ymodem;

typedef enum {
    YMODEM_OK,
    YMODEM_END,    /* The sender has no more. */
    YMODEM_SILENT, /* Nothing came, or only noise. */
    YMODEM_BROKEN, /* The sender gave up, or lost its place. */
} YmodemStatus;

/* Invites a sender once, and waits a few seconds for the file's header. */
YmodemStatus ymodem_open(Ymodem *ymodem);

/* Acknowledges what came before, and gives the next part of the file, in `block`. It is never empty. */
YmodemStatus ymodem_read(Ymodem *ymodem, Text *part);

/* After YMODEM_END: tells the sender that the file has arrived. */
void ymodem_close(Ymodem *ymodem);

/* At any point: tells it that the transfer has failed. */
void ymodem_cancel(void);
