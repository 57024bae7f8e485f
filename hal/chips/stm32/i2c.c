/*
 * The I2C master of the STM32F1 and F4. It receives one byte ahead of the program, so the end of a read
 * follows the manual's procedures for slow software, which act while BTF holds the clock.
 */
#include "hal/i2c.h"

#include "hal/interrupt.h"
#include "hal/mmio.h"
#include "hal/ports.h"
#include "hal/wiring.h"

enum {
    I2C_CR1 = 0x00,
    I2C_CR2 = 0x04,
    I2C_DR = 0x10,
    I2C_SR1 = 0x14,
    I2C_SR2 = 0x18,
    I2C_CCR = 0x1C,
    I2C_TRISE = 0x20,
};

enum { CR1_PE = 1, CR1_START = 1 << 8, CR1_STOP = 1 << 9, CR1_ACK = 1 << 10, CR1_POS = 1 << 11 };

enum { CR1_SWRST = 1 << 15, SR2_BUSY = 2, CCR_FAST = 1 << 15, CCR_LARGEST = 0xFFF };

enum {
    SR1_SB = 1,
    SR1_ADDR = 1 << 1,
    SR1_BTF = 1 << 2,
    SR1_RXNE = 1 << 6,
    SR1_TXE = 1 << 7,
    SR1_BERR = 1 << 8,
    SR1_ARLO = 1 << 9,
    SR1_AF = 1 << 10,
};

enum { STANDARD = 100000, FASTEST = 400000 };

enum { BEGINNING, STARTING, ADDRESSING, MOVING };

static void stop(HalPort port) {
    hal_gate_close(hal_i2c_units[port.unit].gate);
}

HalStatus hal_i2c_start(HalPort port, uint32_t hertz) {
    const HalUnit *unit = &hal_i2c_units[port.unit];
    bool fast = hertz > STANDARD;
    /* A bit lasts two counts, or three in fast mode. */
    uint32_t count = divide_up(unit->hertz, (fast ? 3 : 2) * (hertz < FASTEST ? hertz : FASTEST));
    if (count > CCR_LARGEST) {
        return HAL_OUT_OF_RANGE;
    }
    uint32_t megahertz = unit->hertz / 1000000;
    hal_gate_open(unit->gate);
    hal_port_connect(port, HAL_I2C, stop);
    /* Connecting the pins can look like a START, which would leave BUSY set. */
    mmio_write(unit->base + I2C_CR1, CR1_SWRST);
    mmio_write(unit->base + I2C_CR1, 0);
    mmio_write(unit->base + I2C_CR2, megahertz);
    mmio_write(unit->base + I2C_CCR, count | (fast ? CCR_FAST : 0));
    /* A line may take 1000 ns to rise, or 300 ns in fast mode. */
    mmio_write(unit->base + I2C_TRISE, (fast ? megahertz * 3 / 10 : megahertz) + 1);
    mmio_write(unit->base + I2C_CR1, CR1_PE);
    return HAL_OK;
}

static void begin(uint32_t base, HalI2cTransfer *transfer) {
    bool stopping = (mmio_read(base + I2C_CR1) & CR1_STOP) != 0;
    if (stopping || (!i2c_has(transfer, HAL_I2C_RESTART) && (mmio_read(base + I2C_SR2) & SR2_BUSY) != 0)) {
        return;
    }
    bool pair = i2c_has(transfer, HAL_I2C_READ) && transfer->length == 2;
    mmio_write(base + I2C_CR1, CR1_PE | CR1_START | CR1_ACK | (pair ? CR1_POS : 0));
    transfer->stage = STARTING;
}

/* Reading SR2 lets the first byte run, and a short read must be told how to end before that byte does. */
static void leave_address(uint32_t base, const HalI2cTransfer *transfer) {
    uint32_t reading = i2c_has(transfer, HAL_I2C_READ) ? transfer->length : 0;
    uint32_t state = hal_critical_enter();
    if (reading == 1) {
        mmio_assign(base + I2C_CR1, CR1_ACK, false);
    }
    (void)mmio_read(base + I2C_SR2);
    if (reading == 1) {
        mmio_assign(base + I2C_CR1, CR1_STOP, true);
    } else if (reading == 2) {
        mmio_assign(base + I2C_CR1, CR1_ACK, false);
    }
    hal_critical_leave(state);
}

static HalStatus send(uint32_t base, uint32_t status, HalI2cTransfer *transfer) {
    if (transfer->done < transfer->length) {
        if ((status & SR1_TXE) != 0) {
            mmio_write(base + I2C_DR, transfer->bytes[transfer->done++]);
        }
        return HAL_BUSY;
    }
    if ((status & SR1_BTF) == 0) {
        return HAL_BUSY;
    }
    if (!i2c_has(transfer, HAL_I2C_HOLD)) {
        mmio_assign(base + I2C_CR1, CR1_STOP, true);
    }
    return HAL_FINISHED;
}

static HalStatus receive(uint32_t base, uint32_t status, HalI2cTransfer *transfer) {
    uint32_t left = transfer->length - transfer->done;
    if ((status & (left == 2 || left == 3 ? SR1_BTF : SR1_RXNE)) == 0) {
        return HAL_BUSY;
    }
    uint32_t state = hal_critical_enter();
    if (left == 3) {
        mmio_assign(base + I2C_CR1, CR1_ACK, false);
    } else if (left == 2) {
        mmio_assign(base + I2C_CR1, CR1_STOP, true);
    }
    transfer->bytes[transfer->done++] = (uint8_t)mmio_read(base + I2C_DR);
    hal_critical_leave(state);
    return left == 1 ? HAL_FINISHED : HAL_BUSY;
}

HalStatus hal_i2c_step(HalPort port, HalI2cTransfer *transfer) {
    uint32_t base = hal_i2c_units[port.unit].base;
    uint32_t status = mmio_read(base + I2C_SR1);
    if ((status & (SR1_BERR | SR1_ARLO)) != 0) {
        return HAL_BUS_ERROR;
    }
    if ((status & SR1_AF) != 0) {
        mmio_write(base + I2C_SR1, (uint16_t)~SR1_AF);
        mmio_assign(base + I2C_CR1, CR1_STOP, true);
        return transfer->stage == MOVING ? HAL_REFUSED : HAL_NO_DEVICE;
    }
    if (transfer->stage == MOVING) {
        return i2c_has(transfer, HAL_I2C_READ) ? receive(base, status, transfer)
                                               : send(base, status, transfer);
    }
    if (transfer->stage == BEGINNING) {
        begin(base, transfer);
    } else if (transfer->stage == STARTING && (status & SR1_SB) != 0) {
        mmio_write(base + I2C_DR, i2c_address_byte(transfer));
        transfer->stage = ADDRESSING;
    } else if (transfer->stage == ADDRESSING && (status & SR1_ADDR) != 0) {
        leave_address(base, transfer);
        transfer->stage = MOVING;
    }
    return HAL_BUSY;
}
