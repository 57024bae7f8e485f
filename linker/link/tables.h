/*
 * Constant tables. A final static array of primitives or string literals, which its class's initializer fills
 * with constants and no code can write afterwards, is laid out in flash, and the initializer loses that part.
 * So do the other values that initializers.h finds, which no code could change. Where other code may run
 * first and must find the field still empty, the initializer goes on storing the table's address.
 */
#pragma once

#include "linker/link/context.h"

/*
 * Moves the tables of all initializers that run. Methods must be translated again afterwards. In an
 * open world, classes that are loaded later may use any public or protected field, so those stay.
 */
void tables_move_to_flash(Link *link);
