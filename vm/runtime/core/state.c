#include "vm/runtime/core/state.h"

Vm vm;
