/* A board's serial port. */
#pragma once

#include "cli/options.h"

/* Opens the port of --port at the rate of --baud: raw, 8N1, with no flow control. Reads and
   writes do not wait. A failure is fatal, and its message lists the ports if --port names none of them. */
int serial_open(const Options *options);
