/* Where the firmware's loaders get classes and literals: the archive or Java code, and the heap. */
#include "vm/front/load/loader.h"
#include "vm/model/pending.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/core/strings.h"
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/memory/method_area.h"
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

bool class_source_find(const Loader *loader, Text name, Text *bytes) {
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

void class_source_revise(const Method *method, Bytecode *code) {
    (void)method, (void)code;
}

bool class_source_is_trusted(const Loader *loader) {
    return loader == &loader_bootstrap ||
           (vm_launch.flags & (LAUNCH_NO_VERIFY | LAUNCH_UPLOADED)) == LAUNCH_NO_VERIFY;
}

void class_source_defined(const Class *class) {
    if (vm_launch.flags & LAUNCH_VERBOSE_CLASS)
        log_print(HAL_STDOUT, "[class,load] %c source: %s\n", class,
                  class_loaded(class)->host != NULL         ? "generated"
                  : loader_of(class) == &loader_application ? "application"
                                                            : "defineClass");
}

/* Nearly every literal is ASCII, which needs no decoding. */
static String *string_of_literal(Text text) {
    for (uint32_t i = 0; i < text.length; i++)
        if (text.bytes[i] >= 0x80)
            return string_from_text(text);
    Array *value = heap_new_array(known_classes[KNOWN_BYTE_ARRAY], (int32_t)text.length);
    String *string = value != NULL ? (String *)heap_new(known_classes[KNOWN_STRING]) : NULL;
    if (string != NULL) {
        memcpy(array_data(value), text.bytes, text.length);
        object_store(&string->value, value);
    }
    return string;
}

Slot *class_source_text_literal(const Class *class, Text text) {
    LoadedClass *loaded = class_loaded(class);
    String *string = string_of_literal(text);
    if (string == NULL || (string = string_intern(string)) == NULL)
        return NULL;
    Literal *literal = loaded->literals;
    while (literal != NULL && literal->value.reference != &string->object)
        literal = literal->next;
    if (literal != NULL)
        return &literal->value;
    literal = method_area_allocate_code(loaded->loader, sizeof *literal);
    if (literal == NULL)
        return NULL;
    literal->next = loaded->literals;
    object_store(&literal->value, string);
    loaded->literals = literal;
    return &literal->value;
}

Slot *class_source_literal(const Class *class, uint16_t constant) {
    return class_source_text_literal(class, classfile_indirect_utf8(&class_loaded(class)->file, constant));
}
