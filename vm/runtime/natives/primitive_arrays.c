/* java.util.PrimitiveArrays, which explains keys and has checked every range. */
#include "natives.h"
#include "vm/model/class.h"

typedef struct {
    void *data;
    uint32_t size;
    char kind;
} Elements;

static Elements elements_of(const Object *array) {
    const Class *class = object_class(array);
    return (Elements){array_data((const Array *)array), class->size, class->element->kind};
}

/* The element as an integer: for a float or a double its bits, with all NaNs made one. */
static int64_t bits_at(const Elements *elements, int32_t index) {
    const void *data = elements->data;
    switch (elements->kind) {
    case 'I':
        return ((const int32_t *)data)[index];
    case 'J':
        return ((const JavaLong *)data)[index];
    case 'C':
        return ((const uint16_t *)data)[index];
    case 'S':
        return ((const int16_t *)data)[index];
    case 'F': {
        int32_t bits = ((const int32_t *)data)[index];
        return (bits & INT32_MAX) > 0x7f800000 ? 0x7fc00000 : bits;
    }
    case 'D': {
        int64_t bits = ((const JavaLong *)data)[index];
        return (bits & INT64_MAX) > INT64_C(0x7ff) << 52 ? INT64_C(0x7ff8) << 48 : bits;
    }
    default:
        return ((const int8_t *)data)[index];
    }
}

static int64_t key_at(const Elements *elements, int32_t index) {
    if (elements->kind == 'I')
        return ((const int32_t *)elements->data)[index];
    int64_t bits = bits_at(elements, index);
    if (bits < 0 && elements->kind == 'F')
        return bits ^ INT32_MAX;
    return bits < 0 && elements->kind == 'D' ? bits ^ INT64_MAX : bits;
}

static void swap(const Elements *elements, int32_t left, int32_t right) {
    uint8_t *first = (uint8_t *)elements->data + (size_t)left * elements->size;
    uint8_t *second = (uint8_t *)elements->data + (size_t)right * elements->size;
    uint32_t done = 0;
    for (; done + WORD_SIZE <= elements->size; done += WORD_SIZE) {
        uint32_t word = *(uint32_t *)(first + done);
        *(uint32_t *)(first + done) = *(uint32_t *)(second + done);
        *(uint32_t *)(second + done) = word;
    }
    for (; done < elements->size; done++) {
        uint8_t byte = first[done];
        first[done] = second[done];
        second[done] = byte;
    }
}

int32_t native_java_util_PrimitiveArrays_hash(Object *array) {
    if (array == NULL)
        return 0;
    Elements elements = elements_of(array);
    uint32_t hash = 1;
    for (int32_t i = 0; i < ((Array *)array)->length; i++) {
        uint64_t bits = (uint64_t)bits_at(&elements, i);
        if (elements.kind == 'Z')
            bits = bits != 0 ? 1231 : 1237;
        hash = hash * 31 + (uint32_t)(elements.size == sizeof bits ? bits ^ bits >> 32 : bits);
    }
    return (int32_t)hash;
}

int64_t native_java_util_PrimitiveArrays_keyAt(Object *array, int32_t index) {
    Elements elements = elements_of(array);
    return key_at(&elements, index);
}

void native_java_util_PrimitiveArrays_fill(Object *array, int32_t from, int32_t to, int32_t bits) {
    uint8_t *data = array_data((Array *)array);
    uint32_t size = object_class(array)->size;
    uint32_t word = size == 1   ? (uint8_t)bits * 0x01010101U
                    : size == 2 ? (uint16_t)bits * 0x00010001U
                                : (uint32_t)bits;
    uint32_t start = (uint32_t)from * size;
    uint32_t end = (uint32_t)to * size;
    /* Each ragged end takes its bytes from their places in the word. */
    for (; start % WORD_SIZE != 0 && start < end; start++)
        data[start] = (uint8_t)(word >> start % WORD_SIZE * 8);
    while (end % WORD_SIZE != 0 && start < end) {
        end--;
        data[end] = (uint8_t)(word >> end % WORD_SIZE * 8);
    }
    uint32_t *at = (uint32_t *)(void *)(data + start);
    uint32_t count = (end - start) / WORD_SIZE;
    for (; count >= 4; count -= 4, at += 4)
        at[0] = at[1] = at[2] = at[3] = word;
    while (count-- > 0)
        *at++ = word;
}

void native_java_util_PrimitiveArrays_fillWide(Object *array, int32_t from, int32_t to, int64_t bits) {
    while (from < to)
        ((JavaLong *)array_data((Array *)array))[from++] = bits;
}

int32_t native_java_util_PrimitiveArrays_commonPrefix(Object *left, int32_t left_from, Object *right,
                                                      int32_t right_from, int32_t length) {
    Elements first = elements_of(left);
    Elements second = elements_of(right);
    const uint8_t *one = (const uint8_t *)first.data + (size_t)left_from * first.size;
    const uint8_t *other = (const uint8_t *)second.data + (size_t)right_from * first.size;
    uint32_t size = (uint32_t)length * first.size;
    uint32_t same = 0;
    if (((uintptr_t)one | (uintptr_t)other) % WORD_SIZE == 0)
        while (size - same >= WORD_SIZE &&
               *(const uint32_t *)(one + same) == *(const uint32_t *)(other + same))
            same += WORD_SIZE;
    while (same < size && one[same] == other[same])
        same++;
    /* Two NaNs are equal although their bytes may differ. */
    int32_t count = (int32_t)(same / first.size);
    while (count < length && bits_at(&first, left_from + count) == bits_at(&second, right_from + count))
        count++;
    return count;
}

int32_t native_java_util_PrimitiveArrays_bisect(Object *array, int32_t from, int32_t to, int64_t key) {
    Elements elements = elements_of(array);
    while (from < to) {
        int32_t middle = (from + to - 1) / 2;
        int64_t found = key_at(&elements, middle);
        if (found == key)
            return middle;
        if (found < key)
            from = middle + 1;
        else
            to = middle;
    }
    return ~from;
}

static void put_in_order(const Elements *elements, int32_t left, int32_t right) {
    if (key_at(elements, left) > key_at(elements, right))
        swap(elements, left, right);
}

/* Most sorted arrays are of ints, which need no keys. Returns the last of the lower part. */
static int32_t *partition_ints(int32_t *low, int32_t *high, int32_t pivot) {
    for (;;) {
        int32_t large, small;
        do
            large = *++low;
        while (large < pivot);
        do
            small = *--high;
        while (small > pivot);
        if (low >= high)
            return high;
        *low = small;
        *high = large;
    }
}

static void insert_ints(int32_t *first, const int32_t *end) {
    for (int32_t *next = first + 1; next < end; next++) {
        int32_t value = *next;
        int32_t *hole = next;
        for (; hole != first && hole[-1] > value; hole--)
            *hole = hole[-1];
        *hole = value;
    }
}

/* Hoare's scheme about a median of three, whose other two stop the scans at the ends. */
int32_t native_java_util_PrimitiveArrays_partition(Object *array, int32_t from, int32_t to) {
    Elements elements = elements_of(array);
    int32_t low = from;
    int32_t high = to - 1;
    int32_t middle = (low + high) / 2;
    put_in_order(&elements, low, middle);
    put_in_order(&elements, middle, high);
    put_in_order(&elements, low, middle);
    int32_t *ints = elements.data;
    if (elements.kind == 'I')
        return (int32_t)(partition_ints(ints + low, ints + high, ints[middle]) - ints) + 1;
    int64_t pivot = key_at(&elements, middle);
    for (;;) {
        do
            low++;
        while (key_at(&elements, low) < pivot);
        do
            high--;
        while (key_at(&elements, high) > pivot);
        if (low >= high)
            return high + 1;
        swap(&elements, low, high);
    }
}

void native_java_util_PrimitiveArrays_insertionSort(Object *array, int32_t from, int32_t to) {
    Elements elements = elements_of(array);
    if (elements.kind == 'I')
        return insert_ints((int32_t *)elements.data + from, (int32_t *)elements.data + to);
    for (int32_t i = from + 1; i < to; i++) {
        int64_t key = key_at(&elements, i);
        for (int32_t j = i; j > from && key_at(&elements, j - 1) > key; j--)
            swap(&elements, j - 1, j);
    }
}

static void sift_down(const Elements *heap, int32_t parent, int32_t count) {
    for (int32_t child = 2 * parent + 1; child < count; child = 2 * parent + 1) {
        if (child + 1 < count && key_at(heap, child + 1) > key_at(heap, child))
            child++;
        if (key_at(heap, parent) >= key_at(heap, child))
            return;
        swap(heap, parent, child);
        parent = child;
    }
}

void native_java_util_PrimitiveArrays_heapsort(Object *array, int32_t from, int32_t to) {
    Elements heap = elements_of(array);
    heap.data = (uint8_t *)heap.data + (size_t)from * heap.size;
    for (int32_t i = (to - from) / 2; i-- > 0;)
        sift_down(&heap, i, to - from);
    for (int32_t count = to - from - 1; count > 0; count--) {
        swap(&heap, 0, count);
        sift_down(&heap, 0, count);
    }
}
