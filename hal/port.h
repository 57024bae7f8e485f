/* What each chip supplies to the portable console and clock, and what they supply to the boot code. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { CONSOLE_BAUD = 115200 };

/* start.c: sets up the clocks, and powers and connects the console's UART and the timebase. It runs before
   static variables are initialized, and so does timebase_start. */
void chip_start(void);

/* Only with CHIP_HAS_OWN_RESET, for a chip on which the core's request resets nothing but the core. */
void chip_reset(void);

/* Only on ARMv6-M, whose core cannot tell. In doubt it must say no: a real chip can halt at a breakpoint. */
bool chip_is_emulated(void);

/* Only with CCM_SIZE: turns the core-coupled memory on and returns its address, or 0 if this chip has none.
 */
uintptr_t chip_find_ccm(void);

/* console.c: the console's UART, at CONSOLE_BAUD with 8N1, interrupting when it receives. */
void console_uart_start(void);
void console_uart_send(uint8_t byte);

/* After a send: whether the UART can take another byte. */
bool console_uart_ready(void);

/* A byte with the flags of hal/ring.h, or -1. Calling it until it gives -1 quiets the interrupt. */
int32_t console_uart_receive(void);

/* timebase.c: a counter of CHIP_TIMEBASE_HZ and one wake-up interrupt. No handler interrupts these. */
void timebase_start(void);

/* Ticks since the last call, or since the start. It is called at each wake-up, if not more often. */
uint32_t timebase_elapsed(void);

/* Replaces the wake-up, and quiets its interrupt. One that comes early is asked for again. The wait is from
   1 to CHIP_TIMEBASE_LONGEST_WAIT + 1 ticks. */
void timebase_wake_after(uint32_t ticks);

/* Only with CHIP_ERASE_OUTLASTS_TIMEBASE. It runs from RAM all through an erase, so that no time is lost. */
void timebase_count_wrap(void);

/* Whether CCM_SIZE bytes of RAM start there. Only for chip_find_ccm, since it changes two of their words. */
bool ccm_is_at(uintptr_t start);
uint32_t ccm_probe(const volatile uint32_t *word);
void ccm_start(void);

void console_start(void);
void console_handle_interrupt(void);
void clock_start(void);
void clock_handle_interrupt(void);

/* Runs the handler that was attached with hal_interrupt_attach. */
void interrupt_dispatch(void);

/* Disables every IRQ and SysTick, and forgets their requests. It needs no static variable. */
void system_quiet_interrupts(void);

/* Write-protects flash, and gives each kind of fault its own exception. */
void system_start(void);

/* Waits until all that the console was given has been sent. */
void system_drain_console(void);
