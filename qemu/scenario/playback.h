/* Running an image while a scenario drives the board, and recording its pins. */
#pragma once

#include "qemu/emulator.h"
#include "qemu/scenario/plan.h"

/* As emulator_run. A step that fails gives status 1, with its line in the message. The path may be NULL. */
void playback_run(Plan *plan, const char *vcd_path, const EmulatorOptions *options, EmulatorResult *result);
