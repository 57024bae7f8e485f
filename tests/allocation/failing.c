/*
 * Wraps the VM's allocators, so that one chosen allocation fails however much room there is.
 *
 * Allocations are counted until the program's second call of Runtime.freeMemory, and each call reports the
 * count. FAIL_AT picks one. With FAIL_FOR=instruction it fails until the VM gives up collecting, and with
 * FAIL_FOR=rest all of its kind fail until the program's next call.
 */
#include "vm/runtime/core/state.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/memory/method_area.h"
#include <stdio.h>
#include <stdlib.h>

enum { LAST_MARK = 2, LAST_COLLECTION = 2 };

static long count;
static int marks;
static Pending failing = PENDING_NONE;

static bool is_chosen(long number) {
    return marks < LAST_MARK && number == strtol(getenv("FAIL_AT"), NULL, 10);
}

static bool must_fail(Pending kind) {
    count += marks < LAST_MARK;
    if (is_chosen(count))
        failing = kind;
    if (failing != kind)
        return false;
    if (vm.collections_tried == LAST_COLLECTION && strcmp(getenv("FAIL_FOR"), "instruction") == 0)
        failing = PENDING_NONE;
    pending_request(kind);
    return true;
}

/* With no zeroed room ahead, the interpreter cannot allocate without calling out. */
static void *closing_the_fast_path(void *object) {
    vm.heap_limit = vm.heap_top;
    return object;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker chooses these names.
#define WRAP(type, function, parameters, arguments, kind) \
    type __real_##function parameters; \
    type __wrap_##function parameters { \
        return must_fail(kind) ? NULL : closing_the_fast_path(__real_##function arguments); \
    }

WRAP(Object *, heap_new, (const Class *class), (class), PENDING_COLLECT)
WRAP(Array *, heap_new_array, (const Class *class, int32_t length), (class, length), PENDING_COLLECT)
WRAP(String *, heap_new_string, (const Class *class, int32_t length), (class, length), PENDING_COLLECT)
WRAP(String *, heap_new_latin1, (const uint8_t *bytes, int32_t length), (bytes, length), PENDING_COLLECT)
WRAP(Object *, heap_clone, (const Object *object), (object), PENDING_COLLECT)
WRAP(void *, spare_allocate, (size_t size), (size), PENDING_COLLECT)
WRAP(void *, method_area_allocate, (Loader * owner, size_t size), (owner, size), PENDING_UNLOAD)
WRAP(void *, method_area_allocate_code, (Loader * owner, size_t size), (owner, size), PENDING_UNLOAD)

size_t __real_spare_room(void);

/* What the VM takes only if there is room cannot fail, so the room goes first. */
size_t __wrap_spare_room(void) {
    return failing == PENDING_COLLECT || is_chosen(count + 1) ? 0 : __real_spare_room();
}

int64_t __wrap_native_java_lang_Runtime_freeMemory(Object *self) {
    (void)self;
    marks++;
    failing = PENDING_NONE;
    fprintf(stderr, "allocations: %ld\n", count);
    return 0;
}

// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
