/*
 * Finding the code that was compiled ahead of time into an application's module, on open firmware. What the
 * module has no code for is left to the compiler on the chip, if that was started.
 */
#include "vm/model/module.h"
#include "vm/runtime/core/numbers.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/machine/support.h"
#include "vm/runtime/thread/monitor.h"
#include "vm/runtime/thread/stack.h"

#include <math.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the run-time ABI's own names. */
void __aeabi_fadd(void), __aeabi_fsub(void), __aeabi_fmul(void), __aeabi_fdiv(void), __gesf2(void),
    __lesf2(void), __aeabi_dadd(void), __aeabi_dsub(void), __aeabi_dmul(void), __aeabi_ddiv(void),
    __gedf2(void), __ledf2(void), __aeabi_i2f(void), __aeabi_i2d(void), __aeabi_l2f(void), __aeabi_l2d(void),
    __aeabi_f2d(void), __aeabi_d2f(void);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

const void *const compiled_routines[ROUTINE_COUNT] = {ROUTINES(ROUTINE_ADDRESS)};

static const void *(*watch_on_chip)(void);

const CompiledCode *linked_code(const Method *method) {
    if (method->access & METHOD_COMPILED)
        return compiled_code_of(method);
    const Extension *extension = module_newest->extension;
    if (extension == NULL || extension->base_code == NULL)
        return NULL;
    for (uint32_t place = module_base_code_hash((uintptr_t)method);; place++) {
        const BaseCode *found = extension->base_code[place & extension->base_code_mask];
        if (found == NULL || found->method == method)
            return found != NULL ? (const CompiledCode *)(found + 1) : NULL;
    }
}

static const void *watch(void) {
    const CompiledCode *code = linked_code(stack_method(vm.calls));
    return code != NULL ? compiled_enter(code) : watch_on_chip != NULL ? watch_on_chip() : NULL;
}

void linked_start(void) {
    const Extension *extension = module_newest->extension;
    if (extension == NULL || extension->base_code == NULL)
        return;
    /* The compiler on the chip may have a larger one, which it would not clear until it compiles something.
     */
    if (vm.call_cache_mask < (extension->cached_calls - 1) * sizeof(CachedCall))
        compiled_use_call_cache(extension->call_cache, extension->cached_calls);
    else
        compiled_clear_call_cache();
    watch_on_chip = vm.watch;
    vm.watch = watch;
    vm.signals |= SIGNAL_WATCH;
    /* The linker reads the table, so firmware that has this function must keep it. */
    __asm__("" : : "r"(compiled_routines));
}

static void start(void *cache, uint32_t size) {
    (void)cache, (void)size;
    linked_start();
}

static const void *lasting_entry(const Method *method) {
    return compiled_entry(linked_code(method));
}

const MachineCode machine_linked = {
    .start = start, .lasting_entry = lasting_entry, .forget = compiled_clear_call_cache};
