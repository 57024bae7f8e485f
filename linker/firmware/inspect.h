/* What only linked firmware can show of a description: whether its pins exist, and its C stack is enough. */
#pragma once

#include "linker/firmware/build.h"

/* Needs build_boot. Leaves the deepest chain of calls in stack-KIND.txt, in the board's work. */
void inspect_firmware(const Build *build, FirmwareKind kind);
