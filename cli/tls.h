/* What TLS adds to a program: the authorities of --ca, and Bouncy Castle. Any failure is fatal. */
#pragma once

#include "linker/link/program.h"

/* The resource that holds the authorities. barebean.internal.tls.Authorities reads it. */
#define TLS_AUTHORITIES "META-INF/barebean/authorities"

/*
 * Adds that resource from the files, if there are any. Then, if the program may use TLS, puts Bouncy Castle
 * and its glue before the library.
 */
void tls_add(Program *program, const Strings *authority_files);

bool tls_has_authorities(const Program *program);
