/*
 * Classes that a sealed image initializes before its main class, so that no code need check them. Nothing can
 * tell, since evaluation.h has run their initializers. They are those whose objects change, and so cannot lie
 * in flash.
 */
#pragma once

#include "linker/link/items.h"

/* Returns whether it chose any. The code must then be translated again, and nothing else be evaluated. */
bool early_classes_choose(Link *link);

/* One of the classes that the method starts by initializing, or NULL after the last. */
const Class *early_classes_at(const Link *link, const Method *method, uint32_t index);
