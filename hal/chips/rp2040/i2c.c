/* The RP2040's I2C controller, given one byte at a time. After an abort it sends the STOP by itself. */
#include "hal/i2c.h"

#include "hal/mmio.h"
#include "hal/ports.h"
#include "hal/wiring.h"

enum {
    IC_CON = 0x00,
    IC_TAR = 0x04,
    IC_DATA_CMD = 0x10,
    IC_FS_SCL_HCNT = 0x1C,
    IC_FS_SCL_LCNT = 0x20,
    IC_RAW_INTR_STAT = 0x34,
    IC_CLR_INTR = 0x40,
    IC_ENABLE = 0x6C,
    IC_RXFLR = 0x78,
    IC_SDA_HOLD = 0x7C,
    IC_TX_ABRT_SOURCE = 0x80,
    IC_FS_SPKLEN = 0xA0,
};

enum {
    CON_MASTER_MODE = 1,
    CON_SPEED_FAST = 2 << 1,
    CON_RESTART_EN = 1 << 5,
    CON_SLAVE_DISABLE = 1 << 6,
    CON_TX_EMPTY_CTRL = 1 << 8,
};

enum { CMD_READ = 1 << 8, CMD_STOP = 1 << 9, CMD_RESTART = 1 << 10 };

enum { INTR_TX_EMPTY = 1 << 4, INTR_TX_ABRT = 1 << 6, INTR_STOP_DET = 1 << 9 };

enum { ABRT_7B_ADDR_NOACK = 1, ABRT_TXDATA_NOACK = 1 << 3, ABRT_GCALL_NOACK = 1 << 4 };

enum { FASTEST = 1000000 };

enum { BEGINNING, WAITING, STOPPING, STOPPING_UNANSWERED, STOPPING_REFUSED };

static void stop(HalPort port) {
    hal_gate_close(hal_i2c_units[port.unit].gate);
}

HalStatus hal_i2c_start(HalPort port, uint32_t hertz) {
    const HalUnit *unit = &hal_i2c_units[port.unit];
    uint32_t period = divide_up(unit->hertz, hertz < FASTEST ? hertz : FASTEST);
    /* The standard wants the clock low for longer than high. */
    uint32_t low = period * 3 / 5;
    if (low > UINT16_MAX) {
        return HAL_OUT_OF_RANGE;
    }
    hal_gate_restart(unit->gate);
    mmio_write(unit->base + IC_ENABLE, 0);
    mmio_write(unit->base + IC_CON,
               CON_MASTER_MODE | CON_SPEED_FAST | CON_RESTART_EN | CON_SLAVE_DISABLE | CON_TX_EMPTY_CTRL);
    mmio_write(unit->base + IC_FS_SCL_HCNT, period - low);
    mmio_write(unit->base + IC_FS_SCL_LCNT, low);
    /* Spikes of 50 ns are ignored, and data is held for 300 ns after the clock falls. */
    mmio_write(unit->base + IC_FS_SPKLEN, divide_up(unit->hertz, 20000000));
    mmio_write(unit->base + IC_SDA_HOLD, divide_up(unit->hertz * 3, 10000000) + 1);
    hal_port_connect(port, HAL_I2C, stop);
    return HAL_OK;
}

static void command_byte(uint32_t base, HalI2cTransfer *transfer) {
    uint32_t command = i2c_has(transfer, HAL_I2C_READ) ? CMD_READ : transfer->bytes[transfer->done];
    bool restart = transfer->done == 0 && i2c_has(transfer, HAL_I2C_RESTART);
    mmio_write(base + IC_DATA_CMD,
               command | (restart ? CMD_RESTART : 0) | (i2c_stops_next(transfer) ? CMD_STOP : 0));
    transfer->stage = WAITING;
}

static HalStatus finish_byte(uint32_t base, uint32_t events, HalI2cTransfer *transfer) {
    bool reading = i2c_has(transfer, HAL_I2C_READ);
    if (reading ? mmio_read(base + IC_RXFLR) == 0 : (events & INTR_TX_EMPTY) == 0) {
        return HAL_BUSY;
    }
    if (reading) {
        transfer->bytes[transfer->done] = (uint8_t)mmio_read(base + IC_DATA_CMD);
    }
    if (++transfer->done < transfer->length) {
        command_byte(base, transfer);
        return HAL_BUSY;
    }
    transfer->stage = STOPPING;
    return i2c_has(transfer, HAL_I2C_HOLD) ? HAL_FINISHED : HAL_BUSY;
}

HalStatus hal_i2c_step(HalPort port, HalI2cTransfer *transfer) {
    static const int8_t outcomes[] = {HAL_FINISHED, HAL_NO_DEVICE, HAL_REFUSED};
    uint32_t base = hal_i2c_units[port.unit].base;
    if (transfer->stage == BEGINNING) {
        if (!i2c_has(transfer, HAL_I2C_RESTART)) {
            mmio_write(base + IC_ENABLE, 0);
            mmio_write(base + IC_TAR, transfer->command & HAL_I2C_ADDRESS);
            (void)mmio_read(base + IC_CLR_INTR);
            mmio_write(base + IC_ENABLE, 1);
        }
        command_byte(base, transfer);
        return HAL_BUSY;
    }
    uint32_t events = mmio_read(base + IC_RAW_INTR_STAT);
    if (transfer->stage <= STOPPING && (events & INTR_TX_ABRT) != 0) {
        uint32_t source = mmio_read(base + IC_TX_ABRT_SOURCE);
        if ((source & (ABRT_7B_ADDR_NOACK | ABRT_GCALL_NOACK | ABRT_TXDATA_NOACK)) == 0) {
            return HAL_BUS_ERROR;
        }
        transfer->stage = (source & ABRT_TXDATA_NOACK) != 0 ? STOPPING_REFUSED : STOPPING_UNANSWERED;
    }
    if (transfer->stage == WAITING) {
        return finish_byte(base, events, transfer);
    }
    return (events & INTR_STOP_DET) != 0 ? (HalStatus)outcomes[transfer->stage - STOPPING] : HAL_BUSY;
}
