/*
 * The collector: precise, stop-the-world, marking and then sliding. It uses no recursion, and no memory but
 * one mark bit a word. Only the interpreter starts it, between instructions.
 */
#pragma once

#include <stdbool.h>

/* With `last_resort`, soft references are cleared too. */
void collector_collect(bool last_resort);
