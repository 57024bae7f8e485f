/* Who holds which pin and controller. A port is claimed, then started by its driver, and at last released. */
#pragma once

#include "hal/peripherals.h"

HalKind hal_pin_owner(uint32_t pin);

/* Whether any controller can use the pin for that line. */
bool hal_pin_serves(uint32_t pin, HalKind kind, uint32_t line);

bool hal_kind_exists(HalKind kind);

/*
 * Takes the port's pins and a controller that reaches them all, and fills in its unit. For a kind with one
 * line, a second pin is a return line, and is driven low. Fails with HAL_IN_USE or HAL_UNSUPPORTED.
 */
HalStatus hal_port_claim(HalPort *port, HalKind kind);

/* For a driver that has set its controller up: hands it the pins, and says how to stop it again. */
void hal_port_connect(HalPort port, HalKind kind, void (*stop)(HalPort port));

/* Whether another pin has started the controller of a port with one line. */
bool hal_port_is_shared(HalPort port);

void hal_port_release(HalPort port);
void hal_ports_release_all(void);
