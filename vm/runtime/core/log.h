/* The VM's own output on the console. It allocates nothing. The formats are those of pending_throw. */
#pragma once

#include "hal/hal.h"
#include "vm/model/object.h"

void log_print(HalStream stream, const char *format, ...);
