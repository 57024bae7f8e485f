/* Decides what to compile just in time, and when to compile it again or to start afresh. */
#include "vm/front/resolve/resolve.h"
#include "vm/front/services.h"
#include "vm/model/module.h"
#include "vm/runtime/core/log.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/machine/cache.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/thread/scheduler.h"
#include "vm/runtime/thread/stack.h"

enum {
    HOT = 64,                /* Calls and loop rounds. */
    ROOMY_CACHE = 64 * 1024, /* From this size, it has room for methods that are half as hot. */
    UNLINKED_EXITS = 8,      /* That first make it worth compiling a method again. */
    MOST_DOUBLINGS = 20,
    TAKEOVERS_PER_CELL = 16,
    /* A full cache is emptied once the interpreter has made this many calls and rounds for each of its bytes.
     */
    FULL_CACHE_PATIENCE = 8,
};

#if defined(__ARM_FP)
enum { FLOAT_UNITS = __ARM_FP };
#else
enum { FLOAT_UNITS = 0 };
#endif

/* Sets of methods, by a hash. A method that seems to be in one and is not only makes the code slower. */
enum { SET_BITS = 1024 };

typedef uint32_t MethodSet[SET_BITS / 32];

static MethodSet overridden;
static MethodSet assumed_final;

static uint32_t *word_of(MethodSet set, const Method *method) {
    return &set[(uintptr_t)method / sizeof *method % SET_BITS / 32];
}

static uint32_t bit_of(const Method *method) {
    return 1U << (uintptr_t)method / sizeof *method % 32;
}

static bool is_overridden_in_module(const Method *method) {
    const Extension *extension = module_newest->extension;
    for (uint32_t i = 0; extension != NULL && i < extension->overridden_count; i++)
        if (extension->overridden[i] == method)
            return true;
    return false;
}

/* A method that nothing overrides so far. The code is dropped when something does. */
static const Method *assume_final(void *context, const Method *caller, const Method *method) {
    (void)context, (void)caller;
    if (method->access & (METHOD_OVERRIDDEN | ACCESS_NATIVE | ACCESS_ABSTRACT) ||
        class_is_interface(method->owner) || *word_of(overridden, method) & bit_of(method) ||
        is_overridden_in_module(method))
        return NULL;
    *word_of(assumed_final, method) |= bit_of(method);
    return method;
}

static void forget(void);

static void note_override(const Method *method) {
    *word_of(overridden, method) |= bit_of(method);
    if (*word_of(assumed_final, method) & bit_of(method))
        forget();
}

/* The interpreter's cache tells which classes an interface's method has met. */
static uint32_t predict(void *context, const Method *caller, const Method *declared, const Class *made,
                        Receiver *receivers) {
    (void)context, (void)caller;
    uint32_t count = 0;
    const DispatchEntry *end =
        vm.dispatch_cache + (class_is_interface(declared->owner) ? vm.dispatch_mask + 1 : 0);
    for (const DispatchEntry *entry = vm.dispatch_cache; entry < end; entry++) {
        if (entry->question != declared || entry->class == NULL)
            continue;
        Receiver receiver = {entry->class, entry->answer};
        if (receiver.class == made) {
            *receivers = receiver;
            return 1;
        }
        if (count++ < COMPILE_MOST_RECEIVERS)
            receivers[count - 1] = receiver;
    }
    return count <= COMPILE_MOST_RECEIVERS ? count : 0;
}

static int32_t constant_array_length(void *context, uint32_t pointer) {
    (void)context;
    const Object *object = (const Object *)pointer;
    return object != NULL && class_is_array(object_class(object)) ? ((const Array *)object)->length : -1;
}

static int32_t static_array_length(const Class *class, uint32_t address) {
    if (*class->state != STATE_INITIALIZED || !resolve_has_strict_finals(class))
        return -1;
    for (const Field *field = class->fields; field < class->fields + class->field_count; field++)
        if (field->access & ACCESS_STATIC && field->access & ACCESS_FINAL &&
            class_static_address(class, field) == (const Slot *)address &&
            class_symbol(class, field->descriptor).bytes[0] == '[')
            return constant_array_length(NULL, (uint32_t)((const Slot *)address)->reference);
    return -1;
}

static const CompileOptions usual_options = {
    .constant_array_length = constant_array_length,
    .static_array_length = static_array_length,
    .predict = predict,
    .polls = true,
    .only_target = assume_final,
    .has_float_unit = FLOAT_UNITS & 4,
    .has_double_unit = FLOAT_UNITS & 8,
    .is_just_in_time = true,
    .link = interpreter_link_early,
};

static uint32_t threshold;         /* 0 if nothing will be compiled. */
static uint32_t missed_while_full; /* 0 until the cache is full. */

static int32_t doubled(uint32_t count, const Cell *cell) {
    return (int32_t)(count << (cell->tries < MOST_DOUBLINGS ? cell->tries : MOST_DOUBLINGS));
}

static void set_code(Cell *cell, const CompiledCode *code) {
    cell->code = code;
    cell->target.entry = compiled_entry(code);
}

/* A method that fails may have lacked only scratch memory, so it is tried again, ever more seldom. */
static void compile(Cell *cell) {
    size_t mark = scratch_mark();
    CompileOptions options = usual_options;
    options.inlines_only_in_loops = vm.ip != cell->target.method->code;
    Compilation compilation;
    if (compile_method(cell->target.method, &options, &compilation)) {
        set_code(cell, cache_add(&compilation));
        missed_while_full = cell->code == NULL && compilation.size < cache_capacity() / 2;
    }
    scratch_release(mark);
    cell->patience = doubled(cell->code != NULL ? UNLINKED_EXITS : 4 * HOT, cell);
    cell->tries++;
}

static __attribute__((noinline)) const void *warm(const Method *method) {
    if (missed_while_full > 0) {
        missed_while_full += threshold;
        if (missed_while_full < FULL_CACHE_PATIENCE * cache_capacity())
            return NULL;
        forget();
    }
    Cell *cell = cache_cell(method);
    if (cell == NULL) {
        missed_while_full = 1;
        return NULL;
    }
    compile(cell);
    return cell->code != NULL ? compiled_enter(cell->code) : NULL;
}

/*
 * A method inherits no heat, or it would depend on addresses which lukewarm ones are compiled. Hot ones that
 * take a bucket from each other in turn get cells, and are counted there.
 */
static bool heats_bucket(const Method *method) {
    Bucket *bucket = cache_bucket(method);
    uint16_t tag = (uint16_t)((uintptr_t)method / sizeof *method);
    if (bucket->tag != tag) {
        bucket->tag = tag;
        bucket->heat = 0;
        if (++bucket->takeovers % TAKEOVERS_PER_CELL == 0 && cache_cell(method) == NULL)
            return true;
    }
    if (++bucket->heat < threshold)
        return false;
    bucket->heat = 0;
    return true;
}

static const void *watch(void) {
    const Method *method = stack_method(vm.calls);
    Cell *cell = cache_find(method);
    if (cell == NULL)
        return heats_bucket(method) ? warm(method) : NULL;
    if (cell->code != NULL)
        return compiled_enter(cell->code);
    if (--cell->patience > -(int32_t)threshold)
        return NULL;
    cell->patience = 0;
    return warm(method);
}

static const void *lasting_entry(const Method *method) {
    const CompiledCode *linked = linked_code(method);
    if (linked != NULL || threshold == 0)
        return compiled_entry(linked);
    const Cell *cell = cache_find(method);
    return cell != NULL && cell->code != NULL ? cell->target.entry : NULL;
}

/* The old code stays where it is, for the frames that wait in it. */
void compiled_count_unlinked(const CallRecord *record, const uint8_t *place) {
    Cell *cell = cache_find(stack_method(record));
    if (cell->code != NULL && place > (const uint8_t *)cell->code && --cell->patience == 0) {
        set_code(cell, NULL);
        cell->patience = -(int32_t)threshold;
        compiled_clear_call_cache();
    }
}

static void return_to_interpreter(Thread *thread, void *unused) {
    (void)unused;
    stack_return_to_interpreter(thread == vm.thread ? vm.calls : thread->calls);
}

static void forget(void) {
    /* A module's code stays, and assumes nothing of loaded classes. But its cached calls name them. */
    compiled_clear_call_cache();
    if (code_cache.code_end == NULL)
        return;
    if (vm_launch.flags & LAUNCH_VERBOSE_GC)
        log_print(HAL_STDOUT, "[gc,compiled] %d -> 0 of %d bytes\n", cache_used(), cache_capacity());
    scheduler_each_thread(return_to_interpreter, NULL);
    vm.native_return = vm.interpreter_return;
    cache_empty();
    memset(assumed_final, 0, sizeof assumed_final);
    missed_while_full = 0;
}

static void start(void *cache, uint32_t size) {
    if (size != 0 && !(vm_launch.flags & LAUNCH_INTERPRET_ONLY)) {
        cache_initialize(cache, size);
        threshold = vm_launch.flags & LAUNCH_COMPILE_ALL ? 1 : size >= ROOMY_CACHE ? HOT / 2 : HOT;
        vm.watch = watch;
        vm.signals |= SIGNAL_WATCH;
    }
    linked_start();
}

const MachineCode machine_just_in_time = {start, lasting_entry, forget, note_override};
