/* Arm's PL022, in the LM3S6965, the RP2040 and the MPS2. */
#include "hal/spi.h"

#include "hal/mmio.h"
#include "hal/ports.h"
#include "hal/wiring.h"
#include <stddef.h>

enum { SSP_CR0 = 0x00, SSP_CR1 = 0x04, SSP_DR = 0x08, SSP_SR = 0x0C, SSP_CPSR = 0x10 };

enum { CR0_8_BITS = 7, CR0_SPO = 1 << 6, CR0_SPH = 1 << 7, CR0_SCR_SHIFT = 8, CR1_SSE = 2 };

enum { SR_RNE = 1 << 2, SR_BSY = 1 << 4, FIFO_DEPTH = 8 };

/* How often one stream may find that a byte is still on its way. */
enum { STREAM_POLLS = 256 };

static void stop(HalPort port) {
    hal_gate_close(hal_spi_units[port.unit].gate);
}

int32_t hal_spi_start(HalPort port, uint32_t hertz, uint32_t mode) {
    const HalUnit *unit = &hal_spi_units[port.unit];
    /* The clock is divided by an even number up to 254, and then by one up to 256. */
    uint32_t divisor = divide_up(unit->hertz, hertz);
    uint32_t prescale = 2 * divide_up(divisor, 512);
    if (prescale > 254) {
        return HAL_OUT_OF_RANGE;
    }
    uint32_t scale = divide_up(divisor, prescale);
    hal_gate_open(unit->gate);
    mmio_write(unit->base + SSP_CR1, 0);
    mmio_write(unit->base + SSP_CPSR, prescale);
    mmio_write(unit->base + SSP_CR0, (scale - 1) << CR0_SCR_SHIFT | CR0_8_BITS |
                                         ((mode & HAL_SPI_IDLE_HIGH) != 0 ? CR0_SPO : 0) |
                                         ((mode & HAL_SPI_SECOND_EDGE) != 0 ? CR0_SPH : 0));
    mmio_write(unit->base + SSP_CR1, CR1_SSE);
    for (uint32_t i = 0; i < FIFO_DEPTH && hal_spi_receive(port) >= 0; i++) {
    }
    hal_port_connect(port, HAL_SPI, stop);
    return (int32_t)divide_up(unit->hertz, prescale * scale);
}

void hal_spi_send(HalPort port, uint8_t byte) {
    mmio_write(hal_spi_units[port.unit].base + SSP_DR, byte);
}

int32_t hal_spi_receive(HalPort port) {
    uint32_t base = hal_spi_units[port.unit].base;
    if ((mmio_read(base + SSP_SR) & (SR_RNE | SR_BSY)) != SR_RNE) {
        return HAL_BUSY;
    }
    return (uint8_t)mmio_read(base + SSP_DR);
}

uint32_t hal_spi_stream(HalPort port, const uint8_t *next, uint8_t *answers, uint32_t count) {
    uint32_t base = hal_spi_units[port.unit].base, done = 0;
    for (uint32_t polls = STREAM_POLLS; done < count; done++) {
        while ((mmio_read(base + SSP_SR) & SR_RNE) == 0) {
            if (--polls == 0) {
                return done;
            }
        }
        uint32_t answer = mmio_read(base + SSP_DR);
        mmio_write(base + SSP_DR, next == NULL ? UINT8_MAX : next[done]);
        if (answers != NULL) {
            answers[done] = (uint8_t)answer;
        }
    }
    return done;
}
