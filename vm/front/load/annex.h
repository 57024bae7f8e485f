/*
 * The smallest firmware leaves seldom used methods out of the classes that it holds. Those that a program
 * needs travel in its archive, in an annex: a class of methods alone, whose `this` is of the original class.
 * They can only be called directly, so none of them overrides or can be overridden.
 */
#pragma once

#include "vm/model/class.h"

/* What an annex adds to its original's name. */
#define ANNEX_SUFFIX "$$Annex"

/*
 * Finds a method in the annex of a prelinked class or of a superclass, and gives that class. It leaves
 * `*method` NULL if there is none. False with an action pending.
 */
bool annex_find(const Class *class, Text name, Text descriptor, const Method **method,
                const Class **original);
