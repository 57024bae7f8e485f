/* The MPS2 boards: two shield sockets, each with a UART, I2C and SPI. Nothing has a clock gate. */
#include "hal/chips/mps2/pins.h"

#include "hal/wiring.h"

const HalPinGroup hal_pin_groups[] = {
    {"EXP", 0, MPS2_FIRST_LED}, {"LED", MPS2_FIRST_LED, 2}, {"BUTTON", MPS2_FIRST_BUTTON, 2}, {"", 0, 0}};

const HalReservedPins hal_reserved_pins[] = {{0, 0, HAL_FREE}};

const HalUnit hal_uart_units[] = {
    {MPS2_SHIELD0_UART, CHIP_PERIPHERAL_HZ, 0, MPS2_SHIELD0_UART_IRQ},
    {MPS2_SHIELD1_UART, CHIP_PERIPHERAL_HZ, 0, MPS2_SHIELD0_UART_IRQ + 2},
};

const HalUnit hal_i2c_units[] = {{MPS2_SHIELD0_I2C, 0, 0, 0}, {MPS2_SHIELD0_I2C + 0x1000, 0, 0, 0}};

const HalUnit hal_spi_units[] = {
    {MPS2_SHIELD0_SPI, CHIP_PERIPHERAL_HZ, 0, 0},
    {MPS2_SHIELD0_SPI + 0x1000, CHIP_PERIPHERAL_HZ, 0, 0},
};

// clang-format off
static const HalRoute routes[] = {
    {4, HAL_UART, 0, HAL_TX, 0}, {0, HAL_UART, 0, HAL_RX, 0},
    {30, HAL_UART, 1, HAL_TX, 0}, {26, HAL_UART, 1, HAL_RX, 0},
    {5, HAL_I2C, 0, HAL_SCL, 0}, {15, HAL_I2C, 0, HAL_SDA, 0},
    {31, HAL_I2C, 1, HAL_SCL, 0}, {41, HAL_I2C, 1, HAL_SDA, 0},
    {11, HAL_SPI, 0, HAL_SCK, 0}, {13, HAL_SPI, 0, HAL_MOSI, 0}, {14, HAL_SPI, 0, HAL_MISO, 0},
    {44, HAL_SPI, 1, HAL_SCK, 0}, {39, HAL_SPI, 1, HAL_MOSI, 0}, {40, HAL_SPI, 1, HAL_MISO, 0},
    {0, HAL_FREE, 0, 0, 0},
};

// clang-format on

int32_t hal_wiring_channel(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    return kind == HAL_GPIO ? 0 : hal_routes_search(routes, pin, kind, line, unit);
}

void hal_gate_open(uint32_t gate) {
    (void)gate;
}

void hal_gate_close(uint32_t gate) {
    (void)gate;
}
