/* Which methods the smallest firmware leaves to an annex (vm/front/load/annex.h). */
#pragma once

#include "linker/link/items.h"

/* Whether the method is seldom used, and could be called as well from an annex. */
bool annex_suits(const MethodItem *method);

/* The line that stands for an annexed method in the list of resident classes. */
char *annex_line(const MethodItem *method);

bool annex_exists(const ClassItem *class);
