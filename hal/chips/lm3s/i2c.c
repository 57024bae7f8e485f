/* The LM3S6965's I2C master, which takes one command for each byte. */
#include "hal/i2c.h"

#include "hal/common/cortex/semihosting.h"
#include "hal/mmio.h"
#include "hal/ports.h"
#include "hal/wiring.h"

enum { I2C_MSA = 0x00, I2C_MCS = 0x04, I2C_MDR = 0x08, I2C_MTPR = 0x0C, I2C_MCR = 0x20 };

/* MCS when written, and when read. */
enum { MCS_RUN = 1, MCS_START = 2, MCS_STOP = 4, MCS_ACK = 8 };

enum { MCS_BUSY = 1, MCS_ERROR = 2, MCS_DATACK = 8, MCS_ARBLST = 0x10, MCS_IDLE = 0x20, MCS_BUSBSY = 0x40 };

enum { MCR_MFE = 0x10, CLOCKS_PER_BIT = 20, FASTEST = 400000, FEWEST_CLOCKS_PER_POLL = 4 };

enum { COMMANDING, WAITING };

/*
 * QEMU 10 has both controllers. Their buses have one name, so a scenario cannot choose between them, and its
 * devices may all land on the second. They belong on the pins of the first, so the two then trade places.
 */
static enum { UNPROBED, STRAIGHT, TRADED } placing;

static uint32_t base_of(HalPort port) {
    return hal_i2c_units[port.unit ^ (placing == TRADED)].base;
}

/* QEMU's controller answers at once, and can address a device without sending it a byte. */
static bool has_emulated_devices(uint32_t base) {
    mmio_write(base + I2C_MCR, MCR_MFE);
    for (uint32_t address = 1; address <= HAL_I2C_ADDRESS; address++) {
        mmio_write(base + I2C_MSA, address << 1);
        mmio_write(base + I2C_MCS, MCS_START | MCS_STOP);
        if (mmio_read(base + I2C_MCS) == MCS_IDLE) {
            return true;
        }
    }
    return false;
}

static void stop(HalPort port) {
    hal_gate_close(hal_i2c_units[port.unit].gate);
}

HalStatus hal_i2c_start(HalPort port, uint32_t hertz) {
    const HalUnit *unit = &hal_i2c_units[port.unit];
    uint32_t divisor = divide_up(unit->hertz / CLOCKS_PER_BIT, hertz < FASTEST ? hertz : FASTEST);
    if (divisor > 128) {
        return HAL_OUT_OF_RANGE;
    }
    if (placing == UNPROBED) {
        placing = semihosting_is_served() && has_emulated_devices(hal_i2c_units[1].base) ? TRADED : STRAIGHT;
    }
    hal_gate_restart(unit->gate);
    mmio_write(base_of(port) + I2C_MCR, MCR_MFE);
    mmio_write(base_of(port) + I2C_MTPR, divisor - 1);
    hal_port_connect(port, HAL_I2C, stop);
    return HAL_OK;
}

/* BUSY may rise up to a bit's time late, and until then the status is that of the last command. */
static void give_command(uint32_t base, uint32_t command) {
    mmio_write(base + I2C_MCS, command);
    uint32_t polls = (mmio_read(base + I2C_MTPR) + 1) * (CLOCKS_PER_BIT / FEWEST_CLOCKS_PER_POLL);
    while (polls > 0 && (mmio_read(base + I2C_MCS) & MCS_BUSY) == 0) {
        polls--;
    }
}

static void command_byte(uint32_t base, uint32_t status, const HalI2cTransfer *transfer) {
    uint32_t command = MCS_RUN | (i2c_stops_next(transfer) ? MCS_STOP : 0);
    if (transfer->done == 0) {
        /* The chip is never idle while it holds the bus. QEMU's model is, and ignores a repeated START. */
        if (i2c_has(transfer, HAL_I2C_RESTART) && (status & MCS_IDLE) != 0) {
            give_command(base, MCS_STOP);
        }
        mmio_write(base + I2C_MSA, i2c_address_byte(transfer));
        command |= MCS_START;
    }
    if (!i2c_has(transfer, HAL_I2C_READ)) {
        mmio_write(base + I2C_MDR, transfer->bytes[transfer->done]);
    } else if ((command & MCS_STOP) == 0) {
        command |= MCS_ACK;
    }
    give_command(base, command);
}

static HalStatus fail(uint32_t base, uint32_t status, const HalI2cTransfer *transfer) {
    if ((status & MCS_ARBLST) != 0) {
        /* QEMU reports a missing device in this way. On a wire, whoever won the bus keeps it busy. */
        return transfer->done == 0 && (status & MCS_BUSBSY) == 0 ? HAL_NO_DEVICE : HAL_BUS_ERROR;
    }
    if (!i2c_stops_next(transfer)) {
        give_command(base, MCS_STOP);
    }
    return (status & MCS_DATACK) != 0 ? HAL_REFUSED : HAL_NO_DEVICE;
}

HalStatus hal_i2c_step(HalPort port, HalI2cTransfer *transfer) {
    uint32_t base = base_of(port);
    uint32_t status = mmio_read(base + I2C_MCS);
    if ((status & MCS_BUSY) != 0) {
        return HAL_BUSY;
    }
    if (transfer->stage == WAITING) {
        if ((status & (MCS_ERROR | MCS_ARBLST)) != 0) {
            return fail(base, status, transfer);
        }
        if (i2c_has(transfer, HAL_I2C_READ)) {
            transfer->bytes[transfer->done] = (uint8_t)mmio_read(base + I2C_MDR);
        }
        if (++transfer->done == transfer->length) {
            return HAL_FINISHED;
        }
    }
    command_byte(base, status, transfer);
    transfer->stage = WAITING;
    return HAL_BUSY;
}
