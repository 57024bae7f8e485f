/*
 * What the front end and the compiler need of the program that runs them: a way to fail, and memory.
 *
 * A function that cannot finish leaves an error, or some other action, pending. It returns NULL or false, and
 * its callers return in turn. On the chip the action may be a collection or a call of Java, after which the
 * whole job is DONE AGAIN (vm/runtime/thread/pending.h). So allocate first, and change state last.
 */
#pragma once

#include "vm/model/known.h"
#include <stdarg.h>
#include <stddef.h>

typedef struct Loader Loader;

/* The functions below say what each member does. */
typedef struct {
    void (*throw)(KnownClass error, const char *format, va_list arguments);
    void (*clear)(void);
    bool (*is_error)(KnownClass error);

    void *(*allocate)(Loader *owner, size_t size);
    void *(*allocate_code)(Loader *owner, size_t size);
    void (*free)(void *block);

    void *(*scratch_allocate)(size_t size);
    size_t (*scratch_room)(void); /* What scratch_allocate is sure to grant. */
    size_t (*scratch_mark)(void);
    void (*scratch_release)(size_t mark);
} FrontServices;

/* Open firmware's are in vm/runtime/loaders/services.c, and the command's in linker/link/front_services.c. */
extern const FrontServices front_services;

/* Leaves an error pending and returns false. vm/model/format.h has the directives; NULL is no message. */
bool front_throw(KnownClass error, const char *format, ...);

/* Forgets the pending action, after an attempt whose failure does not matter. */
void front_clear(void);

/* Whether the pending action is to throw an instance of exactly this class. */
bool front_is_error(KnownClass error);

/* Zeroed, word-aligned blocks that never move, and go with their loader. NULL with an action pending. */
void *front_allocate(Loader *owner, size_t size);

/* The same for code, which goes sooner when memory is short. */
void *front_allocate_code(Loader *owner, size_t size);

void front_free(void *block);

/* Zeroed, word-aligned memory for one job, which must release it before it returns. NULL as above. */
void *scratch_allocate(size_t size);

/* The same for memory that only makes a job quicker: NULL, with nothing pending, unless there is plenty. */
void *scratch_allocate_if_ample(size_t size);

/* Jobs nest like a stack: releasing a mark frees all that was allocated after it. */
size_t scratch_mark(void);
void scratch_release(size_t mark);
