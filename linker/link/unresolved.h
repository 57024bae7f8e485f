/* References in kept code that cannot be linked. Each throws its error only if it is executed. */
#pragma once

#include "linker/link/failure.h"
#include "linker/link/items.h"

void unresolved_note(MethodItem *method, Failure failure);

/* One thing that is missing or broken. */
typedef struct {
    const char *subject; /* Such as "class java.io.File". */
    const char *name;    /* Of a class or member that is missing, with dots; otherwise NULL. */
    bool is_java_se;     /* A class or member of the platform, which the class library lacks. */
    List callers;        /* MethodItems that run, the one nearest to the roots first. */
} Unresolved;

/* The Unresolved of all methods that run, ordered by subject. */
List unresolved_collect(Link *link);

/* The names of the item and of what keeps it, up to a root, and then the root's reason. */
Strings unresolved_chain(Link *link, const Item *item);

/* Whether the failure says only that the class in its message does not exist. */
bool unresolved_is_missing_class(Failure failure);

/* The item's name, or that of the main class if it cannot be loaded and the item stands in for it. */
char *unresolved_user_name(Link *link, const Item *item);
