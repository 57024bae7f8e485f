#include "vm/runtime/loaders/runtime.h"

#include "vm/front/load/loader.h"
#include "vm/front/translate/translate.h"
#include "vm/model/module.h"
#include "vm/model/pending.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"

static bool bind_native(Method *method) {
    for (uint32_t i = 0; loader_of(method->owner) == &loader_bootstrap && i < rom.native_count; i++) {
        const RomNative *native = &rom.natives[i];
        if (text_equal(rom_symbol(native->name), method_name(method)) &&
            text_equal(rom_symbol(native->class_name), class_name(method->owner))) {
            method->code = native->thunk;
            return true;
        }
    }
    return pending_throw(KNOWN_UNSATISFIED_LINK, "%m", method);
}

bool loader_prepare(const Method *method) {
    if (!(method->owner->flags & CLASS_LOADED))
        return pending_throw(KNOWN_UNSATISFIED_LINK, "%m", method);
    return loader_link(method->owner) &&
           (method->access & ACCESS_NATIVE ? bind_native : translate_method)((Method *)method);
}

const Method *loader_find_main(const Class **main_class) {
    const Class *class = loader_load(&loader_application, vm_launch.main_class);
    if (class == NULL || !loader_link(class))
        return NULL;
    const Method *method = resolve_main_method(class);
    if (method == NULL) {
        log_print(
            HAL_STDERR,
            "Error: Main method not found in class %c; declare public static void main(String[] args)\n",
            class);
        hal_exit(1);
    }
    *main_class = class;
    return method;
}

/* The verifier has had the class's own loader load every catch type but Throwable. */
const Class *loader_catch_type(const Class *class, uint16_t constant) {
    Text name = classfile_indirect_utf8(&class_loaded(class)->file, constant);
    return loader_find(text_starts_with(name, TEXT("java/")) ? &loader_bootstrap : loader_of(class), name);
}
