/* The LM3S6965, where each pin has one fixed alternative function. A port has 8 pin numbers. */
#include "hal/wiring.h"

#include "board.h"
#include "hal/chips/lm3s/registers.h"
#include "hal/mmio.h"

enum { PA = 0, PB = 8, PC = 16, PD = 24, PE = 32, PF = 40, PG = 48, ANALOG = 56 };

const HalPinGroup hal_pin_groups[] = {
    {"PA", PA, 8}, {"PB", PB, 8}, {"PC", PC, 8},      {"PD", PD, 8}, {"PE", PE, 4},
    {"PF", PF, 4}, {"PG", PG, 2}, {"ADC", ANALOG, 4}, {"", 0, 0},
};

const HalReservedPins hal_reserved_pins[] = {{PA, 2, HAL_CONSOLE}, {PB + 7, 5, HAL_DEBUG}, {0, 0, HAL_FREE}};

const HalUnit hal_uart_units[] = {
    {0x4000D000, CHIP_PERIPHERAL_HZ, HAL_GATE(1, 1), 6},
    {0x4000E000, CHIP_PERIPHERAL_HZ, HAL_GATE(1, 2), 33},
};

const HalUnit hal_i2c_units[] = {
    {0x40020000, CHIP_PERIPHERAL_HZ, HAL_GATE(1, 12), 0},
    {0x40021000, CHIP_PERIPHERAL_HZ, HAL_GATE(1, 14), 0},
};

const HalUnit hal_spi_units[] = {{0x40008000, CHIP_PERIPHERAL_HZ, HAL_GATE(1, 4), 0}};

// clang-format off
static const HalRoute routes[] = {
    {PD + 3, HAL_UART, 0, HAL_TX, 0}, {PD + 2, HAL_UART, 0, HAL_RX, 0},
    {PG + 1, HAL_UART, 1, HAL_TX, 0}, {PG + 0, HAL_UART, 1, HAL_RX, 0},
    {PB + 2, HAL_I2C, 0, HAL_SCL, 0}, {PB + 3, HAL_I2C, 0, HAL_SDA, 0},
    {PA + 6, HAL_I2C, 1, HAL_SCL, 0}, {PA + 7, HAL_I2C, 1, HAL_SDA, 0},
    {PA + 2, HAL_SPI, 0, HAL_SCK, 0}, {PA + 5, HAL_SPI, 0, HAL_MOSI, 0}, {PA + 4, HAL_SPI, 0, HAL_MISO, 0},
    {PF + 0, HAL_PWM, 0, 0, 0}, {PD + 1, HAL_PWM, 0, 0, 1},
    {PB + 0, HAL_PWM, 1, 0, 0}, {PB + 1, HAL_PWM, 1, 0, 1},
    {PE + 0, HAL_PWM, 2, 0, 0}, {PE + 1, HAL_PWM, 2, 0, 1},
    {0, HAL_FREE, 0, 0, 0},
};

// clang-format on

int32_t hal_wiring_channel(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    if (pin >= ANALOG) {
        return kind == HAL_ADC && unit == 0 ? (int32_t)pin - ANALOG : -1;
    }
    return kind == HAL_GPIO ? 0 : hal_routes_search(routes, pin, kind, line, unit);
}

void hal_gate_open(uint32_t gate) {
    mmio_assign(SYSCTL_RCGC0 + gate / 32 * 4, 1U << gate % 32, true);
    /* An access within three clocks of opening the gate is a bus fault. */
    mmio_pause(SYSCTL_RCGC0, 3);
}

void hal_gate_close(uint32_t gate) {
    mmio_assign(SYSCTL_SRCR0 + gate / 32 * 4, 1U << gate % 32, true);
    mmio_pause(SYSCTL_RCGC0, 16);
    mmio_assign(SYSCTL_SRCR0 + gate / 32 * 4, 1U << gate % 32, false);
    mmio_assign(SYSCTL_RCGC0 + gate / 32 * 4, 1U << gate % 32, false);
}
