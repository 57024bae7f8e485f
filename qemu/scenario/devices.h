/* Giving a plan's devices to the emulator. */
#pragma once

#include "qemu/scenario/plan.h"

/* Adds the emulator's arguments and `uarts`, makes the files of memories that have none, and opens the UARTs'
 * channels.
 */
void devices_connect(Plan *plan, Strings *arguments, Strings *uarts);
