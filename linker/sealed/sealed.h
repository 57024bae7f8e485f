/* Building a sealed image: linking one program, and then its module with the parts of the VM that it uses. */
#pragma once

#include "linker/link/link.h"

typedef struct {
    Program program;
    const char *board; /* A board's name, or "host" for the host port. */
    const Target *target;
    Strings native_sources; /* The C files of --native. */
    AotRequest aot;
    Text archive;           /* Launch settings and resources, without classes. */
    bool may_leave_web_out; /* If only that lets the image fit, or keep its volume. */
} SealedRequest;

/* Bytes. What is left of RAM is the Java heap. */
typedef struct {
    uint32_t flash_used;
    uint32_t flash_size;
    uint32_t ram_used;
    uint32_t ram_size;
} SealedUsage;

typedef struct {
    const char *elf; /* A temporary file. For the host port it is an executable. */
    const char *map; /* The linker's map of it. */
    SealedUsage usage;
    Link *link;
} SealedImage;

/* An image that does not fit is fatal, with a message that says by how much, and what is largest. */
SealedImage sealed_build(const SealedRequest *request);

/* Prints the references that a link could not resolve, grouped, to stderr. */
void sealed_warn(Link *link);

/* `barebean size`: prints the breakdown, or with `why` the chain that kept it. Returns the exit status. */
int sealed_size(const SealedRequest *request, const char *why);

/* `barebean check`: lists what the program reaches and cannot have. Returns the exit status. */
int sealed_check(const SealedRequest *request);
