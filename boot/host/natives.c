/* What the host port's open firmware keeps for the C code of a module (linker/sealed/linked_natives.c). */
#include "hal/host/host.h"
#include "vm/runtime/natives/barebean.h"
#include <dlfcn.h>

__attribute__((used, retain)) static const BarebeanTable *const table = &barebean_table;

/* The system's C library cannot be copied into a module, which looks its functions up instead. */
__attribute__((used, retain)) static void *host_find_function(const char *name) {
    void *function = dlsym(RTLD_DEFAULT, name);
    if (function == NULL) {
        host_fail(name);
    }
    return function;
}
