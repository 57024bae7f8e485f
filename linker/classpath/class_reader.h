/* Looking into a class file on the build machine, without loading it. */
#pragma once

#include "vm/front/classfile/classfile.h"

/* False, with nothing pending, for a malformed class. Saying what is wrong is left to the loader. */
bool class_reader_parse(ClassFile *file, Text bytes);
