/* Where the firmware's loaders get classes: from the archive, or from Java code. */
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/loaders/literals.h"
#include "vm/runtime/loaders/loaders.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/pending.h"
#include "vm/runtime/thread/stack.h"

static bool is_asking(const Object *loader, const String *name) {
    FrameCursor cursor = stack_top(vm.ip, vm.frame, vm.calls);
    do {
        if (cursor.method == known_methods[KNOWN_LOAD_CLASS] && cursor.frame[0].reference == loader &&
            string_equal((const String *)cursor.frame[1].reference, name))
            return true;
    } while (stack_next(&cursor));
    return false;
}

static bool ask(Object *loader, Text name) {
    /* No loader can make up for such a class. Failing here lets the verifier pass over its users. */
    if (text_starts_with(name, TEXT("java/")) && loader_load_named(&loader_bootstrap, name) == NULL)
        return false;
    String *string = string_from_text(name);
    if (string == NULL)
        return false;
    if (is_asking(loader, string))
        return pending_throw(KNOWN_CLASS_CIRCULARITY, "%t", name);
    return interpreter_call_first(known_methods[KNOWN_LOAD_CLASS], loader, &string->object);
}

static bool find(const ClassSource *self, const Loader *loader, Text name, Text *bytes) {
    (void)self;
    if (!loader_is_built_in(loader))
        return ask(loader->object, name);
    /* A library class has every privilege, so none comes from a class file. */
    ArchiveStatus status = loader == &loader_application
                               ? archive_find(&vm_archive, ARCHIVE_CLASS, name, bytes)
                               : ARCHIVE_ABSENT;
    if (status == ARCHIVE_ABSENT)
        *bytes = (Text){NULL, 0};
    else if (status != ARCHIVE_OK)
        return pending_throw(KNOWN_CLASS_FORMAT,
                             "%t fails its checksum in flash; write the application again", name);
    return true;
}

static bool is_trusted(const ClassSource *self, const Loader *loader) {
    (void)self;
    return loader == &loader_bootstrap ||
           (vm_launch.flags & (LAUNCH_NO_VERIFY | LAUNCH_UPLOADED)) == LAUNCH_NO_VERIFY;
}

static void note_defined(const ClassSource *self, const Class *class) {
    (void)self;
    if (class->super != NULL)
        compiled_note_subclass(class->super);
    if (vm_launch.flags & LAUNCH_VERBOSE_CLASS)
        log_print(HAL_STDOUT, "[class,load] %c source: %s\n", class,
                  class_loaded(class)->host != NULL         ? "generated"
                  : loader_of(class) == &loader_application ? "application"
                                                            : "defineClass");
}

static Slot *literal(const ClassSource *self, const Class *class, uint16_t constant) {
    (void)self;
    return literals_find(class, classfile_indirect_utf8(&class_loaded(class)->file, constant));
}

static void note_override(const ClassSource *self, const Method *method) {
    (void)self;
    compiled_note_override(method);
}

const ClassSource loaders_source = {
    .find = find,
    .is_trusted = is_trusted,
    .literal = literal,
    .note_defined = note_defined,
    .note_override = note_override,
};
