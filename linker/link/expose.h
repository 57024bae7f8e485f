/* Keeps a class or a member in such a way that reflection can find it by name, and use it. */
#pragma once

#include "linker/link/items.h"

void expose_class(Link *link, ClassItem *class, const Item *cause);
void expose_method(Link *link, MethodItem *method, const Item *cause);
void expose_field(Link *link, FieldItem *field, const Item *cause);

/* The same, if there is such a class and it declares such a method. */
void expose_declared(Link *link, const ClassItem *class, Text name, Text descriptor, const Item *cause);

/* Reflection shows the method, and throws if it is asked to call it. That takes none of its code. */
void expose_declaration(Link *link, MethodItem *method, const Item *cause);

/* Keeps the classes that a descriptor names, as reflection turns it into them. Returns their ClassItems. */
List expose_types(Link *link, const ClassItem *owner, Text descriptor, const Item *cause);

/* Exposes all that the patterns of --keep match. One that matches nothing is fatal. */
void expose_kept(Link *link);
