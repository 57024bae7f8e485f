/* The provider files of java.util.ServiceLoader. */
#pragma once

#include "linker/classpath/classpath.h"
#include "linker/support/collections.h"

typedef struct {
    const char *service; /* Internal names, both. */
    const char *provider;
} Provision;

/* A Provision for each line of each file in META-INF/services. */
List services_find(ClassPath *path);
