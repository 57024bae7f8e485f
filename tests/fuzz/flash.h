/* Flash for the fuzzers: it refuses what real flash forbids, and its power can fail. */
#pragma once

#include "hal/flash.h"
#include <setjmp.h>

enum { MODEL_PAGE_SIZE = 256 };

/* Operations outside this abort. */
extern HalFlashRegion model_writable;

/* Counts down at each erase and each word. The one that brings it to 0 is torn, and jumps to `model_cut`. */
extern uint32_t model_operations_left;
extern jmp_buf model_cut;

/* Decides which bits a torn operation changes. */
extern uint32_t model_noise;
