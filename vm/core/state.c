#include "vm/core/state.h"

#include "vm/core/options.h"

Vm vm;
Archive vm_archive;
Launch vm_launch;
