/* A fuzzer's input: class files end to end, each beginning at a magic number. The first is the main class. */
#pragma once

#include "vm/front/classfile/classfile.h"

enum { INPUT_MOST_CLASSES = 32 };

/* Returns how many files there are. */
uint32_t input_split(Text input, Text files[INPUT_MOST_CLASSES]);

/* Whether the bytes pass the format check. The result lasts until the next call, and nothing is left pending.
 */
bool input_parse(Text bytes, ClassFile *file);
