/* Open firmware has a table of barebean.h's functions for the C code of modules. */
#pragma once

/* Its first word. */
enum { NATIVE_TABLE_VERSION = 1 };
