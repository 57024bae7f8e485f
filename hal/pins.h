/*
 * The names of pins. The chip's come from hal/wiring.h. The board's are the words of PINS in its
 * description, each NAME=PIN with any of these after it:
 *
 *   ,low       the LED is lit, or the button pressed, when the pin is low
 *   ,up ,down  the pull that an input needs
 *   ,via=PIN   a second pin that must be low for current to flow, as in an LED matrix
 */
#pragma once

#include "hal/peripherals.h"

/* The parts of a found pin, above its number in the low byte. The pull is a HalGpioMode. */
enum { HAL_PIN_VIA_SHIFT = 8, HAL_PIN_ACTIVE_LOW = 1 << 16, HAL_PIN_PULL_SHIFT = 17 };

/* Room for any name or range, with its terminator. */
enum { HAL_PIN_NAME_SIZE = 24 };

/* The pin with its wiring, or -1. */
int32_t hal_pin_find(const char *name, uint32_t length);

/* Each writes a terminated text, or returns false if there is no such thing. */
bool hal_pin_name(uint32_t pin, char text[HAL_PIN_NAME_SIZE]);
bool hal_pin_alias(uint32_t index, char text[HAL_PIN_NAME_SIZE]);
bool hal_pin_range(uint32_t index, char text[HAL_PIN_NAME_SIZE]);
