/* java.lang.Class. */
#include "natives.h"
#include "vm/model/module.h"
#include "vm/model/omitted.h"
#include "vm/runtime/classes/classes.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/pending.h"

String *native_java_lang_Class_getName(const Class *self) {
    return string_from_format("%c", self);
}

String *native_java_lang_Class_simpleName(const Class *self) {
    Text name = class_name(self);
    return string_from_text(text_slice(name, self->simple_name_start, name.length));
}

String *native_java_lang_Class_methodName(const Class *self, int32_t index) {
    return string_from_text(method_name(module_method_at(self, (uint32_t)index)));
}

String *native_java_lang_Class_sourceFile(const Class *self) {
    return self->source == 0 ? NULL : string_from_format("%f", self);
}

uint16_t native_java_lang_Class_kind(const Class *self) {
    return (uint8_t)self->kind;
}

int32_t native_java_lang_Class_getModifiers(const Class *self) {
    return self->access & ~ACCESS_SUPER;
}

bool native_java_lang_Class_isSealed(const Class *self) {
    return self->flags & CLASS_SEALED;
}

const Class *native_java_lang_Class_getSuperclass(const Class *self) {
    return class_is_interface(self) ? NULL : self->super;
}

int32_t native_java_lang_Class_interfaceCount(const Class *self) {
    return self->interface_count;
}

const Class *native_java_lang_Class_interfaceAt(const Class *self, int32_t index) {
    return self->interfaces[index];
}

const Class *native_java_lang_Class_getComponentType(const Class *self) {
    return class_is_array(self) ? self->element : NULL;
}

bool native_java_lang_Class_isInstance(const Class *self, Object *object) {
    return object != NULL && dispatch_is_subtype(object_class(object), self);
}

bool native_java_lang_Class_isAssignableFrom(const Class *self, const Class *other) {
    if (other == NULL)
        return pending_throw(KNOWN_NULL_POINTER, NULL);
    return class_is_primitive(self) || class_is_primitive(other) ? self == other
                                                                 : dispatch_is_subtype(other, self);
}

bool native_java_lang_Class_desiredAssertionStatus(const Class *self) {
    return (vm_launch.flags & LAUNCH_ASSERTIONS) && loader_of(self) != &loader_bootstrap;
}

const Class *native_java_lang_Class_primitive(uint16_t letter) {
    return classes_primitive((char)letter);
}

void native_java_lang_Class_initialize(const Class *self) {
    bool is_in_module = self->kind == 'L' && !(self->flags & CLASS_LOADED);
    if (is_in_module && !classes_check_linkable(class_name(self)))
        return;
    if (is_in_module && omitted_search((Text){module_newest->omitted, module_newest->omitted_size},
                                       omitted_key(class_name(self), OMITTED_INITIALIZER)))
        pending_throw(KNOWN_INTERNAL, "this image left out the initializer of %c; add --keep '%c'", self,
                      self);
    else
        interpreter_initialize(self);
}

Object *native_java_lang_Class_enumValues(const Class *self) {
    for (const Method *method = self->methods; method < self->methods + self->method_count; method++) {
        if (method->access & ACCESS_STATIC && text_equal(method_name(method), TEXT("values")) &&
            text_starts_with(method_descriptor(method), TEXT("()[L"))) {
            if (interpreter_initialize(self))
                interpreter_forward(method, 0);
            break;
        }
    }
    return NULL;
}
