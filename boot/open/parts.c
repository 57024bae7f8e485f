/* What open firmware has of the VM, which the board's description decides. */
#include "vm/model/parts.h"
#include "board.h"
#include "boot/update/supervisor.h"
#include "hal/wall_clock.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/interpret/profile.h"
#include "vm/runtime/loaders/loaders.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/machine/jit/loan.h"

static const Linkage linkage = {
    .bind = loaders_bind,
    .bind_text = loaders_bind_text,
    .inline_leaf = BOARD_INLINES_ON_CHIP ? inline_leaf : NULL,
};

static void choose_application(VmRegions *regions) {
    hal_wall_clock_start();
    supervisor_start(regions);
}

static const char *start(VmRegions *regions) {
    const char *obstacle = loaders_start(regions, &loaders_source, &linkage);
    if (BOARD_BORROWED_CACHE_SIZE > 0 && obstacle == NULL)
        loan_take(regions, BOARD_BORROWED_CACHE_SIZE);
    return obstacle;
}

const VmParts vm_parts = {
    .handlers = interpreter_handlers,
    .handlers_end = interpreter_handlers + HANDLER_COUNT,
    .choose_application = choose_application,
    .supervisor = &supervisor_hooks,
    .start = start,
    .profiler = &profile_sampling,
#if BOARD_CODE_CACHE_SIZE > 0 || BOARD_BORROWED_CACHE_SIZE > 0
    .machine = &machine_just_in_time,
#elif defined(__thumb2__)
    .machine = &machine_linked,
#endif
    .loading = &loaders_loading,
    .unloading = &loaders_unloading,
};
