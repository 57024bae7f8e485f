/*
 * The command's side of the host channel (hal/channel.h). It is a process of its own, out of every signal's
 * way, so that a commit is finished even if the command is killed. It ends when the emulator has gone.
 */
#pragma once

#include "qemu/emulator.h"
#include <sys/types.h>

/* Takes over our ends of the two pipes, and `wire` unless it is -1. */
pid_t answerer_start(const EmulatorOptions *options, int questions, int answers, int wire);
