/* java.lang.System, Runtime and java.lang.ref. */
#include "hal/hal.h"
#include "natives.h"
#include "vm/runtime/collector/weak.h"
#include "vm/runtime/memory/heap.h"

int64_t native_java_lang_System_nanoTime(void) {
    return hal_clock_nanos();
}

int32_t native_java_lang_System_identityHashCode(Object *object) {
    return object == NULL ? 0 : heap_identity_hash(object);
}

void native_java_lang_System_gc(void) {
    heap_request_collection();
}

int64_t native_java_lang_Runtime_freeMemory(Object *self) {
    (void)self;
    return heap_free_bytes();
}

int64_t native_java_lang_Runtime_totalMemory(Object *self) {
    (void)self;
    return heap_capacity();
}

void native_java_lang_ref_Reference_reachabilityFence(Object *object) {
    (void)object;
}

Object *native_java_lang_ref_ReferenceQueue_takeCleared(void) {
    return (Object *)weak_take_cleared();
}
