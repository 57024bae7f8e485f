/* Access control (JVMS 5.4.4). The library's classes may reach anything of each other's. */
#pragma once

#include "vm/model/loaded.h"

/* A class whose claim to a nest does not hold is its own host. NULL with an action pending. */
const Class *access_nest_host(const Class *class);

bool access_to_class(const Class *from, const Class *class);

typedef enum { ACCESS_DENIED, ACCESS_GRANTED, ACCESS_PENDING } AccessVerdict;

/* For a member of `owner`, named through class `through`. It may load a nest's host, and so leave an action.
 */
AccessVerdict access_to_member(const Class *from, const Class *through, const Class *owner, uint16_t access);

/* The body of a loaded class's PermittedSubclasses attribute; its `bytes` is NULL if there is none. */
Text access_permitted_subclasses(const Class *class);
bool access_may_extend_sealed(const Class *class, const Class *sealed);
