/* Loads, verifies and translates every class of the input, and then runs the first one's main method. */
#include "tests/fuzz/classes/input.h"
#include "tests/fuzz/classes/machine.h"
#include "vm/front/load/loader.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/loaders/loaders.h"
#include "vm/runtime/thread/pending.h"
#include <stdlib.h>

static Text files[INPUT_MOST_CLASSES];
static Text names[INPUT_MOST_CLASSES];
static uint32_t count;
static bool has_started;

static bool find(const ClassSource *self, const Loader *loader, Text name, Text *bytes) {
    (void)self;
    *bytes = (Text){NULL, 0};
    for (uint32_t i = count; i-- > 0 && loader == &loader_application;) {
        if (text_equal(name, names[i]))
            *bytes = files[i];
    }
    return true;
}

static void translate_all(const Class *class) {
    for (uint32_t i = 0; class != NULL && (class->flags & CLASS_LOADED) && i < class->method_count; i++) {
        const Method *method = &class->methods[i];
        if (method->code == NULL && !(method->access & ACCESS_ABSTRACT) && !loaders_loading.prepare(method)) {
            pending_clear();
            if (!loader_is_linked(class))
                break;
        }
    }
    pending_clear();
}

static const Method *find_main(const Class **main_class) {
    vm_launch.main_class = names[0];
    /* Half of the inputs leave translation until the first call, as firmware does. */
    for (uint32_t i = 0; i < count && !has_started && files[0].length & 2; i++)
        translate_all(loader_load(&loader_application, names[i]));
    has_started = true;
    return loaders_loading.find_main(main_class);
}

static Loading loading;

/* Open firmware's parts, but that the classes come from the input. */
static const char *start(VmRegions *regions) {
    static const Linkage linkage = {
        .bind = loaders_bind, .bind_text = loaders_bind_text, .inline_leaf = inline_leaf};
    static ClassSource source;
    source = loaders_source;
    source.find = find;
    loading = loaders_loading;
    loading.find_main = find_main;
    return loaders_start(regions, &source, &linkage);
}

const VmParts vm_parts = {
    .handlers = interpreter_handlers, .start = start, .loading = &loading, .unloading = &loaders_unloading};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    machine_reset();
    machine_prepare_heap();
    count = input_split((Text){data, (uint32_t)size}, files);
    bool all_are_valid = count > 0;
    for (uint32_t i = 0; i < count; i++) {
        /* A block of its own lets AddressSanitizer see a read past either end of the file. */
        files[i].bytes = memcpy(malloc(files[i].length), files[i].bytes, files[i].length);
        ClassFile file;
        all_are_valid = all_are_valid && input_parse(files[i], &file);
        if (all_are_valid)
            names[i] = classfile_indirect_utf8(&file, file.this_class);
    }
    if (all_are_valid) {
        machine_reset();
        has_started = false;
        machine_run(size & 1);
    }
    for (uint32_t i = 0; i < count; i++)
        free((void *)files[i].bytes);
    return 0;
}
