/*
 * The profiler. The interpreter dispatches through a table in RAM, which the clock's interrupt fills with a
 * trap, so a sample is taken just after the instruction that was running, and nothing slows the others.
 * Compiled code is sampled where it next polls.
 *
 * A sample is a line of HAL_PROFILE: the nanoseconds that it stands for, and a semicolon before each frame,
 * from the innermost outwards.
 */
#include "vm/runtime/interpret/profile.h"
#include "hal/hal.h"
#include "hal/interrupt.h"
#include "vm/model/loaded.h"
#include "vm/model/parts.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"

/* The period grows with the time profiled, so a long run adds a few thousand samples for each tenfold. */
enum { SHORTEST_PERIOD = 4096, LONGEST_PERIOD = 1 << 24, PERIODS_SO_FAR = 1024, DEEPEST_SAMPLE = 64 };

enum { IDLE_CHECK_PERIODS = 4 };

typedef struct {
    int64_t due; /* INT64_MAX while the trap is set. */
    int64_t fired;
    uint32_t period;
    uint32_t random;
    bool was_idle;
    bool was_collecting;
    InstructionHandler *handlers[]; /* As many as the image has. */
} Profile;

static Profile *profile;

static uint32_t handler_count(void) {
    return (uint32_t)(vm_parts.handlers_end - vm_parts.handlers);
}

/* The waits are near enough to memoryless for neither a loop nor a burst after sleep to dodge the samples. */
static uint32_t next_wait(void) {
    uint32_t wait = 0;
    do {
        profile->random = profile->random * 1664525 + 1013904223;
        wait += (profile->random >> 8) % (profile->period / 4);
    } while (profile->random >> 29 != 0);
    return wait;
}

/* Of what traces hide, a profile shows the parts that do real work, such as TLS, if they have names. */
static void put_frame(const Method *method) {
    const Class *owner = method->owner;
    if (!(owner->flags & CLASS_HIDDEN) ||
        (method->name != 0 && !(owner->access & ACCESS_SYNTHETIC) &&
         !text_equal(class_package(class_name(owner)), TEXT("barebean/vm"))))
        log_print(HAL_PROFILE, ";%c.%t", owner, method_name(method));
}

/* A native's call has stored the registers, so they still point at it. */
static void put_sample(const uint8_t *stored_ip) {
    uint64_t weight = profile->period + (uint64_t)(hal_clock_nanos() - profile->fired);
    log_print(HAL_PROFILE, "%d", weight < INT32_MAX ? (int32_t)weight : INT32_MAX);
    if (profile->was_collecting)
        log_print(HAL_PROFILE, ";[collector]");
    else if (stored_ip + LENGTH_OF(INVOKE_NATIVE) == vm.ip && *stored_ip == OP_INVOKE_NATIVE)
        put_frame(interpreter_pointer(stored_ip + OPERAND_AT(INVOKE_NATIVE, method)));
    FrameCursor cursor = stack_top(vm.ip, vm.frame, vm.calls);
    for (uint32_t depth = 0; cursor.record->resume != NULL && depth < DEEPEST_SAMPLE;
         depth++, stack_next(&cursor))
        put_frame(cursor.method);
    log_print(HAL_PROFILE, cursor.record->resume != NULL ? ";[deeper]\n" : "\n");
    if (profile->period < LONGEST_PERIOD)
        profile->period += profile->period / PERIODS_SO_FAR;
}

static void clear_trap(void) {
    memcpy(profile->handlers, vm_parts.handlers, handler_count() * sizeof *profile->handlers);
    uint32_t state = hal_critical_enter();
    profile->due = hal_clock_nanos() + next_wait();
    hal_alarm_set(0); /* The clock asks hal_clock_sampler again, and the scheduler puts its own alarm back. */
    hal_critical_leave(state);
}

InstructionHandler *profile_take_sample(const uint8_t *stored_ip, bool is_variant) {
    if (!profile->was_idle)
        put_sample(stored_ip);
    clear_trap();
    return vm_parts.handlers[is_variant ? *vm.ip : instruction_opcode(vm.ip)];
}

static int64_t sample(int64_t now) {
    if (profile->due <= now) {
        profile->due = INT64_MAX;
        profile->fired = now;
        profile->was_idle = false;
        profile->was_collecting = vm.is_collecting;
        for (uint32_t opcode = 0; opcode < handler_count(); opcode++)
            profile->handlers[opcode] = opcode < OPCODE_COUNT ? interpret_trap_plain : interpret_trap_variant;
        hal_signals_raise(0);
    }
    if (profile->due != INT64_MAX)
        return profile->due;
    /* The instruction that was running may go on to sleep, and that time must not count. */
    profile->was_idle |= scheduler.ready == NULL;
    return profile->was_idle ? INT64_MAX : now + IDLE_CHECK_PERIODS * (int64_t)profile->period;
}

static void start(VmRegions *regions) {
    regions->heap_size =
        (regions->heap_size - sizeof(Profile) - handler_count() * sizeof *profile->handlers) & ~7U;
    Profile *made = (Profile *)(regions->heap + regions->heap_size);
    *made = (Profile){.due = INT64_MAX, .period = SHORTEST_PERIOD};
    profile = made;
    /* The clock's interrupt must not find the sampler before its state. */
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
    hal_clock_sampler = sample;
    vm.handlers = made->handlers;
    clear_trap();
}

const Profiler profile_sampling = {start};
