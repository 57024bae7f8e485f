/* The nRF51's controllers that more than one driver uses. */
#pragma once

#include <stdint.h>

/* What the factory stored. */
enum { FICR_DEVICEID_0 = 0x10000060, FICR_DEVICEID_1 = 0x10000064 };

/* The pins. */
#define GPIO_OUTSET 0x50000508U
#define GPIO_OUTCLR 0x5000050CU
#define GPIO_IN 0x50000510U
#define GPIO_PIN_CNF(pin) (0x50000700U + 4 * (pin))

enum { CNF_OUTPUT = 1, CNF_DISCONNECT = 2, CNF_PULL_DOWN = 1 << 2, CNF_PULL_UP = 3 << 2, CNF_S0D1 = 6 << 8 };

/* The pins' tasks and events. */
#define GPIOTE_OUT(channel) (0x40006000U + 4 * (uint32_t)(channel))
#define GPIOTE_IN(channel) (0x40006100U + 4 * (uint32_t)(channel))
#define GPIOTE_INTENSET 0x40006304U
#define GPIOTE_INTENCLR 0x40006308U
#define GPIOTE_CONFIG(channel) (0x40006510U + 4 * (uint32_t)(channel))

enum { GPIOTE_CHANNELS = 4, GPIOTE_IRQ = 6 };

enum {
    GPIOTE_MODE_EVENT = 1,
    GPIOTE_MODE_TASK = 3,
    GPIOTE_PSEL_SHIFT = 8,
    GPIOTE_POLARITY_SHIFT = 16,
    GPIOTE_OUTINIT_HIGH = 1 << 20,
};

/* The timers. TIMER0 is the timebase's, and the other two make PWM. */
enum {
    TIMER_START = 0x000,
    TIMER_STOP = 0x004,
    TIMER_CLEAR = 0x00C,
    TIMER_CAPTURE1 = 0x044,
    TIMER_CAPTURE2 = 0x048,
    TIMER_COMPARE0 = 0x140,
    TIMER_SHORTS = 0x200,
    TIMER_INTENSET = 0x304,
    TIMER_BITMODE = 0x508,
    TIMER_PRESCALER = 0x510,
    TIMER_CC0 = 0x540,
    TIMER_CC1 = 0x544,
    TIMER_CC2 = 0x548,
    TIMER_ANOMALY_73 = 0xC0C,
};

enum { SHORTS_COMPARE1_CLEAR = 2, INTEN_COMPARE0 = 1 << 16, BITMODE_32 = 3 };
