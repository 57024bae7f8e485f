/* The classes behind java.lang.reflect.Proxy, which a sealed image cannot write at run time. */
#pragma once

#include "linker/link/items.h"

/* Keeps the proxy class of these ClassItems, in this order. False if there can be none. */
bool proxies_keep(Link *link, const List *interfaces, const Item *cause);

/* Keeps a proxy class for each list of interfaces that the methods that run so far are likely to ask for. */
void proxies_reach(Link *link);
