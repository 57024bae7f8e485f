#include "vm/model/module.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/loaders/loaders.h"
#include "vm/runtime/memory/method_area.h"

/* The heap follows it, and gives or takes the difference. */
static bool resize_method_area(VmRegions *regions, uint32_t size) {
    regions->heap_size += regions->method_area_size;
    if (regions->heap_size < size + SMALLEST_HEAP)
        return false;
    regions->method_area_size = size;
    regions->heap = regions->method_area + size;
    regions->heap_size -= size;
    return true;
}

/*
 * The module was linked to have its statics at the start of the method area. One that leaves nothing to
 * compile has them where the code cache would start, so all moves down and the heap gains that.
 */
static bool add_module(const Module *module, VmRegions *regions) {
    const Extension *extension = module->extension;
    if (extension->ram_size > regions->method_area_size)
        return false;
    memset(module->statics, 0, extension->ram_size);
    memcpy(module->statics, extension->end, extension->data_size);
    uint32_t gained = (uint32_t)(regions->method_area - (uint8_t *)module->statics);
    regions->code_cache_size -= gained;
    regions->heap -= gained;
    regions->heap_size += gained;
    regions->method_area = (uint8_t *)module->statics + extension->ram_size;
    regions->method_area_size -= extension->ram_size;
    module_newest = module;
    return true;
}

const char *loaders_start(VmRegions *regions, const ClassSource *source, const Linkage *linkage) {
    if (vm_launch.method_area_size != 0 && !resize_method_area(regions, vm_launch.method_area_size))
        return "the heap is too small";
    const Module *module = archive_module(&vm_archive);
    if (module != NULL && !add_module(module, regions))
        return "static fields need a larger -XX:MaxMetaspaceSize";
    method_area_initialize(regions->method_area, regions->method_area_size);
    loader_start(source);
    linkage_in_use = linkage;
    return NULL;
}
