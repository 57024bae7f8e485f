#include "hal/ccm.h"
#include "vm/model/module.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/loaders/loaders.h"
#include "vm/runtime/memory/method_area.h"
#include "vm/runtime/memory/space.h"

/* The code cache and the heap follow it, and the heap gives or takes the difference. */
static bool resize_method_area(VmRegions *regions, uint32_t size) {
    regions->heap_size += regions->method_area_size;
    if (regions->heap_size < size + SMALLEST_HEAP)
        return false;
    regions->method_area_size = size;
    regions->code_cache = regions->method_area + size;
    regions->heap = regions->code_cache + regions->code_cache_size;
    regions->heap_size -= size;
    return true;
}

static void shrink_code_cache(VmRegions *regions, uint32_t size) {
    regions->heap -= size;
    regions->heap_size += size;
    regions->code_cache_size -= size;
}

/* The module was linked to have its statics at the start of the method area. */
static bool add_module(const Module *module, VmRegions *regions) {
    const Extension *extension = module->extension;
    if (extension->ram_size > regions->method_area_size)
        return false;
    memset(module->statics, 0, extension->ram_size);
    memcpy(module->statics, extension->end, extension->data_size);
    if (extension->is_all_compiled)
        shrink_code_cache(regions, regions->code_cache_size);
    regions->method_area += extension->ram_size;
    regions->method_area_size -= extension->ram_size;
    module_newest = module;
    return true;
}

/*
 * Nothing in the method area is machine code, so it may lie in core-coupled memory, beside the heap's marks.
 * It has all the room there unless it was given a size. What it leaves goes to the code cache, and the rest
 * to the heap.
 */
static void move_method_area_to_ccm(VmRegions *regions, uint32_t largest_cache) {
    uint32_t size = regions->method_area_size, marks = space_marks_size(regions->heap_size + size);
    if (hal_ccm_room() < size + marks)
        return;
    uint32_t most = regions->code_cache_size != 0 ? largest_cache : 0;
    regions->code_cache = regions->method_area;
    regions->code_cache_size += size;
    if (regions->code_cache_size > most)
        shrink_code_cache(regions, regions->code_cache_size - most);
    if (vm_launch.method_area_size == 0)
        regions->method_area_size = hal_ccm_room() - marks;
    regions->method_area = hal_ccm_take(regions->method_area_size);
}

const char *loaders_start(VmRegions *regions, const ClassSource *source, const Linkage *linkage) {
    uint32_t beside_heap = regions->method_area_size + regions->code_cache_size;
    if (vm_launch.method_area_size != 0 && !resize_method_area(regions, vm_launch.method_area_size))
        return "the heap is too small";
    const Module *module = archive_module(&vm_archive);
    if (module != NULL && !add_module(module, regions))
        return "static fields need a larger -XX:MaxMetaspaceSize";
    move_method_area_to_ccm(regions, beside_heap);
    method_area_initialize(regions->method_area, regions->method_area_size);
    loader_start(source);
    linkage_in_use = linkage;
    return NULL;
}
