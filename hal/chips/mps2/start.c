/* Start-up of the MPS2 boards. */
#include "hal/port.h"

/* The FPGA image fixes the clocks, and the console has pins of its own. */
void chip_start(void) {}
