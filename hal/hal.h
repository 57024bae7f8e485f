/* What the VM needs from any board. Nothing here knows of Java, and nothing here waits without a bound. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Sources of events, as bits. Peripheral drivers use the bits from HAL_SIGNAL_FIRST_PERIPHERAL up. */
enum { HAL_SIGNAL_ALARM = 1, HAL_SIGNAL_CONSOLE = 2, HAL_SIGNAL_FIRST_PERIPHERAL = 4 };

/* Every raise sets this bit too. The bits above it are the VM's, and the HAL leaves them as they are. */
enum { HAL_SIGNAL_ANY = 1 << 23, HAL_SIGNAL_MASK = 2 * HAL_SIGNAL_ANY - 1 };

/* Names the word into which interrupt handlers OR their signals. The VM polls it. */
void hal_signals_attach(volatile uint32_t *word);

/* Names a second word, which every raise sets to HAL_SIGNAL_TRIPPED. Only a Cortex-M has this. */
void hal_signals_attach_tripwire(volatile uint32_t *word);

#define HAL_SIGNAL_TRIPPED 0xFF000000U

/* Safe from handlers and from the main program alike. */
void hal_signals_raise(uint32_t signals);

/* Returns the raised signals and clears them, atomically. */
uint32_t hal_signals_take(void);

/* Sleeps until some signal is raised; returns at once if one already is. */
void hal_idle(void);

/* Nanoseconds since reset. */
int64_t hal_clock_nanos(void);

/* Raises HAL_SIGNAL_ALARM once at the time, or at once if it is past. INT64_MAX cancels the alarm. */
void hal_alarm_set(int64_t nanos);

/* Once this is set, a chip's clock interrupt calls it, and comes again by the time that it returns. */
extern int64_t (*hal_clock_sampler)(int64_t now);

typedef enum { HAL_STDOUT = 1, HAL_STDERR = 2, HAL_PROFILE = 8 } HalStream;

enum { HAL_CONSOLE_EMPTY = -2, HAL_CONSOLE_END = -1 };

void hal_console_write(HalStream stream, const uint8_t *bytes, uint32_t length);

/* The next byte of input, or one of the two values above. Arriving input raises HAL_SIGNAL_CONSOLE. */
int hal_console_read(void);
uint32_t hal_console_available(void);

/* A new buffer for input must be larger than the present one, a power of two in size, and never move. */
uint32_t hal_console_buffer_size(void);
void hal_console_use_buffer(uint8_t *bytes, uint32_t size);

/* One for each byte that was damaged or found no room, and one for each overrun of the UART, up to INT32_MAX.
 */
uint32_t hal_console_losses(void);

_Noreturn void hal_exit(int status);
