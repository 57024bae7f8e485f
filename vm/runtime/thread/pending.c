#include "vm/runtime/thread/pending.h"

#include "vm/runtime/core/state.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/trace.h"

bool pending_throw(KnownClass error, const char *format, ...) {
    String *message = NULL;
    if (format != NULL) {
        va_list arguments;
        va_start(arguments, format);
        message = string_from_format_list(format, arguments);
        va_end(arguments);
        if (message == NULL)
            return false;
    }
    return pending_throw_with(error, message);
}

bool pending_throw_with(KnownClass error, String *message) {
    /* A sealed image lacks the errors that the linker saw no cause for. */
    const Class *class = known_classes[known_classes[error] != NULL ? error : KNOWN_INTERNAL];
    Throwable *exception = (Throwable *)heap_new(class);
    if (exception == NULL || !trace_fill(exception))
        return false;
    object_store(&exception->message, message);
    return pending_throw_object(exception);
}

bool pending_throw_object(Throwable *exception) {
    vm.exception = exception;
    return pending_request(PENDING_THROW);
}

void pending_throw_out_of_memory(const char *message) {
    pending_throw(KNOWN_OUT_OF_MEMORY, message);
    if (vm.pending != PENDING_THROW)
        pending_throw_object(vm.out_of_memory);
}

void pending_clear(void) {
    vm.pending = PENDING_NONE;
}

bool pending_is_error(KnownClass error) {
    return vm.pending == PENDING_THROW && object_class(&vm.exception->object) == known_classes[error];
}
