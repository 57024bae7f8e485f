/* barebean.vm.Frames: who is calling. Frames that stack traces hide count here, since lambdas are among them.
 */
#include "natives.h"
#include "vm/model/known.h"
#include "vm/runtime/classes/classes.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/thread/stack.h"

static bool is_library_class(const Class *class, Text name) {
    return loader_of(class) == &loader_bootstrap && text_equal(class_name(class), name);
}

const Class *native_barebean_vm_Frames_caller(void) {
    FrameCursor cursor = stack_top(vm.ip, vm.frame, vm.calls);
    while (stack_next(&cursor)) {
        const Class *class = cursor.method->owner;
        if (!is_library_class(class, TEXT("barebean/internal/reflect/Invoker")) &&
            !is_library_class(class, TEXT("java/lang/reflect/Method")))
            return class_identity(class);
    }
    return NULL;
}

/* Returns how many frames there are, and describes them if there is an array. */
static int32_t list_frames(bool as_traced, Array *frames) {
    FrameCursor cursor = stack_top(vm.ip, vm.frame, vm.calls);
    int32_t count = 0;
    for (const Object *last = NULL; stack_next(&cursor);) {
        const Class *class = cursor.method->owner;
        const Object *entry = is_library_class(class, TEXT("barebean/vm/Privileged"))
                                  ? cursor.frame[0].reference
                                  : &class_identity(class)->object;
        if (as_traced ? class->flags & CLASS_HIDDEN || cursor.record->resume == NULL : entry == last)
            continue;
        if (frames != NULL)
            object_store(&frames->data[count], entry);
        last = entry;
        count++;
    }
    return count;
}

Array *native_barebean_vm_Frames_list(bool as_traced) {
    Array *frames = heap_new_array(known_classes[KNOWN_OBJECT_ARRAY], list_frames(as_traced, NULL) + 1);
    if (frames == NULL)
        return NULL;
    int32_t count = list_frames(as_traced, frames);
    /* The context is the first field of Thread.Extras. */
    if (vm.thread->extras != NULL)
        object_store(&frames->data[count], *(Object **)(vm.thread->extras + 1));
    return frames;
}

void native_barebean_vm_Privileged_keep(Object *privilege) {
    (void)privilege;
}
