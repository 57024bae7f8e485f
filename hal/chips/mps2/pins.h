/* The MPS2's pins, which are the same in every image. The chip's header has the devices' addresses. */
#pragma once

#include "board.h"

/* The pins of the expansion connectors come first, 16 to a GPIO block. */
enum { MPS2_FIRST_LED = 52, MPS2_FIRST_BUTTON = 54 };
