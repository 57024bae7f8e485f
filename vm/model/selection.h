/* Searching a hierarchy for methods, without loading anything or throwing. */
#pragma once

#include "vm/model/class.h"

/* The maximally specific superinterface methods with a signature (JVMS 5.4.3.3). */
typedef struct {
    const Method *any;      /* One of them, or NULL if there is none. */
    const Method *concrete; /* One that has a body, or NULL. */
    const Method *rival;    /* A second with a body, which makes the choice ambiguous. */
} InterfaceMethods;

InterfaceMethods selection_in_interfaces(const Class *class, const Method *like);

/* The instance method like this one that the class or a superclass declares, ignoring private ones. */
const Method *selection_in_classes(const Class *class, const Method *like);

/* The method's index in its class's vtable, or -1 if it has none. */
int32_t selection_vtable_index(const Method *method);
