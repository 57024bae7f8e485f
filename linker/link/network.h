/*
 * The board's own link. barebean.internal.net.BoardLink has static fields that nothing writes, and the linker
 * reads them as constants from the board's description. So an image holds no other board's driver.
 */
#pragma once

#include "vm/front/resolve/resolve.h"

typedef struct {
    const char *link; /* The value of NETWORK; or NULL or empty, for none. */
    uint32_t base;
    uint32_t irq;
} Network;

/* Takes the binding of a getstatic. If that is of one of those fields, makes it a constant and is true. */
bool network_bind(const Network *network, Binding *binding);
