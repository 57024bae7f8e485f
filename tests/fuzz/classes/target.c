/* Loads, verifies and translates every class of the input, and then runs the first one's main method. */
#include "tests/fuzz/classes/input.h"
#include "tests/fuzz/classes/machine.h"
#include "vm/front/load/loader.h"
#include "vm/model/pending.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/loaders/runtime.h"
#include <stdlib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names. */
const Method *__real_loader_find_main(const Class **main_class);
const Method *__wrap_loader_find_main(const Class **main_class);
bool __wrap_class_source_find(const Loader *loader, Text name, Text *bytes);

static Text files[INPUT_MOST_CLASSES];
static Text names[INPUT_MOST_CLASSES];
static uint32_t count;
static bool has_started;

bool __wrap_class_source_find(const Loader *loader, Text name, Text *bytes) {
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
        if (method->code == NULL && !(method->access & ACCESS_ABSTRACT) && !loader_prepare(method)) {
            pending_clear();
            if (!loader_is_linked(class))
                break;
        }
    }
    pending_clear();
}

const Method *__wrap_loader_find_main(const Class **main_class) {
    vm_launch.main_class = names[0];
    /* Half of the inputs leave translation until the first call, as firmware does. */
    for (uint32_t i = 0; i < count && !has_started && files[0].length & 2; i++)
        translate_all(loader_load(&loader_application, names[i]));
    has_started = true;
    return __real_loader_find_main(main_class);
}

/* NOLINTEND(bugprone-reserved-identifier) */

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
