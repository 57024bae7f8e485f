/* Taking an application from the console into a slot: the greeting, the checks and the verdict. */
#pragma once

#include "boot/update/identity.h"
#include "boot/update/ymodem.h"

typedef struct {
    const char *board_name;
    FirmwareIdentity firmware;
    uint32_t slot;
    bool on_trial;
} Upload;

/* Returns whether the slot now has the newest application. `ymodem` is only room to work in. */
bool upload_receive(const Upload *upload, Ymodem *ymodem);
