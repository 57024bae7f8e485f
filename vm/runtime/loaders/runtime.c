#include "vm/runtime/loaders/runtime.h"

#include "vm/front/load/loader.h"
#include "vm/front/translate/translate.h"
#include "vm/model/module.h"
#include "vm/model/pending.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/loaders/omissions.h"

static const Method *resolve_import(const Import *import) {
    const Method *supplied = module_find_supplied(&import->method);
    if (supplied == NULL && (supplied = import->otherwise) == NULL)
        pending_throw(KNOWN_INTERNAL, "this image left out a part of %n; add --keep '%n'",
                      method_name(&import->method), method_name(&import->method));
    return supplied;
}

const Method *loader_prepare(const Method *method) {
    const Class *owner = method->owner;
    if (owner == known_classes[KNOWN_IMPORTS])
        return resolve_import((const Import *)method);
    if (!loader_link(owner))
        return NULL;
    if (method->access & ACCESS_NATIVE && loader_of(owner) != &loader_bootstrap)
        pending_throw(KNOWN_UNSATISFIED_LINK, "%m", method);
    else if (!(owner->flags & CLASS_LOADED))
        pending_throw(KNOWN_INTERNAL, OMITTED_CODE_MESSAGE, method, owner, method_name(method));
    else if (translate_method((Method *)method))
        return method;
    return NULL;
}

Visibility omissions_find(uint32_t key) {
    Visibility found = omitted_search((Text){module_newest->omitted, module_newest->omitted_size}, key);
    Text files;
    if (found == VISIBLE_NOWHERE &&
        archive_find(&vm_archive, ARCHIVE_RESOURCE, OMITTED_FILES_ENTRY, &files) == ARCHIVE_OK)
        return omitted_search(files, key);
    return found;
}

const Method *loader_find_main(const Class **main_class) {
    if ((*main_class = module_newest->main_class) != NULL)
        return module_newest->main_method;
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
