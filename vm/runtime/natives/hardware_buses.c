/* barebean.I2c and barebean.Spi. Arrays move, so a transfer's progress is a number that Java passes back. */
#include "hal/i2c.h"
#include "hal/spi.h"
#include "natives.h"
#include "vm/runtime/natives/hardware.h"

/* How often one step asks an SPI controller, which bounds how long it keeps other threads waiting. */
enum { SPI_POLLS_PER_STEP = 16, SPI_STREAMED_PER_STEP = 64 };

int32_t native_barebean_I2c_start(Object *self, int32_t hertz) {
    return resource_is_closed(self) ? HAL_CLOSED : hal_i2c_start(resource_port(self), (uint32_t)hertz);
}

/* The progress is the count of bytes, above the driver's stage in the low byte. */
int32_t native_barebean_I2c_step(Object *self, int32_t command, Array *bytes, int32_t offset, int32_t length,
                                 int32_t progress) {
    if (resource_is_closed(self)) {
        return HAL_CLOSED;
    }
    HalI2cTransfer transfer = {(uint32_t)command, resource_bytes(bytes, offset), (uint32_t)length,
                               (uint32_t)progress >> 8, (uint8_t)progress};
    HalStatus status = hal_i2c_step(resource_port(self), &transfer);
    return status == HAL_BUSY ? (int32_t)(transfer.done << 8 | transfer.stage) : status;
}

int32_t native_barebean_Spi_start(Object *self, int32_t hertz, int32_t mode) {
    return resource_is_closed(self) ? HAL_CLOSED
                                    : hal_spi_start(resource_port(self), (uint32_t)hertz, (uint32_t)mode);
}

/* The progress counts half bytes: it is odd while one is in flight. */
int32_t native_barebean_Spi_step(Object *self, Array *out, Array *in, int32_t offset, int32_t length,
                                 int32_t progress) {
    if (resource_is_closed(self)) {
        return HAL_CLOSED;
    }
    HalPort port = resource_port(self);
    const uint8_t *sent = resource_bytes(out, offset);
    uint8_t *received = resource_bytes(in, offset);
    /* A stream leaves a byte in flight, so the loop below has the last. */
    int32_t done = progress >> 1, unsent = length - done - 1;
    if (unsent > 0) {
        if ((progress & 1) == 0) {
            hal_spi_send(port, sent == NULL ? UINT8_MAX : sent[done]);
            progress++;
        }
        int32_t streamed = (int32_t)hal_spi_stream(
            port, resource_bytes(out, offset + done + 1), resource_bytes(in, offset + done),
            unsent < SPI_STREAMED_PER_STEP ? (uint32_t)unsent : SPI_STREAMED_PER_STEP);
        progress += 2 * streamed;
        if (streamed != 0 && streamed < unsent) {
            return progress;
        }
    }
    for (uint32_t polls = 0; polls < SPI_POLLS_PER_STEP && progress < 2 * length; polls++) {
        if ((progress & 1) == 0) {
            hal_spi_send(port, sent == NULL ? UINT8_MAX : sent[progress >> 1]);
            progress++;
        }
        int32_t byte = hal_spi_receive(port);
        if (byte >= 0 && received != NULL) {
            received[progress >> 1] = (uint8_t)byte;
        }
        progress += byte >= 0;
    }
    return progress == 2 * length ? HAL_FINISHED : progress;
}
