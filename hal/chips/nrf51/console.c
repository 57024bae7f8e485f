/* The console on the nRF51's UART. */
#include "board.h"
#include "hal/common/cortex/registers.h"
#include "hal/port.h"
#include "hal/ring.h"

#define UART(offset) CORTEX_REGISTER(CHIP_CONSOLE_BASE + (offset))
#define TASKS_STARTRX UART(0x000)
#define TASKS_STARTTX UART(0x008)
#define EVENTS_RXDRDY UART(0x108)
#define EVENTS_TXDRDY UART(0x11C)
#define INTENSET UART(0x304)
#define ERRORSRC UART(0x480)
#define ENABLE UART(0x500)
#define PSELTXD UART(0x50C)
#define PSELRXD UART(0x514)
#define RXD UART(0x518)
#define TXD UART(0x51C)
#define BAUDRATE UART(0x524)

enum { ENABLE_ENABLED = 4, INTEN_RXDRDY = 1 << 2, ERRORSRC_OVERRUN = 1 << 0, BAUDRATE_115200 = 0x01D7E000 };

_Static_assert(CONSOLE_BAUD == 115200, "BAUDRATE takes a value from the manual's table");

void console_uart_start(void) {
    PSELTXD = CHIP_CONSOLE_TX_PIN;
    PSELRXD = CHIP_CONSOLE_RX_PIN;
    BAUDRATE = BAUDRATE_115200;
    ENABLE = ENABLE_ENABLED;
    INTENSET = INTEN_RXDRDY;
    TASKS_STARTTX = 1;
    TASKS_STARTRX = 1;
}

void console_uart_send(uint8_t byte) {
    EVENTS_TXDRDY = 0;
    TXD = byte;
}

bool console_uart_ready(void) {
    return EVENTS_TXDRDY;
}

int32_t console_uart_receive(void) {
    if (!EVENTS_RXDRDY) {
        return -1;
    }
    /* Reading RXD raises the event again if the FIFO holds more, so the event is cleared first. */
    EVENTS_RXDRDY = 0;
    uint32_t overrun = ERRORSRC & ERRORSRC_OVERRUN;
    ERRORSRC = overrun;
    return (uint8_t)RXD | (overrun != 0 ? UART_OVERRUN : 0);
}
