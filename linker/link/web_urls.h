/*
 * Which protocols a program's URLs may need. For all that the analysis of classes can tell, any URL that is
 * made from text could be of any, and their handlers are large. So two static fields of java.net, which
 * nothing writes, are read as constants from what url_texts.h finds. Firmware is linked for any program, and
 * reads both as false.
 */
#pragma once

#include "linker/link/items.h"
#include "vm/front/resolve/resolve.h"

/* Takes the binding of a getstatic. If that is of such a field, makes it a constant and is true. */
bool web_urls_bind(const Link *link, Binding *binding);

/* Whether the methods that run so far open URLs, and may make one of the web. */
bool web_urls_are_opened(Link *link);

/* Gives up what only methods that no longer run had a need of. */
void web_urls_narrow(Link *link);
