/*
 * The collector: precise, stop-the-world, marking and then sliding. It uses no recursion, and no memory but
 * one mark bit a word. Only the interpreter starts it, between instructions.
 */
#pragma once

#include "vm/model/class.h"

/* With `last_resort`, soft references are cleared too. */
void collector_collect(bool last_resort);

/* During a collection: clears a reference whose referent is dead. */
void collector_clear(Reference *reference);

/* Pops a reference that was cleared and has a queue, or returns NULL. */
Reference *collector_take_cleared(void);
