/* Offsets on the chip, for the assembler and the 64-bit linker. The C compiler confirms them.  */
#pragma once

#define VM_SIGNALS 0
#define VM_ANY_SIGNAL 2 /* A byte that is 0, or at least 128. */
#define VM_HEAP_TOP 4
#define VM_HEAP_LIMIT 8
#define VM_IP 12
#define VM_FRAME 16
#define VM_CALLS 20
#define VM_DISPATCH_CACHE 24
#define VM_DISPATCH_MASK 28
#define VM_STACK_LIMIT 32
#define VM_CROSS 36
#define VM_CALL_CACHE 40
#define VM_WATCH 48
#define VM_PENDING 56
#define VM_IS_THROWING 58
#define VM_CALL_LENGTH 59
#define VM_EXCEPTION 60
#define VM_HANDLERS 80
#define SIGNAL_WATCH_BIT 24
#define PENDING_IS_THROW 1
#define PENDING_IS_SWITCH 5
#define DISPATCH_QUESTION 4
#define DISPATCH_ANSWER 8
#define DISPATCH_ENTRY_SIZE 12

#define CLASS_VTABLE 4
#define CLASS_SUPER 8
#define CLASS_STATE 12
#define CLASS_ELEMENT 16
#define CLASS_SIZE 32
#define CLASS_KIND 51
#define CLASS_IS_INITIALIZED 4
#define METHOD_FRAME_SLOTS 8
#define METHOD_ACCESS 10
#define METHOD_IS_STATIC 0x8
#define METHOD_IS_NATIVE 0x100
#define METHOD_STATIC_BIT 3
#define METHOD_NATIVE_BIT 8
#define HEADER_STATE 3
#define HEADER_STATE_BITS 2
#define ARRAY_LENGTH_AT 4
#define ARRAY_DATA 8
#define STRING_VALUE_AT 4
#define CALL_RECORD_SIZE 12

#define BRIDGE_SIZE 64
#define BRIDGE_REGISTERS_AT 16
#define UNIT_CHECKED_ENTRY 22
#define USUAL_ROOM 288
#define TRIPPED_LIMIT 0xFF000000

/* In how many entries of the cache of calls Thumb-2 looks. Thumb-1 looks in two. */
#define CACHED_CALL_GROUP 8
