/* Offsets on the chip, for the assembler and the 64-bit linker. calls.c has the C compiler confirm them.
 */
#pragma once

#define VM_SIGNALS 0
#define VM_ANY_SIGNAL 2 /* A byte that is 0, or at least 128. */
#define VM_HEAP_TOP 4
#define VM_IP 12
#define VM_CALLS 20
#define VM_DISPATCH_CACHE 24
#define VM_INTERPRETER_RETURN 32
#define VM_OPERAND 36
#define VM_CALL_CACHE 40
#define VM_NATIVE_RETURN 48
#define VM_PENDING 60
#define VM_HANDLERS 84

#define CLASS_VTABLE 4
#define CLASS_ELEMENT 16
#define CLASS_SIZE 32
#define METHOD_FRAME_SLOTS 8
#define METHOD_ACCESS 10
#define METHOD_IS_STATIC 0x8
#define METHOD_IS_NATIVE 0x100
#define HEADER_STATE 3
#define ARRAY_LENGTH_AT 4
#define ARRAY_DATA 8
#define STRING_VALUE_AT 4
#define CALL_RECORD_SIZE 16
