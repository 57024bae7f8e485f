/*
 * Proving that a string is always one of a few literals. The value is traced backwards through translated
 * code: through copies, arguments, results, static fields, the fields of the application's objects, and
 * tables and objects in flash. Only the methods that run count, so the answer holds if no other code can.
 */
#pragma once

#include "linker/link/items.h"

/*
 * Adds the StringItem of each literal that the method may be given in a slot of its arguments. False if it
 * may also be given another string. Null is no string. Call it only between rounds of reach.h.
 */
bool origins_of_argument(Link *link, const MethodItem *method, uint32_t slot, List *literals);
