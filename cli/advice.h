/* Naming the remedy for a failure that the chip reports in OpenJDK's words. */
#pragma once

#include "vm/model/text.h"

/* For EmulatorOptions.overhear. */
void advice_overhear(Text errors);

/* Prints what the program's errors since the last call have called for. */
void advice_give(bool is_linked);
