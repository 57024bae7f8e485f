/*
 * How C code fails, and how it asks for what only the interpreter may do.
 *
 * C code never collects and never runs Java, so it may hold plain pointers to objects. A function that
 * cannot finish leaves a pending action and returns NULL or false, and its callers return in turn. The
 * interpreter then throws, or does what was asked and RUNS THE SAME INSTRUCTION AGAIN. So whatever may
 * fail must be safe to repeat: allocate first, and change state last.
 */
#pragma once

#include "vm/model/known.h"

/*
 * Each leaves an error pending and returns false. No constructor runs. vm/model/format.h has the format's
 * directives, and a NULL format leaves the message null.
 */
bool pending_throw(KnownClass error, const char *format, ...);
bool pending_throw_object(Throwable *exception);

/* The same as pending_throw, with a message that has been made, or NULL. */
bool pending_throw_with(KnownClass error, String *message);

/* Leaves OutOfMemoryError pending, which cannot fail. */
void pending_throw_out_of_memory(const char *message);

/* Forgets the pending action, after an attempt whose failure does not matter. */
void pending_clear(void);

/* Whether the pending action is to throw an instance of exactly this class. */
bool pending_is_error(KnownClass error);
