/* The SPI master of the STM32F1 and F4. */
#include "hal/spi.h"

#include "hal/mmio.h"
#include "hal/ports.h"
#include "hal/wiring.h"

enum { SPI_CR1 = 0x00, SPI_SR = 0x08, SPI_DR = 0x0C };

/* The low two bits of CR1 are the mode's. */
enum { CR1_MSTR = 1 << 2, CR1_BR_SHIFT = 3, CR1_SPE = 1 << 6, CR1_SSI = 1 << 8, CR1_SSM = 1 << 9 };

enum { SR_RXNE = 1, SR_BSY = 1 << 7 };

static void stop(HalPort port) {
    hal_gate_close(hal_spi_units[port.unit].gate);
}

int32_t hal_spi_start(HalPort port, uint32_t hertz, uint32_t mode) {
    const HalUnit *unit = &hal_spi_units[port.unit];
    uint32_t rate = 0;
    while (divide_up(unit->hertz, 2U << rate) > hertz) {
        if (++rate > 7) {
            return HAL_OUT_OF_RANGE;
        }
    }
    uint32_t control = CR1_MSTR | CR1_SSM | CR1_SSI | rate << CR1_BR_SHIFT | mode;
    hal_gate_restart(unit->gate);
    mmio_write(unit->base + SPI_CR1, control);
    mmio_write(unit->base + SPI_CR1, control | CR1_SPE);
    hal_port_connect(port, HAL_SPI, stop);
    return (int32_t)divide_up(unit->hertz, 2U << rate);
}

void hal_spi_send(HalPort port, uint8_t byte) {
    mmio_write(hal_spi_units[port.unit].base + SPI_DR, byte);
}

int32_t hal_spi_receive(HalPort port) {
    uint32_t base = hal_spi_units[port.unit].base;
    if ((mmio_read(base + SPI_SR) & (SR_RXNE | SR_BSY)) != SR_RXNE) {
        return HAL_BUSY;
    }
    return (uint8_t)mmio_read(base + SPI_DR);
}
