/* The LM3S6965's ports A to G. */
#include "hal/gpio.h"

#include "hal/chips/lm3s/registers.h"
#include "hal/mmio.h"
#include "hal/wiring.h"

static const uint32_t ports[] = {GPIOA,      0x40005000, 0x40006000, 0x40007000,
                                 0x40024000, 0x40025000, 0x40026000};
static const uint8_t port_irqs[] = {0, 1, 2, 3, 4, 30, 31};

/* The analog inputs follow the ports, and have no digital side. */
static bool is_digital(uint32_t pin) {
    return pin / 8 < sizeof ports / sizeof ports[0];
}

static void assign(uint32_t pin, uint32_t offset, bool set) {
    mmio_assign(ports[pin / 8] + offset, 1U << pin % 8, set);
}

/* Bits 2 to 9 of the address select the pins that an access to the data register touches. */
static uint32_t data_address(uint32_t pin) {
    return ports[pin / 8] + (4U << pin % 8);
}

static void set_pad(uint32_t pin, HalGpioMode pull, bool open_drain, bool alternative) {
    hal_gate_open(GPIOA_GATE | pin / 8);
    assign(pin, GPIO_ODR, open_drain);
    assign(pin, GPIO_PUR, pull == HAL_GPIO_PULL_UP);
    assign(pin, GPIO_PDR, pull == HAL_GPIO_PULL_DOWN);
    assign(pin, GPIO_AFSEL, alternative);
}

HalStatus hal_gpio_configure(uint32_t pin, HalGpioMode mode, bool high) {
    set_pad(pin, mode, mode == HAL_GPIO_OPEN_DRAIN, false);
    assign(pin, GPIO_DIR, mode >= HAL_GPIO_PUSH_PULL);
    /* Only an output takes a level, but the pad drives nothing until it is enabled. */
    mmio_write(data_address(pin), high ? 0xFF : 0);
    assign(pin, GPIO_DEN, true);
    return HAL_OK;
}

HalGpioAccess hal_gpio_access(uint32_t pin, HalGpioMode mode) {
    (void)mode;
    uint32_t address = data_address(pin);
    return (HalGpioAccess){address, 0xFF, address, 0xFF, address, 0};
}

void hal_gpio_connect(uint32_t pin, HalKind kind, uint32_t line, uint32_t unit) {
    (void)unit;
    if (is_digital(pin)) {
        bool idles_high = kind == HAL_I2C || line == (kind == HAL_UART ? HAL_RX : HAL_MISO);
        set_pad(pin, idles_high ? HAL_GPIO_PULL_UP : HAL_GPIO_INPUT, kind == HAL_I2C, true);
        assign(pin, GPIO_DEN, true);
    }
}

void hal_gpio_release(uint32_t pin) {
    if (is_digital(pin)) {
        set_pad(pin, HAL_GPIO_INPUT, false, false);
        assign(pin, GPIO_DIR, false);
        assign(pin, GPIO_DEN, false);
    }
}

int32_t hal_gpio_watch(uint32_t pin, HalEdges edges) {
    assign(pin, GPIO_IS, false);
    assign(pin, GPIO_IBE, edges == HAL_BOTH_EDGES);
    assign(pin, GPIO_IEV, edges == HAL_RISING);
    mmio_write(ports[pin / 8] + GPIO_ICR, 1U << pin % 8);
    assign(pin, GPIO_IM, true);
    return port_irqs[pin / 8];
}

void hal_gpio_unwatch(uint32_t pin) {
    assign(pin, GPIO_IM, false);
}

int32_t hal_gpio_take_edge(uint32_t pin, HalEdges edges) {
    (void)edges;
    uint32_t port = ports[pin / 8];
    uint32_t bit = 1U << pin % 8;
    if ((mmio_read(port + GPIO_MIS) & bit) == 0) {
        return -1;
    }
    mmio_write(port + GPIO_ICR, bit);
    return mmio_read(port + bit * 4) != 0;
}
