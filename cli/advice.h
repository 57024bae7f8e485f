/* Naming the remedy for a failure that the chip reports in OpenJDK's words. */
#pragma once

#include "cli/options.h"

/* For EmulatorOptions.overhear. */
void advice_overhear(Text errors);

/* Prints what the program's errors since the last call have called for. */
void advice_give(const Options *options);
