/* Finding the code that was compiled ahead of time into a sealed image. */
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/machine/support.h"
#include "vm/runtime/thread/stack.h"

enum { CACHED_CALLS = 16 };

static const void *lasting_entry(const Method *method) {
    return method->access & METHOD_COMPILED ? compiled_address(compiled_code_of(method), sizeof(CompiledCode))
                                            : (const void *)compiled_call_interpreted;
}

static const void *watch(void) {
    const Method *method = stack_method(vm.calls);
    return method->access & METHOD_COMPILED ? compiled_enter(compiled_code_of(method)) : NULL;
}

static void start(void *cache, uint32_t size) {
    static CachedCall calls[CACHED_CALLS];
    (void)cache, (void)size;
    compiled_use_call_cache(calls, CACHED_CALLS);
    vm.watch = watch;
    vm.signals |= SIGNAL_WATCH;
}

const MachineCode machine_sealed = {.start = start, .lasting_entry = lasting_entry};
