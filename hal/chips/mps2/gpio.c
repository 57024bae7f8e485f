/* The MPS2's CMSDK GPIO blocks, which have no pulls, and the LEDs and buttons of its FPGA registers. */
#include "hal/gpio.h"

#include "hal/chips/mps2/pins.h"
#include "hal/mmio.h"

#define FPGAIO_LED (MPS2_FPGAIO + 0x00)
#define FPGAIO_BUTTON (MPS2_FPGAIO + 0x08)

enum {
    GPIO_DATA = 0x00,
    GPIO_OUTENSET = 0x10,
    GPIO_OUTENCLR = 0x14,
    GPIO_ALTFUNCSET = 0x18,
    GPIO_ALTFUNCCLR = 0x1C,
    GPIO_INTENSET = 0x20,
    GPIO_INTENCLR = 0x24,
    GPIO_INTTYPESET = 0x28,
    GPIO_INTPOLSET = 0x30,
    GPIO_INTPOLCLR = 0x34,
    GPIO_INTSTATUS = 0x38,
    GPIO_MASKLOWBYTE = 0x400,
    GPIO_MASKHIGHBYTE = 0x800,
};

static uint32_t block(uint32_t pin) {
    return MPS2_GPIO + pin / 16 * 0x1000;
}

static void write_bit(uint32_t pin, uint32_t offset) {
    mmio_write(block(pin) + offset, 1U << pin % 16);
}

static bool read_bit(uint32_t pin, uint32_t offset) {
    return (mmio_read(block(pin) + offset) >> pin % 16 & 1) != 0;
}

static uint32_t masked_address(uint32_t pin) {
    return block(pin) + (pin % 16 < 8 ? GPIO_MASKLOWBYTE : GPIO_MASKHIGHBYTE) + (4U << pin % 8);
}

HalStatus hal_gpio_configure(uint32_t pin, HalGpioMode mode, bool high) {
    if (pin >= MPS2_FIRST_BUTTON) {
        return mode == HAL_GPIO_INPUT ? HAL_OK : HAL_UNSUPPORTED;
    }
    if (pin >= MPS2_FIRST_LED && mode == HAL_GPIO_PUSH_PULL) {
        mmio_assign(FPGAIO_LED, 1U << (pin - MPS2_FIRST_LED), high);
        return HAL_OK;
    }
    if (pin >= MPS2_FIRST_LED || mode == HAL_GPIO_PULL_UP || mode == HAL_GPIO_PULL_DOWN) {
        return HAL_UNSUPPORTED;
    }
    bool drives = mode == HAL_GPIO_PUSH_PULL || (mode == HAL_GPIO_OPEN_DRAIN && !high);
    mmio_write(masked_address(pin), drives && high ? 0xFFFF : 0);
    write_bit(pin, drives ? GPIO_OUTENSET : GPIO_OUTENCLR);
    write_bit(pin, GPIO_ALTFUNCCLR);
    return HAL_OK;
}

HalGpioAccess hal_gpio_access(uint32_t pin, HalGpioMode mode) {
    if (pin >= MPS2_FIRST_LED) {
        return (HalGpioAccess){
            pin < MPS2_FIRST_BUTTON ? FPGAIO_LED : FPGAIO_BUTTON, 1U << pin % 2, 0, 0, 0, 0};
    }
    uint32_t base = block(pin);
    uint32_t bit = 1U << pin % 16;
    if (mode == HAL_GPIO_PUSH_PULL) {
        return (HalGpioAccess){base + GPIO_DATA, bit, masked_address(pin), bit, masked_address(pin), 0};
    }
    return (HalGpioAccess){base + GPIO_DATA, bit, base + GPIO_OUTENCLR, bit, base + GPIO_OUTENSET, bit};
}

void hal_gpio_connect(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    (void)kind, (void)line, (void)unit;
    write_bit(pin, GPIO_ALTFUNCSET);
}

void hal_gpio_release(uint32_t pin) {
    if (pin < MPS2_FIRST_LED) {
        write_bit(pin, GPIO_OUTENCLR);
        write_bit(pin, GPIO_ALTFUNCCLR);
    } else {
        hal_gpio_configure(pin, HAL_GPIO_PUSH_PULL, false);
    }
}

/* A detector sees one direction, so for both it is turned round after each edge. Returns the level. */
static bool aim(uint32_t pin, HalEdges edges) {
    bool high = read_bit(pin, GPIO_DATA);
    bool rising = edges == HAL_BOTH_EDGES ? !high : edges == HAL_RISING;
    write_bit(pin, rising ? GPIO_INTPOLSET : GPIO_INTPOLCLR);
    return high;
}

int32_t hal_gpio_watch(uint32_t pin, HalEdges edges) {
    if (pin >= MPS2_FIRST_LED) {
        return HAL_UNSUPPORTED;
    }
    write_bit(pin, GPIO_INTTYPESET);
    aim(pin, edges);
    write_bit(pin, GPIO_INTSTATUS);
    write_bit(pin, GPIO_INTENSET);
    return (int32_t)MPS2_GPIO_IRQ(pin / 16);
}

void hal_gpio_unwatch(uint32_t pin) {
    write_bit(pin, GPIO_INTENCLR);
    write_bit(pin, GPIO_INTSTATUS);
}

int32_t hal_gpio_take_edge(uint32_t pin, HalEdges edges) {
    if (!read_bit(pin, GPIO_INTSTATUS)) {
        return -1;
    }
    write_bit(pin, GPIO_INTSTATUS);
    return aim(pin, edges);
}
