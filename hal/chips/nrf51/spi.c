/* The nRF51's SPI0. */
#include "hal/spi.h"

#include "hal/gpio.h"
#include "hal/mmio.h"
#include "hal/ports.h"

enum {
    SPI_READY = 0x40003108,
    SPI_ENABLE = 0x40003500,
    SPI_PSELSCK = 0x40003508, /* MOSI and MISO follow. */
    SPI_RXD = 0x40003518,
    SPI_TXD = 0x4000351C,
    SPI_FREQUENCY = 0x40003524,
    SPI_CONFIG = 0x40003554,
};

/* Each faster rate doubles both, up to the 4 MHz that the chip is specified for. */
enum { SLOWEST = 125000, FREQUENCY_SLOWEST = 0x02000000, MOST_DOUBLINGS = 5 };

/* CPHA and CPOL are the mode's two bits. */
enum { CONFIG_MODE_SHIFT = 1 };

static void stop(HalPort port) {
    (void)port;
    mmio_write(SPI_ENABLE, 0);
}

int32_t hal_spi_start(HalPort port, uint32_t hertz, uint32_t mode) {
    if (hertz < SLOWEST) {
        return HAL_OUT_OF_RANGE;
    }
    uint32_t doublings = 0;
    while (doublings < MOST_DOUBLINGS && (2U * SLOWEST) << doublings <= hertz) {
        doublings++;
    }
    stop(port);
    hal_gpio_configure(port.pins[HAL_SCK], HAL_GPIO_PUSH_PULL, (mode & HAL_SPI_IDLE_HIGH) != 0);
    hal_port_connect(port, HAL_SPI, stop);
    for (uint32_t line = 0; line < HAL_PORT_PINS; line++) {
        mmio_write(SPI_PSELSCK + 4 * line, port.pins[line] == HAL_NO_PIN ? UINT32_MAX : port.pins[line]);
    }
    mmio_write(SPI_FREQUENCY, (uint32_t)FREQUENCY_SLOWEST << doublings);
    mmio_write(SPI_CONFIG, mode << CONFIG_MODE_SHIFT);
    mmio_write(SPI_READY, 0);
    mmio_write(SPI_ENABLE, 1);
    return SLOWEST << doublings;
}

void hal_spi_send(HalPort port, uint8_t byte) {
    (void)port;
    mmio_write(SPI_TXD, byte);
}

int32_t hal_spi_receive(HalPort port) {
    (void)port;
    if (mmio_read(SPI_READY) == 0) {
        return HAL_BUSY;
    }
    mmio_write(SPI_READY, 0);
    return (uint8_t)mmio_read(SPI_RXD);
}
