#include "vm/runtime/core/state.h"

#include "vm/runtime/core/options.h"

Vm vm;
Archive vm_archive;
Launch vm_launch;
