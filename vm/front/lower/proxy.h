/* Writes the classes behind java.lang.reflect.Proxy, and so behind annotations. */
#pragma once

#include "vm/model/class.h"

/*
 * The subclass of Proxy that implements these distinct interfaces, defined on first use in the package and
 * by the loader of `host`, which must see them all. NULL with an action pending.
 */
const Class *proxy_class(const Class *host, const Class *const *interfaces, uint32_t count);
