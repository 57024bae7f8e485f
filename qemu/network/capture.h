/* A pcap file. Each frame is written at once, so the file is whole however the run ends. */
#pragma once

#include "linker/support/buffer.h"

typedef struct {
    const char *path;
    int descriptor; /* -1 records nothing. */
} Capture;

/* A NULL path records nothing. A failure is fatal. */
Capture capture_open(const char *path);

/* A failure is reported, and ends the recording. */
void capture_add(Capture *capture, Text frame);
