/* For a board with no I2C. No claim succeeds there, so nothing calls these. */
#include "hal/i2c.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

HalStatus hal_i2c_start(HalPort port, uint32_t hertz) {
    return HAL_UNSUPPORTED;
}

HalStatus hal_i2c_step(HalPort port, HalI2cTransfer *transfer) {
    return HAL_UNSUPPORTED;
}
