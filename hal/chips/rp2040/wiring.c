/* The RP2040, whose functions repeat along the pins in a fixed pattern. */
#include "hal/wiring.h"

#include "board.h"
#include "hal/chips/rp2040/registers.h"
#include "hal/mmio.h"

enum { FIRST_ANALOG_PIN = 26 };

const HalPinGroup hal_pin_groups[] = {{"GP", 0, 30}, {"", 0, 0}};
const HalReservedPins hal_reserved_pins[] = {{CHIP_CONSOLE_TX_PIN, 2, HAL_CONSOLE}, {0, 0, HAL_FREE}};

const HalUnit hal_uart_units[] = {{0x40038000, CHIP_PERIPHERAL_HZ, UART1_GATE, 21}};
const HalUnit hal_i2c_units[] = {{0x40044000, CHIP_CORE_HZ, I2C0_GATE, 0},
                                 {0x40048000, CHIP_CORE_HZ, I2C1_GATE, 0}};
const HalUnit hal_spi_units[] = {
    {0x4003C000, CHIP_PERIPHERAL_HZ, SPI0_GATE, 0},
    {0x40040000, CHIP_PERIPHERAL_HZ, SPI1_GATE, 0},
};

int32_t hal_wiring_channel(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    switch (kind) {
    case HAL_UART:
        return unit == 0 && (pin + 4) / 8 % 2 == 1 && pin % 4 == line ? 0 : -1;
    case HAL_I2C:
        return unit == pin / 2 % 2 && pin % 2 == (line == HAL_SCL ? 1 : 0) ? 0 : -1;
    case HAL_SPI:
        /* Each four pins are MISO, a chip select, SCK and MOSI. */
        return unit == pin / 8 % 2 && pin % 4 == (line + 2) % 4 ? 0 : -1;
    case HAL_ADC:
        return unit == 0 && pin >= FIRST_ANALOG_PIN ? (int32_t)pin - FIRST_ANALOG_PIN : -1;
    case HAL_PWM:
        return unit == pin / 2 % 8 ? (int32_t)(pin % 2) : -1;
    default:
        return 0;
    }
}

void hal_gate_open(uint32_t gate) {
    mmio_assign(RESETS_RESET, 1U << gate, false);
    mmio_settle(RESETS_RESET_DONE, 1U << gate, 1U << gate);
}

void hal_gate_close(uint32_t gate) {
    mmio_assign(RESETS_RESET, 1U << gate, true);
}
