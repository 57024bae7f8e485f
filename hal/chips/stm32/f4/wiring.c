/* The STM32F405 and F407. */
#include "hal/chips/stm32/registers.h"

const HalPinGroup hal_pin_groups[] = {
    {"PA", PA, 16}, {"PB", PB, 16}, {"PC", PC, 16}, {"PD", PD, 16}, {"PE", PE, 16}, {"", 0, 0},
};

const HalReservedPins hal_reserved_pins[] = {
    {CHIP_CONSOLE_TX_PIN, 2, HAL_CONSOLE}, {PA + 13, 2, HAL_DEBUG}, {0, 0, HAL_FREE}};

const HalUnit hal_uart_units[] = {
    [STM32_USART2] = USART2_UNIT,
    [STM32_USART3] = USART3_UNIT,
    [STM32_UART4] = {0x40004C00, CHIP_APB1_HZ, HAL_GATE(APB1, 19), 52},
    [STM32_UART5] = {0x40005000, CHIP_APB1_HZ, HAL_GATE(APB1, 20), 53},
    [STM32_USART6] = {USART6_BASE, CHIP_APB2_HZ, USART6_GATE, USART6_IRQ},
};

const HalUnit hal_i2c_units[] = {
    I2C1_UNIT,
    I2C2_UNIT,
    {0x40005C00, CHIP_APB1_HZ, HAL_GATE(APB1, 23), 0},
};

const HalUnit hal_spi_units[] = {
    SPI1_UNIT,
    SPI2_UNIT,
    {0x40003C00, CHIP_APB1_HZ, HAL_GATE(APB1, 15), 0},
};

const HalUnit hal_pwm_units[] = {
    [STM32_TIM1] = {0x40010000, CHIP_APB2_TIMER_HZ, HAL_GATE(APB2, 0), 0},
    [STM32_TIM2] = TIM2_UNIT,
    [STM32_TIM3] = TIM3_UNIT,
    [STM32_TIM4] = TIM4_UNIT,
};

// clang-format off
const HalRoute stm32_routes[] = {
    {PA + 2, HAL_UART, STM32_USART2, HAL_TX, 0}, {PD + 5, HAL_UART, STM32_USART2, HAL_TX, 0},
    {PA + 3, HAL_UART, STM32_USART2, HAL_RX, 0}, {PD + 6, HAL_UART, STM32_USART2, HAL_RX, 0},
    {PB + 10, HAL_UART, STM32_USART3, HAL_TX, 0}, {PC + 10, HAL_UART, STM32_USART3, HAL_TX, 0},
    {PD + 8, HAL_UART, STM32_USART3, HAL_TX, 0}, {PB + 11, HAL_UART, STM32_USART3, HAL_RX, 0},
    {PC + 11, HAL_UART, STM32_USART3, HAL_RX, 0}, {PD + 9, HAL_UART, STM32_USART3, HAL_RX, 0},
    {PA + 0, HAL_UART, STM32_UART4, HAL_TX, 0}, {PC + 10, HAL_UART, STM32_UART4, HAL_TX, 0},
    {PA + 1, HAL_UART, STM32_UART4, HAL_RX, 0}, {PC + 11, HAL_UART, STM32_UART4, HAL_RX, 0},
    {PC + 12, HAL_UART, STM32_UART5, HAL_TX, 0}, {PD + 2, HAL_UART, STM32_UART5, HAL_RX, 0},
    {PC + 6, HAL_UART, STM32_USART6, HAL_TX, 0}, {PC + 7, HAL_UART, STM32_USART6, HAL_RX, 0},
    {PB + 6, HAL_I2C, 0, HAL_SCL, 0}, {PB + 7, HAL_I2C, 0, HAL_SDA, 0},
    {PB + 8, HAL_I2C, 0, HAL_SCL, 0}, {PB + 9, HAL_I2C, 0, HAL_SDA, 0},
    {PB + 10, HAL_I2C, 1, HAL_SCL, 0}, {PB + 11, HAL_I2C, 1, HAL_SDA, 0},
    {PA + 8, HAL_I2C, 2, HAL_SCL, 0}, {PC + 9, HAL_I2C, 2, HAL_SDA, 0},
    {PA + 5, HAL_SPI, 0, HAL_SCK, 0}, {PB + 3, HAL_SPI, 0, HAL_SCK, 0}, {PA + 7, HAL_SPI, 0, HAL_MOSI, 0},
    {PB + 5, HAL_SPI, 0, HAL_MOSI, 0}, {PA + 6, HAL_SPI, 0, HAL_MISO, 0}, {PB + 4, HAL_SPI, 0, HAL_MISO, 0},
    {PB + 10, HAL_SPI, 1, HAL_SCK, 0}, {PB + 13, HAL_SPI, 1, HAL_SCK, 0}, {PB + 15, HAL_SPI, 1, HAL_MOSI, 0},
    {PC + 3, HAL_SPI, 1, HAL_MOSI, 0}, {PB + 14, HAL_SPI, 1, HAL_MISO, 0}, {PC + 2, HAL_SPI, 1, HAL_MISO, 0},
    {PB + 3, HAL_SPI, 2, HAL_SCK, 0}, {PC + 10, HAL_SPI, 2, HAL_SCK, 0}, {PB + 5, HAL_SPI, 2, HAL_MOSI, 0},
    {PC + 12, HAL_SPI, 2, HAL_MOSI, 0}, {PB + 4, HAL_SPI, 2, HAL_MISO, 0}, {PC + 11, HAL_SPI, 2, HAL_MISO, 0},
    {PA + 8, HAL_PWM, STM32_TIM1, 0, 0}, {PE + 9, HAL_PWM, STM32_TIM1, 0, 0},
    {PA + 9, HAL_PWM, STM32_TIM1, 0, 1}, {PE + 11, HAL_PWM, STM32_TIM1, 0, 1},
    {PA + 10, HAL_PWM, STM32_TIM1, 0, 2}, {PE + 13, HAL_PWM, STM32_TIM1, 0, 2},
    {PA + 11, HAL_PWM, STM32_TIM1, 0, 3}, {PE + 14, HAL_PWM, STM32_TIM1, 0, 3},
    {PA + 0, HAL_PWM, STM32_TIM2, 0, 0}, {PA + 5, HAL_PWM, STM32_TIM2, 0, 0},
    {PA + 15, HAL_PWM, STM32_TIM2, 0, 0}, {PA + 1, HAL_PWM, STM32_TIM2, 0, 1},
    {PB + 3, HAL_PWM, STM32_TIM2, 0, 1}, {PA + 2, HAL_PWM, STM32_TIM2, 0, 2},
    {PB + 10, HAL_PWM, STM32_TIM2, 0, 2}, {PA + 3, HAL_PWM, STM32_TIM2, 0, 3},
    {PB + 11, HAL_PWM, STM32_TIM2, 0, 3},
    {PA + 6, HAL_PWM, STM32_TIM3, 0, 0}, {PB + 4, HAL_PWM, STM32_TIM3, 0, 0},
    {PC + 6, HAL_PWM, STM32_TIM3, 0, 0}, {PA + 7, HAL_PWM, STM32_TIM3, 0, 1},
    {PB + 5, HAL_PWM, STM32_TIM3, 0, 1}, {PC + 7, HAL_PWM, STM32_TIM3, 0, 1},
    {PB + 0, HAL_PWM, STM32_TIM3, 0, 2}, {PC + 8, HAL_PWM, STM32_TIM3, 0, 2},
    {PB + 1, HAL_PWM, STM32_TIM3, 0, 3}, {PC + 9, HAL_PWM, STM32_TIM3, 0, 3},
    {PD + 12, HAL_PWM, STM32_TIM4, 0, 0}, {PD + 13, HAL_PWM, STM32_TIM4, 0, 1},
    {PB + 8, HAL_PWM, STM32_TIM4, 0, 2}, {PD + 14, HAL_PWM, STM32_TIM4, 0, 2},
    {PB + 9, HAL_PWM, STM32_TIM4, 0, 3}, {PD + 15, HAL_PWM, STM32_TIM4, 0, 3},
    {0, HAL_FREE, 0, 0, 0},
};
// clang-format on
