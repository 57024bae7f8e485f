/*
 * Which parts of java.util.Formatter a program needs. As for URLs (web_urls.h), the library asks
 * static fields that nothing writes, and the linker reads them as constants. They are true for each part that
 * no format uses, if origins.h proves every format a literal. Firmware reads them all as false.
 */
#pragma once

#include "linker/link/items.h"
#include "vm/front/resolve/resolve.h"

/* Takes the binding of a getstatic. If that is of such a field, makes it a constant and is true. */
bool formats_bind(const Link *link, Binding *binding);

/* Gives up the parts that no format of the methods that run needs. */
void formats_narrow(Link *link);
