/* The STM32F100RB, with every function on its default pins. */
#include "hal/chips/stm32/registers.h"

const HalPinGroup hal_pin_groups[] = {
    {"PA", PA, 16}, {"PB", PB, 16}, {"PC", PC, 16}, {"PD", PD, 3}, {"", 0, 0},
};

const HalReservedPins hal_reserved_pins[] = {
    {CHIP_CONSOLE_TX_PIN, 2, HAL_CONSOLE}, {PA + 13, 3, HAL_DEBUG}, {PB + 3, 2, HAL_DEBUG}, {0, 0, HAL_FREE}};

const HalUnit hal_uart_units[] = {
    [STM32_USART2] = USART2_UNIT,
    [STM32_USART3] = USART3_UNIT,
};

const HalUnit hal_i2c_units[] = {
    I2C1_UNIT,
    I2C2_UNIT,
};

const HalUnit hal_spi_units[] = {
    SPI1_UNIT,
    SPI2_UNIT,
};

const HalUnit hal_pwm_units[] = {
    [STM32_TIM1] = {0x40012C00, CHIP_APB2_TIMER_HZ, HAL_GATE(APB2, 11), 0},
    [STM32_TIM2] = TIM2_UNIT,
    [STM32_TIM3] = TIM3_UNIT,
    [STM32_TIM4] = TIM4_UNIT,
};

// clang-format off
const HalRoute stm32_routes[] = {
    {PA + 2, HAL_UART, STM32_USART2, HAL_TX, 0}, {PA + 3, HAL_UART, STM32_USART2, HAL_RX, 0},
    {PB + 10, HAL_UART, STM32_USART3, HAL_TX, 0}, {PB + 11, HAL_UART, STM32_USART3, HAL_RX, 0},
    {PB + 6, HAL_I2C, 0, HAL_SCL, 0}, {PB + 7, HAL_I2C, 0, HAL_SDA, 0},
    {PB + 10, HAL_I2C, 1, HAL_SCL, 0}, {PB + 11, HAL_I2C, 1, HAL_SDA, 0},
    {PA + 5, HAL_SPI, 0, HAL_SCK, 0}, {PA + 7, HAL_SPI, 0, HAL_MOSI, 0}, {PA + 6, HAL_SPI, 0, HAL_MISO, 0},
    {PB + 13, HAL_SPI, 1, HAL_SCK, 0}, {PB + 15, HAL_SPI, 1, HAL_MOSI, 0}, {PB + 14, HAL_SPI, 1, HAL_MISO, 0},
    {PA + 8, HAL_PWM, STM32_TIM1, 0, 0}, {PA + 11, HAL_PWM, STM32_TIM1, 0, 3},
    {PA + 0, HAL_PWM, STM32_TIM2, 0, 0}, {PA + 1, HAL_PWM, STM32_TIM2, 0, 1},
    {PA + 2, HAL_PWM, STM32_TIM2, 0, 2}, {PA + 3, HAL_PWM, STM32_TIM2, 0, 3},
    {PA + 6, HAL_PWM, STM32_TIM3, 0, 0}, {PA + 7, HAL_PWM, STM32_TIM3, 0, 1},
    {PB + 0, HAL_PWM, STM32_TIM3, 0, 2}, {PB + 1, HAL_PWM, STM32_TIM3, 0, 3},
    {PB + 6, HAL_PWM, STM32_TIM4, 0, 0}, {PB + 7, HAL_PWM, STM32_TIM4, 0, 1},
    {PB + 8, HAL_PWM, STM32_TIM4, 0, 2}, {PB + 9, HAL_PWM, STM32_TIM4, 0, 3},
    {0, HAL_FREE, 0, 0, 0},
};
// clang-format on
