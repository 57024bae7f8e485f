/* Asking the running image what the linker left out of it (vm/model/omitted.h). */
#pragma once

#include "vm/model/omitted.h"

Visibility omissions_find(uint32_t key);
