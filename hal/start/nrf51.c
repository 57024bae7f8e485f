/* Start-up of the nRF51: the crystal, and the console's pins. */
#include "board.h"
#include "hal/cortex/registers.h"
#include "hal/port.h"

#define CLOCK_TASKS_HFCLKSTART CORTEX_REGISTER(0x40000000U)
#define CLOCK_EVENTS_HFCLKSTARTED CORTEX_REGISTER(0x40000100U)
#define FICR_DEVICEID_1 CORTEX_REGISTER(0x10000064U)
#define GPIO_OUTSET CORTEX_REGISTER(0x50000508U)
#define GPIO_PIN_CNF(pin) CORTEX_REGISTER(0x50000700U + 4 * (pin))

enum { PIN_CNF_OUTPUT = 1 << 0, PIN_CNF_DISCONNECT_INPUT = 1 << 1, PIN_CNF_PULL_UP = 3 << 2 };

enum { QEMU_DEVICEID_1 = 0x12345678 };

void chip_start(void) {
    /* If the crystal never starts, the chip stays on its internal oscillator, at the same frequency. */
    CLOCK_TASKS_HFCLKSTART = 1;
    cortex_poll(&CLOCK_EVENTS_HFCLKSTARTED, 1, 1);

    GPIO_OUTSET = 1U << CHIP_CONSOLE_TX_PIN;
    GPIO_PIN_CNF(CHIP_CONSOLE_TX_PIN) = PIN_CNF_OUTPUT | PIN_CNF_DISCONNECT_INPUT;
    GPIO_PIN_CNF(CHIP_CONSOLE_RX_PIN) = PIN_CNF_PULL_UP;
}

/* A real chip's number is random. */
bool chip_is_emulated(void) {
    return FICR_DEVICEID_1 == QEMU_DEVICEID_1;
}
