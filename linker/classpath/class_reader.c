#include "linker/classpath/class_reader.h"

#include "linker/support/buffer.h"
#include "vm/model/pending.h"

bool class_reader_parse(ClassFile *file, Text bytes) {
    if (classfile_parse(file, bytes, memory_allocate(classfile_index_size(bytes)), TEXT("")))
        return true;
    pending_clear();
    return false;
}
