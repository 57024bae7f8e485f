/* Finding the code that the prelinker compiled into a sealed image. */
#include "vm/model/code/code.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/machine/support.h"
#include "vm/runtime/thread/stack.h"

enum { CACHED_CALLS = 16, CODE_POINTER_DISTANCE = 6 };

static const CompiledCode *code_of(const Method *method) {
    return (const CompiledCode *)code_u32((const uint8_t *)method->code - CODE_POINTER_DISTANCE);
}

const void *compiled_lasting_entry(const Method *method) {
    return method->access & METHOD_COMPILED ? compiled_address(code_of(method), sizeof(CompiledCode))
                                            : (const void *)compiled_call_interpreted;
}

static const void *watch(void) {
    const Method *method = stack_method(vm.calls);
    return method->access & METHOD_COMPILED ? compiled_enter(code_of(method)) : NULL;
}

void compiled_start(void *cache, uint32_t size) {
    static CachedCall calls[CACHED_CALLS];
    (void)cache, (void)size;
    compiled_use_call_cache(calls, CACHED_CALLS);
    vm.watch = watch;
    vm.signals |= SIGNAL_WATCH;
}
