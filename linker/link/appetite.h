/* Estimating the method area that a program's class files will take on the chip. */
#pragma once

#include "linker/link/context.h"

/*
 * Call it after analysis_reach. It counts every class that can be reached, and a run may well load fewer. Of
 * their code it counts the largest method's, since the chip drops what is not in use.
 */
uint32_t appetite_of_class_files(Link *link);
