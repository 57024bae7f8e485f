#include "linker/classpath/class_reader.h"

#include "linker/support/buffer.h"
#include "vm/front/services.h"

bool class_reader_parse(ClassFile *file, Text bytes) {
    if (classfile_parse(file, bytes, memory_allocate(classfile_index_size(bytes)), TEXT("")))
        return true;
    front_clear();
    return false;
}
