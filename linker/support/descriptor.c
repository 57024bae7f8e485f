#include "linker/support/descriptor.h"

#include <fcntl.h>
#include <unistd.h>

int descriptor_raise(int descriptor) {
    int raised = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(descriptor);
    return raised;
}
