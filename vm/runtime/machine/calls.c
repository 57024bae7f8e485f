/* The slow halves of the calls and the locking that compiled code does. */
#include "hal/hal.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/machine/support.h"
#include "vm/runtime/thread/monitor.h"
#include "vm/runtime/thread/pending.h"
#include "vm/runtime/thread/stack.h"

enum { CALL_LENGTH = LENGTH_OF(INVOKE_STATIC), VIRTUAL_CALL_LENGTH = LENGTH_OF(INVOKE_VIRTUAL) };

_Static_assert(HAL_SIGNAL_ANY == 0x80 << 8 * VM_ANY_SIGNAL && offsetof(Vm, heap_top) == VM_HEAP_TOP &&
                   offsetof(Vm, ip) == VM_IP && offsetof(Vm, calls) == VM_CALLS &&
                   offsetof(Vm, dispatch_cache) == VM_DISPATCH_CACHE &&
                   offsetof(Vm, interpreter_return) == VM_INTERPRETER_RETURN &&
                   offsetof(Vm, operand) == VM_OPERAND && offsetof(Vm, call_cache_mask) == VM_CALL_CACHE &&
                   offsetof(Vm, native_return) == VM_NATIVE_RETURN && offsetof(Vm, pending) == VM_PENDING &&
                   offsetof(Vm, handlers) == VM_HANDLERS,
               "offsets.h must follow Vm");
_Static_assert(sizeof(CachedCall) == CACHED_CALL_SIZE, "machine.h must follow CachedCall");
_Static_assert(offsetof(Class, vtable) == CLASS_VTABLE && offsetof(Class, element) == CLASS_ELEMENT &&
                   offsetof(Method, frame_slots) == METHOD_FRAME_SLOTS &&
                   sizeof(CallRecord) == CALL_RECORD_SIZE && sizeof(DispatchEntry) == 12,
               "offsets.h and routines.S must follow these structs");
_Static_assert(offsetof(Vm, signals) == VM_SIGNALS && offsetof(Class, size) == CLASS_SIZE &&
                   offsetof(Method, access) == METHOD_ACCESS && ACCESS_STATIC == METHOD_IS_STATIC &&
                   ACCESS_NATIVE == METHOD_IS_NATIVE && HEADER_STATE_MASK == HEADER_STATE &&
                   offsetof(Array, length) == ARRAY_LENGTH_AT && offsetof(Array, data) == ARRAY_DATA &&
                   offsetof(String, value) == STRING_VALUE_AT,
               "offsets.h must follow what vm/runtime/interpret/thumb2 reads");

void compiled_use_call_cache(CachedCall *entries, uint32_t count) {
    vm.call_cache = entries;
    vm.call_cache_mask = (count - 1) * sizeof *entries;
}

void compiled_clear_call_cache(void) {
    for (uint32_t i = 0; vm.call_cache != NULL && i <= vm.call_cache_mask / sizeof(CachedCall); i++)
        vm.call_cache[i].header = 0;
}

/* A call has one of two lengths, and the bytes at those distances before its end nearly always tell which. */
const uint8_t *compiled_call_start(const uint8_t *resume, const CallRecord *caller) {
    const uint8_t *at = stack_method(caller)->code;
    uint8_t opcode = resume[-CALL_LENGTH];
    if (resume - at < VIRTUAL_CALL_LENGTH || resume[-VIRTUAL_CALL_LENGTH] != OP_INVOKE_VIRTUAL)
        return resume - CALL_LENGTH;
    if (!opcode_in(opcode, OPS_CALL))
        return resume - VIRTUAL_CALL_LENGTH;
    /* An operand's byte looks like an opcode, so only a walk from the start can tell. */
    while (at + instruction_length(at) != resume)
        at += instruction_length(at);
    return at;
}

const CallTarget *compiled_select(const Object *receiver, const uint8_t *resume, const CallRecord *caller,
                                  CachedCall *cached) {
    const uint8_t *call = compiled_call_start(resume, caller);
    const Method *declared = interpreter_pointer(call + OPERAND_AT(INVOKE_VIRTUAL, method));
    const Class *class = object_class(receiver);
    const Method *method;
    if (*call == OP_INVOKE_VIRTUAL) {
        method = class->vtable[OPERAND_OF(call, INVOKE_VIRTUAL, index)];
    } else {
        /* The interpreter does the search, which may throw, and leaves the answer in the cache. */
        method = dispatch_recall(class, declared);
        if (method == NULL)
            return NULL;
    }
    const void *entry =
        method->access & ACCESS_NATIVE ? compiled_call_native : vm_parts.machine->lasting_entry(method);
    *cached = entry != NULL ? (CachedCall){{method, entry}, receiver->header, declared}
                            : (CachedCall){{method, compiled_call_interpreted}, 0, NULL};
    return &cached->target;
}

void compiled_native_interrupted(Slot first, Slot second, const uint8_t *resume) {
    vm.ip = compiled_call_start(resume, vm.calls);
    calls_native_interrupted(OPERAND_OF(vm.ip, INVOKE_NATIVE, arguments), (uint32_t)(resume - vm.ip), first,
                             second);
}

bool compiled_lock(Object *object) {
    const Thread *owner = monitor_owner(object);
    return object != NULL && (owner == NULL ? monitors.spare != NULL : owner == vm.thread) &&
           monitor_enter(object);
}
