#include "vm/runtime/thread/trace.h"

#include "vm/model/code/code.h"
#include "vm/model/module.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/thread/pending.h"
#include "vm/runtime/thread/stack.h"

/* A trace takes eight bytes a frame, and at most a thirty-second of the heap. */
enum { DEEPEST_TRACE = 1024, HEAP_BYTES_PER_FRAME = 256 };

/* Moves to the nearest visible frame, starting with this one. A thread's first frame is the VM's own. */
static bool find_visible(FrameCursor *cursor) {
    while (cursor->method->owner->flags & CLASS_HIDDEN && stack_next(cursor)) {
    }
    return cursor->record->resume != NULL;
}

static bool next_visible(FrameCursor *cursor) {
    return stack_next(cursor) && find_visible(cursor);
}

static bool first_visible(FrameCursor *cursor) {
    *cursor = stack_top(vm.ip, vm.frame, vm.calls);
    return find_visible(cursor);
}

static uint32_t line_of(const FrameCursor *cursor) {
    return code_site(cursor->method->code, cursor->offset).line;
}

static bool builds(const Method *method, const Throwable *throwable) {
    return class_is_subtype(object_class(&throwable->object), method->owner) &&
           (text_equal(method_name(method), TEXT("<init>")) ||
            text_equal(method_name(method), TEXT("fillInStackTrace")));
}

bool trace_fill(Throwable *throwable) {
    FrameCursor first;
    bool has_frame = vm.calls != NULL && first_visible(&first);
    while (has_frame && builds(first.method, throwable))
        has_frame = next_visible(&first);
    int32_t depth = 0;
    int32_t deepest = (int32_t)(heap_capacity() / HEAP_BYTES_PER_FRAME);
    for (FrameCursor cursor = first; has_frame && depth < deepest && depth < DEEPEST_TRACE; depth++)
        has_frame = next_visible(&cursor);
    Array *sites = heap_new_array(known_classes[KNOWN_INT_ARRAY], depth);
    Array *classes = sites != NULL ? heap_new_array(known_classes[KNOWN_OBJECT_ARRAY], depth) : NULL;
    if (classes == NULL) {
        if (vm.collections_tried == 0)
            return false;
        pending_clear();
        return true;
    }
    for (int32_t i = 0; i < depth; i++, next_visible(&first)) {
        object_store(&classes->data[i], first.method->owner);
        sites->data[i] = module_method_number(first.method) << 16 | line_of(&first);
    }
    object_store(&throwable->trace_classes, classes);
    object_store(&throwable->trace_sites, sites);
    return true;
}

void trace_print(void) {
    FrameCursor cursor;
    bool has_frame = first_visible(&cursor);
    for (uint32_t depth = 0; has_frame && depth < DEEPEST_TRACE; depth++, has_frame = next_visible(&cursor)) {
        const Class *class = cursor.method->owner;
        log_print(HAL_STDERR, "\tat %c.%t(%f:%d)\n", class, method_name(cursor.method), class,
                  line_of(&cursor));
    }
}
