/* Selecting interface methods and checking types at run time, through one cache of recent answers. */
#pragma once

#include "vm/model/class.h"

/* The method that a call of `declared` runs on a `receiver` (JVMS 5.4.6), or NULL with an error pending. */
const Method *dispatch_select(const Class *receiver, const Method *declared);

/* The same if the cache has the answer, and otherwise NULL with nothing pending. */
const Method *dispatch_recall(const Class *receiver, const Method *declared);

/* class_is_subtype, cached. */
bool dispatch_is_subtype(const Class *from, const Class *to);

/* Empties the cache. Call it before a class's memory is reused. */
void dispatch_forget(void);
