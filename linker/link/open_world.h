/*
 * Linking a part of a program for firmware that can load classes.
 *
 * The program is analysed as a sealed one is, which finds what can run. That is then translated again, with
 * nothing assumed that a class from elsewhere could make untrue. So branches come back that the analysis had
 * ruled out. Only such a class can take them, and where they lead to what is not kept, they throw.
 */
#pragma once

#include "linker/link/items.h"
#include "vm/front/resolve/resolve.h"

/* Call it after the analysis. It leaves kept what the module or its base must hold. */
void open_world_reopen(Link *link);

/* Cuts off a binding that needs what is not kept. False if it did. */
bool open_world_bind(Link *link, uint8_t bytecode, Binding *binding);

/* Whether the class stays a class file, or is made on the chip. */
bool open_world_is_on_chip(Link *link, const ClassItem *class);
