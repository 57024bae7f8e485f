/* Start-up of the nRF51: the crystal, and the console's pins. */
#include "board.h"
#include "hal/chips/nrf51/registers.h"
#include "hal/common/cortex/registers.h"
#include "hal/port.h"

#define CLOCK_TASKS_HFCLKSTART CORTEX_REGISTER(0x40000000U)
#define CLOCK_EVENTS_HFCLKSTARTED CORTEX_REGISTER(0x40000100U)
#define CLOCK_XTALFREQ CORTEX_REGISTER(0x40000550U)

enum { QEMU_DEVICEID_1 = 0x12345678, XTALFREQ_32_MHZ = 0x00 };

void chip_start(void) {
    /* An erased chip expects 16 MHz. */
    if (BOARD_CRYSTAL_HZ == 32000000) {
        CLOCK_XTALFREQ = XTALFREQ_32_MHZ;
    }
    /* If the crystal never starts, the chip stays on its internal oscillator, at the same frequency. */
    CLOCK_TASKS_HFCLKSTART = 1;
    cortex_poll(&CLOCK_EVENTS_HFCLKSTARTED, 1, 1);

    CORTEX_REGISTER(GPIO_OUTSET) = 1U << CHIP_CONSOLE_TX_PIN;
    CORTEX_REGISTER(GPIO_PIN_CNF(CHIP_CONSOLE_TX_PIN)) = CNF_OUTPUT | CNF_DISCONNECT;
    CORTEX_REGISTER(GPIO_PIN_CNF(CHIP_CONSOLE_RX_PIN)) = CNF_PULL_UP;
}

/* A real chip's number is random. */
bool chip_is_emulated(void) {
    return CORTEX_REGISTER(FICR_DEVICEID_1) == QEMU_DEVICEID_1;
}
