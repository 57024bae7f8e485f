/* barebean.Uart. */
#include "hal/uart.h"
#include "natives.h"
#include "vm/runtime/memory/fixed.h"
#include "vm/runtime/natives/hardware.h"
#include "vm/runtime/thread/waiting.h"

int32_t native_barebean_Uart_start(Object *self, int32_t baud, int32_t parity, int32_t stop_bits) {
    return hal_uart_start(resource_port(self),
                          (HalUartFormat){(uint32_t)baud, (HalParity)parity, (uint32_t)stop_bits});
}

/* The result counts only if the thread did not park, and so only past the deadline. */
static int32_t await_bytes(int64_t deadline) {
    if (hal_clock_nanos() < deadline) {
        thread_await_signals(HAL_SIGNAL_UART | HAL_SIGNAL_CLOSED, deadline);
    }
    return HAL_TIMEOUT;
}

int32_t native_barebean_Uart_receive(Object *self, Array *bytes, int32_t offset, int32_t length,
                                     int64_t deadline) {
    if (resource_is_closed(self)) {
        return HAL_CLOSED;
    }
    uint8_t single = 0;
    uint8_t *target = bytes == NULL ? &single : resource_bytes(bytes, offset);
    uint32_t count = hal_uart_read(resource_port(self), target, (uint32_t)length);
    if (count == 0) {
        return await_bytes(deadline);
    }
    return bytes == NULL ? single : (int32_t)count;
}

int32_t native_barebean_Uart_send(Object *self, Array *bytes, int32_t offset, int32_t length,
                                  int64_t deadline) {
    if (resource_is_closed(self)) {
        return HAL_CLOSED;
    }
    uint32_t count = hal_uart_write(resource_port(self), resource_bytes(bytes, offset), (uint32_t)length);
    return count == 0 ? await_bytes(deadline) : (int32_t)count;
}

int32_t native_barebean_Uart_sendingStatus(Object *self) {
    if (resource_is_closed(self)) {
        return HAL_CLOSED;
    }
    return hal_uart_is_sending(resource_port(self)) ? HAL_BUSY : HAL_OK;
}

int32_t native_barebean_Uart_countWaiting(Object *self) {
    return resource_is_closed(self) ? HAL_CLOSED : (int32_t)hal_uart_available(resource_port(self));
}

int32_t native_barebean_Uart_countErrors(Object *self) {
    return resource_is_closed(self) ? HAL_CLOSED : (int32_t)hal_uart_errors(resource_port(self));
}

/* NULL if the present buffer will do, or if a collection is pending. */
static uint8_t *larger_buffer(uint32_t present_size, int32_t size) {
    return (uint32_t)size > present_size ? fixed_allocate((uint32_t)size) : NULL;
}

bool native_barebean_Uart_growBuffer(Object *self, int32_t size) {
    if (resource_is_closed(self)) {
        return false;
    }
    uint8_t *bytes = larger_buffer(hal_uart_buffer_size(resource_port(self)), size);
    if (bytes != NULL) {
        hal_uart_use_buffer(resource_port(self), bytes, (uint32_t)size);
    }
    return true;
}

void native_barebean_Uart_growConsoleBuffer(int32_t size) {
    uint8_t *bytes = larger_buffer(hal_console_buffer_size(), size);
    if (bytes != NULL) {
        hal_console_use_buffer(bytes, (uint32_t)size);
    }
}

int32_t native_barebean_Uart_consoleReceiveErrors(void) {
    return (int32_t)hal_console_losses();
}
