/*
 * The nRF51822, where any pin can take any digital function. Its only UART is the console. Each SPI master
 * shares its registers with a TWI master, so the first pair does SPI and the second I2C.
 */
#include "hal/wiring.h"

#include "board.h"

const HalPinGroup hal_pin_groups[] = {{"P0.", 0, 31}, {"", 0, 0}};

const HalReservedPins hal_reserved_pins[] = {
    {CHIP_CONSOLE_TX_PIN, 1, HAL_CONSOLE}, {CHIP_CONSOLE_RX_PIN, 1, HAL_CONSOLE}, {0, 0, HAL_FREE}};

/* AIN0 and AIN1 are P0.26 and P0.27; AIN2 to AIN7 are P0.1 to P0.6. */
static int32_t analog_input(int32_t pin) {
    if (pin == 26 || pin == 27) {
        return pin - 26;
    }
    return pin >= 1 && pin <= 6 ? pin + 1 : -1;
}

int32_t hal_wiring_channel(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    (void)line;
    if (kind == HAL_UART || unit >= (kind == HAL_PWM ? 2 : 1)) {
        return -1;
    }
    return kind == HAL_ADC ? analog_input((int32_t)pin) : 0;
}
