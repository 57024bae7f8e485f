/* Has the C compiler confirm what the handlers in assembly take from vm/model/code/offsets.h. */
#include "vm/model/code/offsets.h"
#include "hal/hal.h"
#include "vm/runtime/core/state.h"

#if IS_THREADED

#define CONFIRM(constant, value) _Static_assert((constant) == (value), "correct " #constant " in offsets.h")

CONFIRM(VM_SIGNALS, offsetof(Vm, signals));
CONFIRM(VM_HEAP_TOP, offsetof(Vm, heap_top));
CONFIRM(VM_HEAP_LIMIT, offsetof(Vm, heap_limit));
CONFIRM(VM_IP, offsetof(Vm, ip));
CONFIRM(VM_FRAME, offsetof(Vm, frame));
CONFIRM(VM_CALLS, offsetof(Vm, calls));
CONFIRM(VM_DISPATCH_CACHE, offsetof(Vm, dispatch_cache));
CONFIRM(VM_DISPATCH_MASK, offsetof(Vm, dispatch_mask));
CONFIRM(VM_STACK_LIMIT, offsetof(Vm, stack_limit));
CONFIRM(VM_CROSS, offsetof(Vm, cross));
CONFIRM(VM_CALL_CACHE, offsetof(Vm, call_cache_mask));
CONFIRM(VM_CALL_LENGTH, offsetof(Vm, call_length));
CONFIRM(HAL_SIGNAL_ANY, 0x80 << 8 * VM_ANY_SIGNAL);
CONFIRM(TRIPPED_LIMIT, HAL_SIGNAL_TRIPPED);
CONFIRM(VM_WATCH, offsetof(Vm, watch));
CONFIRM(VM_PENDING, offsetof(Vm, pending));
CONFIRM(VM_IS_THROWING, offsetof(Vm, is_throwing));
CONFIRM(VM_EXCEPTION, offsetof(Vm, exception));
CONFIRM(VM_HANDLERS, offsetof(Vm, handlers));
CONFIRM(1 << SIGNAL_WATCH_BIT, SIGNAL_WATCH);
CONFIRM(PENDING_IS_THROW, PENDING_THROW);
CONFIRM(PENDING_IS_SWITCH, PENDING_SWITCH);
CONFIRM(CALL_RECORD_SIZE, sizeof(CallRecord));
CONFIRM(DISPATCH_QUESTION, offsetof(DispatchEntry, question));
CONFIRM(DISPATCH_ANSWER, offsetof(DispatchEntry, answer));
CONFIRM(DISPATCH_ENTRY_SIZE, sizeof(DispatchEntry));
CONFIRM(CLASS_VTABLE, offsetof(Class, vtable));
CONFIRM(CLASS_SUPER, offsetof(Class, super));
CONFIRM(CLASS_STATE, offsetof(Class, state));
CONFIRM(CLASS_ELEMENT, offsetof(Class, element));
CONFIRM(CLASS_SIZE, offsetof(Class, size));
CONFIRM(CLASS_KIND, offsetof(Class, kind));
CONFIRM(CLASS_IS_INITIALIZED, STATE_INITIALIZED);
CONFIRM(METHOD_FRAME_SLOTS, offsetof(Method, frame_slots));
CONFIRM(METHOD_ACCESS, offsetof(Method, access));
CONFIRM(1 << METHOD_STATIC_BIT, ACCESS_STATIC);
CONFIRM(1 << METHOD_NATIVE_BIT, ACCESS_NATIVE);
CONFIRM(HEADER_STATE, HEADER_STATE_MASK);
CONFIRM((1 << HEADER_STATE_BITS) - 1, HEADER_STATE_MASK);
CONFIRM(ARRAY_LENGTH_AT, offsetof(Array, length));
CONFIRM(ARRAY_DATA, offsetof(Array, data));
CONFIRM(STRING_VALUE_AT, offsetof(String, value));

_Static_assert(VM_HEAP_LIMIT == VM_HEAP_TOP + 4, "Thumb-2 loads both at once");
_Static_assert(VM_PENDING % 4 == 0, "Thumb-1 reaches it only as the low byte of a word");
_Static_assert(HAL_SIGNAL_ANY >= 1 << 23, "Thumb-1 counts on no stack's being as large as a signal");

#endif
