/*
 * What the running VM asks of the loader. Open firmware links runtime.c. A sealed image links sealed.c,
 * which answers from its module alone. False or NULL means that an action is pending, unless noted.
 */
#pragma once

#include "vm/model/class.h"

/* What runs for a method that has no code: itself once it is translated, or what is supplied for an Import.
 */
const Method *loader_prepare(const Method *method);

/* The application's main class, and the method that starts it. If there is none, says so and ends the run. */
const Method *loader_find_main(const Class **main_class);

/* A handler's class that was unresolved at translation. NULL, with nothing pending, if it is still not
 * loaded. */
const Class *loader_catch_type(const Class *class, uint16_t constant);

/* Shows the collector every reference that living loaders and their classes hold. */
void loader_visit_roots(void (*visit)(Object **root));

/*
 * For when marking has run dry. Marks what is held by the loaders that have turned out to be in use, and
 * returns true. When there are no more of those it unloads the rest, and returns false.
 */
bool loader_mark_or_unload(void (*mark)(Object **root), bool clear_soft);

/* After a collection: drops translated code if the method area has run out, and is still too full. */
void loader_make_room(void);
