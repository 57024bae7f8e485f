/* The combinations of access flags that a class file may use (JVMS 4.1, 4.5 and 4.6). */
#pragma once

#include "vm/front/classfile/classfile.h"

/* A class's flags without the unassigned ones, and with what old compilers left out of an interface's. */
uint16_t modifiers_of_class(const ClassFile *file, uint16_t written);

bool modifiers_fit_class(const ClassFile *file, uint16_t access);
bool modifiers_fit_field(const ClassFile *file, uint16_t access);

/* Not for <clinit>. */
bool modifiers_fit_method(const ClassFile *file, uint16_t access, bool is_constructor);
