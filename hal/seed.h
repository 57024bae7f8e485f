/* Seeds that differ from board to board and from start to start. The work is done when the first is asked
 * for. */
#pragma once

#include "hal/peripherals.h"

/* The next 64 bits. They are as unpredictable as the board allows, so they are no source of keys. */
uint64_t hal_seed_next(void);

/* Noise that is fit for keys, from the computer that emulates the board. False if there is no such host. */
bool hal_seed_from_host(uint8_t *bytes, uint32_t length);

/* Each random.c has this. It gives seed_add the chip's ID, and noise too weak for hal_random_byte. */
void seed_describe_chip(void);

/* Nothing that is added, however regular, takes away from what was added before. */
void seed_add(uint32_t word);
