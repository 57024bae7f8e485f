#include "vm/runtime/memory/heap.h"

#include "hal/ccm.h"
#include "vm/model/known.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/memory/space.h"

/* Memory is zeroed this far ahead, so that most allocations only bump a pointer and write a header. */
enum { ZEROED_AHEAD = 1024 };

Space space;

void space_initialize(uint8_t *region, uint32_t size, uint32_t limit) {
    uint32_t room = size;
    space.marks = hal_ccm_take(space_marks_size(size));
    if (space.marks == NULL) {
        /* The marks need not cover themselves. */
        room -= (size / (33 * WORD_SIZE) + 2) * WORD_SIZE;
        space.marks = (uint32_t *)(region + room);
    }
    space.start = vm.heap_top = vm.heap_limit = region;
    space.scratch = region + room;
    space.end = region + (limit != 0 && limit < room ? limit & ~(WORD_SIZE - 1U) : room);
}

/* Of the registers that hold zeros. Thumb-1 stores only low ones. */
#if defined(__thumb2__)
#define FOURTH "r12"
#else
#define FOURTH "r5"
#endif

__attribute__((optimize("no-tree-loop-distribute-patterns"))) void space_zero_words(void *start,
                                                                                    uint32_t count) {
    uint32_t *word = start;
#if defined(__thumb__)
    register uint32_t a __asm__("r2") = 0, b __asm__("r3") = 0, c __asm__("r4") = 0, d __asm__(FOURTH) = 0;
    for (; count >= 16; count -= 16)
        __asm__ volatile(".rept 4\n stmia %0!, {r2, r3, r4, " FOURTH "}\n.endr"
                         : "+l"(word)
                         : "r"(a), "r"(b), "r"(c), "r"(d)
                         : "memory");
#else
    for (; count >= 8; count -= 8, word += 8)
        word[0] = word[1] = word[2] = word[3] = word[4] = word[5] = word[6] = word[7] = 0;
#endif
    while (count-- > 0)
        *word++ = 0;
}

__attribute__((optimize("no-tree-loop-distribute-patterns"))) void
space_copy_words(void *to, const void *from, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        ((uint32_t *)to)[i] = ((const uint32_t *)from)[i];
}

static bool zero_more(uint32_t size) {
    bool collects_always = vm_launch.flags & LAUNCH_COLLECT_ALWAYS;
    uint32_t room = (uint32_t)((space.end < space.scratch ? space.end : space.scratch) - vm.heap_top);
    if (size > room || (collects_always && vm.collections_tried == 0 && vm.calls != NULL))
        return pending_request(PENDING_COLLECT);
    if (!collects_always)
        size = room - size < ZEROED_AHEAD ? room : size + ZEROED_AHEAD;
    space_zero_words(vm.heap_limit, (uint32_t)(vm.heap_top + size - vm.heap_limit) / WORD_SIZE);
    vm.heap_limit = vm.heap_top + size;
    return true;
}

static inline Object *take(const Class *class, uint32_t size) {
    Object *object = (Object *)vm.heap_top;
    vm.heap_top += size;
    object->header = (uintptr_t) class;
    return object;
}

/* Kept apart where speed counts, so that the usual way saves no registers. */
#if defined(__thumb__) && !defined(__OPTIMIZE_SIZE__)
__attribute__((noinline))
#endif
static Object *
allocate_slowly(const Class *class, uint32_t size) {
    return zero_more(size) ? take(class, size) : NULL;
}

static Object *allocate(const Class *class, uint32_t size) {
    return size > (uint32_t)(vm.heap_limit - vm.heap_top) ? allocate_slowly(class, size) : take(class, size);
}

Object *heap_new(const Class *class) {
    return allocate(class, class->size);
}

static uint32_t array_size(const Class *array_class, int32_t length) {
    /* No heap is this large, and below it the size cannot overflow, even with a String added. */
    const uint32_t impossible_length = 1U << 28;
    return (uint32_t)length < impossible_length ? space_array_size(array_class, (uint32_t)length)
                                                : UINT32_MAX - sizeof(String);
}

Array *heap_new_array(const Class *array_class, int32_t length) {
    Array *array = (Array *)allocate(array_class, array_size(array_class, length));
    if (array != NULL)
        array->length = length;
    return array;
}

String *heap_new_string(const Class *value_class, int32_t length) {
    String *string =
        (String *)allocate(known_classes[KNOWN_STRING], sizeof(String) + array_size(value_class, length));
    if (string != NULL) {
        Array *value = (Array *)(string + 1);
        value->object.header = (uintptr_t)value_class;
        value->length = length;
        object_store(&string->value, value);
    }
    return string;
}

#if defined(__thumb__) && !defined(__OPTIMIZE_SIZE__)
__attribute__((flatten))
#endif
String *
heap_new_latin1(const uint8_t *bytes, int32_t length) {
    String *string = heap_new_string(known_classes[KNOWN_BYTE_ARRAY], length);
    if (string != NULL)
        memmove(array_data(string->value), bytes, (size_t)length);
    return string;
}

Object *heap_clone(const Object *object) {
    const Class *class = object_class(object);
    uint32_t size = space_object_size(object, class);
    Object *copy = allocate(class, size);
    if (copy != NULL)
        space_copy_words(copy + 1, object + 1, size / WORD_SIZE - 1);
    return copy;
}

int32_t heap_identity_hash(Object *object) {
    if (object->header & HEADER_HASH_STORED)
        return ((const int32_t *)object)[space_object_size(object, object_class(object)) / WORD_SIZE];
    if (space_contains(object))
        object->header |= HEADER_HASHED;
    return space_address_hash(object);
}

uint32_t heap_capacity(void) {
    return (uint32_t)(space.end - space.start);
}

uint32_t heap_free_bytes(void) {
    return (uint32_t)(space.end - vm.heap_top);
}

void heap_request_collection(void) {
    pending_request(PENDING_COLLECT_AFTER);
}
