/*
 * Rapid type analysis: what a program can reach from its roots. A virtual method is reached once a class that
 * has it is instantiated and a call that may select it is reached. The analysis reads translated code, so it
 * sees exactly the instructions and references that the image will hold.
 *
 * Each function takes the item that needs the thing, or NULL after reach_because has named a root's reason.
 */
#pragma once

#include "linker/link/items.h"
#include "vm/model/code/instructions.h"
#include "vm/model/known.h"

/* Forgets what was reached, and keeps the translated code. */
void reach_reset(Link *link);

void reach_because(Link *link, const char *reason);

/* Keeps the Class, which is enough to test an object against it. */
void reach_class(Link *link, ClassItem *class, const Item *cause);
void reach_instance(Link *link, ClassItem *class, const Item *cause);
void reach_initialization(Link *link, ClassItem *class, const Item *cause);
void reach_known(Link *link, KnownClass class, const Item *cause);
void reach_primitives(Link *link, const Item *cause, bool exposed);

/* A class, a string or a table that `cause` holds as a constant. */
void reach_object(Link *link, Item *object, const Item *cause);

/* The method may run, for a call that some code makes. */
void reach_callee(Link *link, MethodItem *method, const Item *cause);

/* The method may run, though no instruction calls it. */
void reach_method(Link *link, MethodItem *method, const Item *cause);

/* The method may be called on any instance of its class, with the usual selection. */
void reach_dispatch(Link *link, MethodItem *method, const Item *cause);
void reach_static(Link *link, FieldItem *field, const Item *cause);

/* The field can be found by its name and descriptor, and used. */
void reach_described_field(Link *link, FieldItem *field, const Item *cause);

/* The method can be found in that way, with or without its code. */
void reach_declaration(Link *link, MethodItem *method, const Item *cause);

/* The method has a Method, and may lack its code. */
void reach_signature_of(Link *link, MethodItem *method, const Item *cause);

/* All that the C code of open firmware names. */
void reach_essentials(Link *link);

/* Follows all that the above have added. */
void reach_follow(Link *link);

/* Ends a round. A virtual call that has no target to name in its instruction keeps the declared method. */
void reach_finish(Link *link);
