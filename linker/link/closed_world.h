/*
 * Better bindings for a program to which no class will ever be added. They rest on what the last round of
 * reach.h found, which includes all that any later round will find.
 */
#pragma once

#include "linker/link/calls.h"
#include "vm/front/resolve/resolve.h"

/* The verifier has taken a class, or NULL for one that is missing, for the interface. */
void closed_world_note_assumption(Link *link, const Class *class, const Class *interface);

/* A call with one target becomes direct, one with several goes through a vtable, and one with none throws. */
void closed_world_bind_call(Link *link, Call *call, Binding *binding);

/* A read of a field that can hold only one value, and a test for a class without instances, become constants.
 */
void closed_world_bind_value(Link *link, uint8_t bytecode, Binding *binding);
