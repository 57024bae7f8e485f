#include "natives.h"
#include "vm/runtime/memory/heap.h"

const Class *native_java_lang_Object_getClass(Object *object) {
    return object_class(object);
}

int32_t native_java_lang_Object_hashCode(Object *object) {
    return heap_identity_hash(object);
}

Object *native_java_lang_Object_copy(Object *object) {
    return heap_clone(object);
}
