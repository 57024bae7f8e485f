#include "vm/runtime/loaders/loaders.h"

#include "vm/front/load/describe.h"
#include "vm/front/load/loader.h"
#include "vm/front/lower/proxy.h"
#include "vm/front/translate/translate.h"
#include "vm/front/verify/verify.h"
#include "vm/model/module.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/loaders/custom.h"
#include "vm/runtime/thread/pending.h"

static const Method *resolve_import(const Import *import) {
    const Method *supplied = module_find_supplied(&import->method);
    if (supplied == NULL && (supplied = import->otherwise) == NULL)
        pending_throw(KNOWN_INTERNAL, "this image left out a part of %n; add --keep '%n'",
                      method_name(&import->method), method_name(&import->method));
    return supplied;
}

static const Method *prepare(const Method *method) {
    const Class *owner = method->owner;
    if (owner == known_classes[KNOWN_IMPORTS])
        return resolve_import((const Import *)method);
    if (!verify_and_link(owner))
        return NULL;
    if (method->access & ACCESS_NATIVE && loader_of(owner) != &loader_bootstrap)
        pending_throw(KNOWN_UNSATISFIED_LINK, "%m", method);
    else if (!(owner->flags & CLASS_LOADED))
        pending_throw(KNOWN_INTERNAL, OMITTED_CODE_MESSAGE, method, owner, method_name(method));
    else if (translate_method((Method *)method))
        return method;
    return NULL;
}

static Visibility find_omitted_file(uint32_t key) {
    Text files;
    bool has_record = archive_find(&vm_archive, ARCHIVE_RESOURCE, OMITTED_FILES_ENTRY, &files) == ARCHIVE_OK;
    return has_record ? omitted_search(files, key) : VISIBLE_NOWHERE;
}

static const Method *find_main(const Class **main_class) {
    const Class *class = loader_load(&loader_application, vm_launch.main_class);
    if (class == NULL || !verify_and_link(class))
        return NULL;
    const Method *method = lookup_main_method(class);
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
static const Class *catch_type(const Class *class, uint16_t constant) {
    Text name = classfile_indirect_utf8(&class_loaded(class)->file, constant);
    return loader_find(text_starts_with(name, TEXT("java/")) ? &loader_bootstrap : loader_of(class), name);
}

const Loading loaders_loading = {
    .load = loader_load,
    .array_of = loader_array_of,
    .primitive = loader_primitive,
    .proxy = proxy_class,
    .prepare = prepare,
    .find_omitted_file = find_omitted_file,
    .find_main = find_main,
    .link = verify_and_link,
    .static_address = resolve_static,
    .describe = describe_detail,
    .catch_type = catch_type,
    .custom = {custom_define, custom_find, custom_record, custom_describe},
};
