/*
 * Loader constraints (JVMS 5.3.4): code of two loaders that shares a member must agree on what the names in
 * its descriptor mean. False means that an action is pending.
 */
#pragma once

#include "vm/front/load/loader.h"

/* A name that a loader has not loaded yet, and is not free to choose a class for. */
typedef struct Agreement {
    struct Agreement *next; /* In its loader's list. */
    /* The class that the name must mean. While it is NULL, the ring holds those who must choose alike. */
    const Class *class;
    struct Agreement *ring;
    uint16_t length;
    uint8_t name[];
} Agreement;

/* For a member of `owner` that code of `user` refers to, or overrides. */
bool agreement_on_member(const Class *user, const Class *owner, Text name, Text descriptor);

/* For each method that the class overrides or implements. */
bool agreement_on_overrides(const Class *class);

/* Whether the loader may take the class for its name. Call agreement_settle once it has. */
bool agreement_allows(Loader *loader, const Class *class);
void agreement_settle(Loader *loader, const Class *class);

/* Takes a loader that is about to be freed out of every ring. */
void agreement_withdraw(Loader *loader);
