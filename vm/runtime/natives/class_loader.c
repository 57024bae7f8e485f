/* java.lang.ClassLoader, barebean.vm.Loading and barebean.MethodArea. */
#include "natives.h"
#include "vm/model/module.h"
#include "vm/runtime/classes/classes.h"
#include "vm/runtime/memory/method_area.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/pending.h"

static bool is_omitted(Text name, Text what) {
    return classes_find_omitted(omitted_key(name, what)) != VISIBLE_NOWHERE;
}

const Class *native_java_lang_ClassLoader_loadBuiltIn(String *name, bool in_application) {
    Text text;
    if (!string_to_text(name, &text))
        return NULL;
    const Class *class = classes_load(in_application ? &loader_application : &loader_bootstrap, text);
    if (class != NULL || !pending_is_error(KNOWN_NO_CLASS_DEFINITION))
        return class;
    if (is_omitted(text, OMITTED_LIBRARY_CLASS) ||
        (in_application && is_omitted(text, OMITTED_APPLICATION_CLASS)))
        pending_throw(KNOWN_INTERNAL, "this image left out the class %n; add --keep '%n'", text, text);
    else if (in_application)
        classes_check_linkable(text);
    return NULL;
}

const Class *native_barebean_vm_Loading_define(Object *loader, String *name, Array *bytes, int32_t offset,
                                               int32_t length) {
    Text text = {NULL, 0};
    if (name != NULL && !string_to_text(name, &text))
        return NULL;
    if (vm_parts.loading == NULL) {
        pending_throw(KNOWN_LINKAGE, "a sealed image cannot define classes; build an open one");
        return NULL;
    }
    return vm_parts.loading->custom.define(
        loader, text, (Text){(const uint8_t *)array_data(bytes) + offset, (uint32_t)length});
}

const Class *native_barebean_vm_Loading_recorded(Object *loader, String *name) {
    Text text;
    return vm_parts.loading != NULL && string_to_text(name, &text)
               ? vm_parts.loading->custom.find(loader, text)
               : NULL;
}

void native_barebean_vm_Loading_record(Object *loader, const Class *class) {
    if (vm_parts.loading != NULL)
        vm_parts.loading->custom.record(loader, class);
}

Object *native_java_lang_ClassLoader_definerOf(const Class *class) {
    return loader_of(class)->object;
}

bool native_java_lang_ClassLoader_isInLibrary(const Class *class) {
    return loader_of(class) == &loader_bootstrap;
}

/* The second field of ClassLoader. */
static Object **domains_of(Object *loader) {
    return (Object **)(loader + 1) + 1;
}

Object *native_barebean_internal_security_Domains_held(Object *loader) {
    return *domains_of(loader);
}

void native_barebean_internal_security_Domains_hold(Object *loader, Object *domains) {
    object_store(domains_of(loader), domains);
}

int32_t native_barebean_MethodArea_totalBytes(void) {
    const Extension *extension = module_newest->extension;
    return (int32_t)(method_area_capacity() + (extension != NULL ? extension->ram_size : 0));
}

int32_t native_barebean_MethodArea_freeBytes(void) {
    return (int32_t)method_area_free_bytes();
}
