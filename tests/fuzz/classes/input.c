#include "tests/fuzz/classes/input.h"

#include "vm/runtime/thread/pending.h"
#include <stdlib.h>

uint32_t input_split(Text input, Text files[INPUT_MOST_CLASSES]) {
    uint32_t count = 0;
    for (const uint8_t *at = input.bytes, *end = at + input.length;
         at != end && count < INPUT_MOST_CLASSES;) {
        const uint8_t *next = memmem(at + 1, (size_t)(end - at - 1), "\xCA\xFE\xBA\xBE", 4);
        files[count] = (Text){at, (uint32_t)((next != NULL ? next : end) - at)};
        at += files[count++].length;
    }
    return count;
}

bool input_parse(Text bytes, ClassFile *file) {
    static void *index;
    free(index);
    index = malloc(classfile_index_size(bytes));
    bool is_valid = classfile_parse(file, bytes, index, TEXT("input"));
    pending_clear();
    return is_valid;
}
