#include "vm/front/services.h"

bool front_throw(KnownClass error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    front_services.throw(error, format, arguments);
    va_end(arguments);
    return false;
}

void front_clear(void) {
    front_services.clear();
}

bool front_is_error(KnownClass error) {
    return front_services.is_error(error);
}

void *front_allocate(Loader *owner, size_t size) {
    return front_services.allocate(owner, size);
}

void *front_allocate_code(Loader *owner, size_t size) {
    return front_services.allocate_code(owner, size);
}

void front_free(void *block) {
    front_services.free(block);
}

void *scratch_allocate(size_t size) {
    return front_services.scratch_allocate(size);
}

/* A job that is run again after a collection must not fail for the sake of such memory. */
void *scratch_allocate_if_ample(size_t size) {
    enum { LARGEST_SHARE = 4 };

    return size <= front_services.scratch_room() / LARGEST_SHARE ? scratch_allocate(size) : NULL;
}

size_t scratch_mark(void) {
    return front_services.scratch_mark();
}

void scratch_release(size_t mark) {
    front_services.scratch_release(mark);
}
