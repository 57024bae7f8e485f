/* The string literals of loaded classes. */
#pragma once

#include "vm/model/class.h"

/* A slot that holds the interned string for as long as the class has code. NULL with an action pending. */
Slot *literals_find(const Class *class, Text text);
