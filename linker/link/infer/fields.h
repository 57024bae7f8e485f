/* When fields are written. These fill in each FieldItem's `facts`, from all the code that runs. */
#pragma once

#include "linker/link/items.h"

void construction_judge(Link *link);
void statics_judge(Link *link);
