/* Loading classes on the chip: what open firmware gives the rest of the VM, and the front end. */
#pragma once

#include "vm/front/load/loader.h"
#include "vm/front/translate/linkage.h"
#include "vm/runtime/classes/loading.h"
#include "vm/runtime/collector/unloading.h"
#include "vm/runtime/core/regions.h"

/* For VmParts.start. */
const char *loaders_start(VmRegions *regions, const ClassSource *source, const Linkage *linkage);

extern const Loading loaders_loading;
extern const Unloading loaders_unloading;

/* Classes come from the archive, or from Java code. */
extern const ClassSource loaders_source;

/* For the firmware's Linkage. */
bool loaders_bind(const Linkage *self, const Method *from, uint8_t bytecode, uint16_t constant,
                  Binding *binding);
bool loaders_bind_text(const Linkage *self, const Method *from, Text text, Binding *binding);
