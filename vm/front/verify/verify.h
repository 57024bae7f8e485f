/* Bytecode verification (JVMS 4.9 and 4.10). */
#pragma once

#include "vm/model/loaded.h"

/* Verifies the class and its supertypes, if that has not been done. False with an action pending. */
bool verify_and_link(const Class *class);

/*
 * Checks every method of a loaded class. It may load classes to compare them. False with an action pending:
 * a VerifyError, a loading error, or a request after which the call is made again from the start.
 */
bool verify_class(const Class *class);

/*
 * A method whose check needs a class of the JDK that Barebean lacks does not fail its class. The class then
 * `has_postponed_checks`, and this must pass for any of its methods before that one's code is used.
 */
bool verify_postponed(const Method *method);
