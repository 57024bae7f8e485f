/* Virtual and interface calls, and the methods that each may run. */
#pragma once

#include "linker/link/items.h"

/* What a call runs, over all the classes that are instantiated. */
typedef struct {
    MethodItem *first; /* NULL if there is no receiver. */
    bool several;
    bool fails; /* For some receiver it must throw a linkage error. */
} Targets;

/* All calls of one method through one static type. */
typedef struct {
    ClassItem *receiver;
    MethodItem *declared;
    /* What the last round of reach.h found. */
    const Item *caller; /* The first, or NULL if no kept code makes the call. */
    bool uses_vtable;
    bool selects_by_name;    /* It searches the receiver's methods at run time. */
    bool has_unseen_callers; /* Reflection may make it, or code that is missing. */
    bool has_targets;
    Targets targets;
} Call;

Call *calls_find(Link *link, ClassItem *receiver, MethodItem *declared);

/* The methods that the run-time search must see for an instance of a class (JVMS 5.4.6). */
typedef struct {
    const Method *method; /* The choice, which may be abstract, or NULL. */
    const Method *rival;  /* A second default method, which makes the choice ambiguous. */
    bool fails;
} Selection;

Selection calls_select(const Call *call, const ClassItem *instance);

/* Call these only between rounds. The second adds the MethodItem that runs for each receiver. */
Targets calls_targets(Link *link, Call *call);
void calls_list_targets(Link *link, const Call *call, List *targets);
