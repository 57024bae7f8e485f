/* On the chip the front end throws real exceptions, and takes its memory from the method area and the heap.
 */
#include "vm/front/services.h"
#include "vm/runtime/memory/method_area.h"
#include "vm/runtime/memory/spare.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/pending.h"

static void throw_error(KnownClass error, const char *format, va_list arguments) {
    String *message = NULL;
    if (format == NULL || (message = string_from_format_list(format, arguments)) != NULL)
        pending_throw_with(error, message);
}

const FrontServices front_services = {
    .throw = throw_error,
    .clear = pending_clear,
    .is_error = pending_is_error,
    .allocate = method_area_allocate,
    .allocate_code = method_area_allocate_code,
    .free = method_area_free,
    .scratch_allocate = spare_allocate,
    .scratch_room = spare_room,
    .scratch_mark = spare_mark,
    .scratch_release = spare_release,
};
