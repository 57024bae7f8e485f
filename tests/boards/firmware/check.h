/* A C program that takes the VM's place, to test the boot code and the HAL. A letter on stdin picks a check.
 */
#pragma once

#include "hal/hal.h"

/* Waits for a byte of input, or for its end. */
int check_read(void);

void check_print(const char *text);

/* Prints the line "name=value". */
void check_report(const char *name, int64_t value);

/* Sleeps until the alarm, and returns how late it was. */
int64_t check_sleep_until(int64_t nanos);

void check_clock(void);
void check_long_sleep(void);
void check_real_time(void);
void check_fault(int kind);
void check_interrupts(void);
void check_doubles(void);
