/*
 * Finding the code that was compiled ahead of time into an application's module, on open firmware. What the
 * module has no code for is left to the compiler on the chip, if that was started.
 */
#include "vm/model/module.h"
#include "vm/runtime/core/numbers.h"
#include "vm/runtime/machine/support.h"

#include <math.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the run-time ABI's own names. */
Assembly __aeabi_idivmod, __aeabi_lmul, __aeabi_llsl, __aeabi_lasr, __aeabi_llsr, __aeabi_fadd, __aeabi_fsub,
    __aeabi_fmul, __aeabi_fdiv, __gesf2, __lesf2, __aeabi_dadd, __aeabi_dsub, __aeabi_dmul, __aeabi_ddiv,
    __gedf2, __ledf2, __aeabi_i2f, __aeabi_i2d, __aeabi_l2f, __aeabi_l2d, __aeabi_f2d, __aeabi_d2f;
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

#define ROUTINE_ADDRESS(id, symbol) symbol,
#define NO_ADDRESS(id, symbol) NULL,

const void *const compiled_routines[ROUTINE_COUNT] = {VM_ROUTINES(ROUTINE_ADDRESS)
#if defined(__thumb2__)
                                                          THUMB_1_ROUTINES(NO_ADDRESS)
#else
                                                          THUMB_1_ROUTINES(ROUTINE_ADDRESS)
#endif
                                                              NUMBER_ROUTINES(ROUTINE_ADDRESS)};

static const void *(*watch_on_chip)(void);

static const CompiledCode *const *units_of(const Method *method) {
    if (method->access & METHOD_COMPILED)
        return entries_units_of(method);
    const Extension *extension = module_newest->extension;
    if (extension == NULL || extension->base_code == NULL)
        return NULL;
    for (uint32_t place = module_base_code_hash((uintptr_t)method);; place++) {
        const CompiledCode *const *found = extension->base_code[place & extension->base_code_mask];
        if (found == NULL || (*found)->method == (uintptr_t)method)
            return found;
    }
}

const void *linked_entry(const Method *method) {
    const CompiledCode *const *units = units_of(method);
    return units != NULL ? entries_address(*units) : NULL;
}

const CompiledCode *linked_find(const void *address) {
    const Extension *extension = module_newest->extension;
    return extension != NULL ? entries_find(extension->units, extension->unit_count, address) : NULL;
}

static const void *watch(void) {
    const CompiledCode *const *units = units_of(stack_method(vm.calls));
    const CompiledCode *unit = units != NULL ? entries_choose(units) : NULL;
    return unit != NULL ? entries_enter(unit) : watch_on_chip != NULL ? watch_on_chip() : NULL;
}

static bool module_has_code(void) {
    const Extension *extension = module_newest->extension;
    return extension != NULL && extension->unit_count != 0;
}

void linked_use_own_call_cache(void) {
    const Extension *extension = module_newest->extension;
    vm.call_cache = NULL;
    if (module_has_code())
        call_cache_use(extension->call_cache, extension->cached_calls);
}

void linked_start(const void *(*other_watch)(void)) {
    const Extension *extension = module_newest->extension;
    bool has_code = module_has_code();
    watch_on_chip = other_watch;
    if (has_code && vm.call_cache_mask < (extension->cached_calls - 1) * sizeof(CachedCall))
        call_cache_use(extension->call_cache, extension->cached_calls);
    if (has_code || other_watch != NULL)
        entries_start(has_code ? watch : other_watch);
    /* The linker reads the table, so firmware that has this function must keep it. */
    __asm__("" : : "r"(compiled_routines));
}

/* The signal has its byte to itself, so no interrupt's is lost. */
void linked_drop_watch(void) {
    watch_on_chip = NULL;
    vm.watch = watch;
    if (!module_has_code())
        ((volatile uint8_t *)&vm.signals)[SIGNAL_WATCH_BIT / 8] = 0;
}

static void start(void *cache, uint32_t size) {
    (void)cache, (void)size;
    linked_start(NULL);
}

const MachineCode machine_linked = {
    .start = start, .find = linked_find, .entry = linked_entry, .forget = call_cache_clear, MACHINE_FRAMES};
