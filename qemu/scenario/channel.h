/* A stream of bytes from the emulator that is read without waiting. */
#pragma once

#include "linker/support/buffer.h"

typedef struct {
    int input; /* -1 if there is none, or if the bytes are added by hand. */
    int output;
    Buffer received;
    size_t taken;
    size_t searched; /* channel_find has looked this far, past `taken`. */
    Buffer unsent;
} Channel;

/* Makes a named pipe, and opens it so that neither end ever waits for the other. */
int channel_open_pipe(const char *path);

/* Reads what has arrived, and writes what there is room for. */
void channel_exchange(Channel *channel);

/* Takes the next whole line, or returns NULL. It lasts until the next exchange. */
const char *channel_take_line(Channel *channel);

/* Takes everything up to the end of the text, if that has arrived. */
bool channel_find(Channel *channel, Text text);

/* The end of what has not been taken, escaped as in a scenario. */
char *channel_describe_rest(const Channel *channel);
