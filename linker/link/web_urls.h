/*
 * Whether a program's URLs may open the web. Any URL that is made from text could be an http: one, for all
 * that the analysis of classes can tell, and the client and the stack are large. So java.net.NetworkProtocol
 * has a static field that nothing writes, and the linker reads it as true while every URL is known to be
 * local. Firmware is linked for any program, and reads it as false.
 */
#pragma once

#include "linker/link/items.h"
#include "vm/front/resolve/resolve.h"

/* Takes the binding of a getstatic. If that is of the field, makes it a constant and is true. */
bool web_urls_bind(const Link *link, Binding *binding);

/* Whether the methods that run so far open URLs, and may make one of the web. */
bool web_urls_are_opened(Link *link);
