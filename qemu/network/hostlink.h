/* The frames of a board that has no link but the host channel (hal/channel.h). */
#pragma once

#include "hal/channel.h"

/* Takes over the emulator's end of the wire. Until this is called, there is no network. */
void hostlink_connect(int descriptor);

/* Answers CHANNEL_SEND and CHANNEL_RECEIVE, without waiting. */
ChannelAnswer hostlink_answer(ChannelMessage *message);
