#include "vm/runtime/thread/stack.h"

#include "vm/model/code/code.h"
#include "vm/model/code/machine.h"
#include "vm/runtime/core/options.h"
#include "vm/runtime/memory/space.h"
#include "vm/runtime/thread/pending.h"

enum {
    FIRST_STACK_SLOTS = 30,
    SMALLEST_TRIMMED_SLOTS = 128,
    SHALLOW_SLOTS = 255,
    LARGEST_DEFAULT_STACK = 512 * 1024
};

static Slot *start_of(const Array *stack) {
    return array_data(stack);
}

static CallRecord *end_of(const Array *stack) {
    return (CallRecord *)(start_of(stack) + stack->length);
}

/* These two take a run of compiled frames for one frame, which is its bridge. */
static void move_to(FrameCursor *cursor, const uint8_t *ip, Slot *frame, CallRecord *record) {
    cursor->method = stack_method(record);
    cursor->offset = (uint32_t)(ip - (const uint8_t *)cursor->method->code);
    cursor->frame = frame;
    cursor->record = record;
    cursor->unit = NULL;
}

static bool move_out(FrameCursor *cursor) {
    CallRecord *record = stack_is_bridge(cursor->record) ? stack_shell(cursor->record) : cursor->record;
    if (record->resume == NULL)
        return false;
    cursor->limit = cursor->frame;
    move_to(cursor, record->resume - !(record->callee & CALL_REPEATS), record->frame, record + 1);
    return true;
}

FrameCursor stack_top(const uint8_t *ip, Slot *frame, CallRecord *calls) {
    FrameCursor cursor;
    cursor.limit = (Slot *)calls;
    move_to(&cursor, ip, frame, calls);
    if (stack_is_bridge(calls))
        vm_parts.machine->step(&cursor);
    return cursor;
}

bool stack_next(FrameCursor *cursor) {
    if (cursor->unit != NULL && vm_parts.machine->step(cursor))
        return true;
    return move_out(cursor) && (!stack_is_bridge(cursor->record) || vm_parts.machine->step(cursor));
}

uint32_t stack_frame_end(void) {
    return (uint32_t)stack_method(vm.calls)->frame_slots - CALL_RECORD_SLOTS;
}

bool stack_create(Thread *thread, const Method *first) {
    Array *stack = heap_new_array(known_classes[KNOWN_INT_ARRAY], FIRST_STACK_SLOTS);
    if (stack == NULL)
        return false;
    object_store(&thread->stack, stack);
    thread->ip = first->code;
    thread->frame = start_of(stack);
    thread->frame[0].reference = &thread->object;
    thread->calls = end_of(stack) - 1;
    *thread->calls = (CallRecord){(uintptr_t)first, NULL, thread->frame};
    return true;
}

/* Adds `distance` bytes to every frame's address. */
static void shift_frames(Thread *thread, ptrdiff_t distance) {
    thread->frame = (Slot *)((uint8_t *)thread->frame + distance);
    for (CallRecord *record = thread->calls; record < end_of(thread->stack);
         record = stack_is_bridge(record) ? stack_shell(record) : record + 1)
        record->frame = (Slot *)((uint8_t *)record->frame + distance);
}

void stack_follow_move(Thread *thread, void *unused) {
    (void)unused;
    ptrdiff_t distance = (uint8_t *)start_of(thread->stack) - (uint8_t *)end_of(thread->stack)[-1].frame;
    thread->calls = (CallRecord *)((uint8_t *)thread->calls + distance);
    shift_frames(thread, distance);
}

static uint32_t record_slots(const Thread *thread) {
    return (uint32_t)((Slot *)end_of(thread->stack) - (Slot *)thread->calls);
}

static uint32_t slot_limit(void) {
    uint32_t bytes =
        heap_capacity() / 3 < LARGEST_DEFAULT_STACK ? heap_capacity() / 3 : LARGEST_DEFAULT_STACK;
    return (vm_launch.stack_limit != 0 ? vm_launch.stack_limit : bytes) / WORD_SIZE;
}

bool stack_reserve(uint32_t base, uint32_t slots) {
    if ((uint32_t)((Slot *)vm.calls - vm.frame) >= base + slots)
        return true;
    Thread *thread = vm.thread;
    stack_save(thread);
    Array *old = thread->stack;
    uint32_t records = record_slots(thread);
    uint32_t needed = (uint32_t)(vm.frame - start_of(old)) + base + slots + records;
    uint32_t limit = slot_limit();
    /* With the heap nearly full, a deep stack is the likelier culprit, and a shallow one takes what it can.
     */
    bool is_starved = vm.collections_tried > 1;
    uint32_t wanted_free = needed * WORD_SIZE * (needed > SHALLOW_SLOTS ? 2 : 1);
    if (needed > limit || (is_starved && needed > limit / 8 && wanted_free > heap_free_bytes()))
        return pending_throw(KNOWN_STACK_OVERFLOW, NULL);
    uint32_t length = needed + (is_starved ? 0 : needed < SMALLEST_TRIMMED_SLOTS ? needed / 4 : needed);
    Array *stack = heap_new_array(known_classes[KNOWN_INT_ARRAY], (int32_t)(length < limit ? length : limit));
    if (stack == NULL)
        return false;
    space_copy_words(start_of(stack), start_of(old), (uint32_t)old->length - records);
    space_copy_words((Slot *)end_of(stack) - records, thread->calls, records);
    thread->calls = (CallRecord *)((Slot *)end_of(stack) - records);
    object_store(&thread->stack, stack);
    shift_frames(thread, (uint8_t *)stack - (uint8_t *)old);
    stack_load(thread);
    return true;
}

/*
 * Shortens in place a stack that is mostly unused. The collector then finds the rest to be garbage. A waiting
 * thread gives up all that it can, except in a routine collection, where it would only have to grow again.
 */
void stack_trim(Thread *thread, void *unused) {
    (void)unused;
    Array *stack = thread->stack;
    bool is_thorough = thread->state != THREAD_READY && vm.collections_tried != 1;
    if (stack->length < 2 * SMALLEST_TRIMMED_SLOTS && !is_thorough)
        return;
    int32_t used = 0;
    FrameCursor cursor = stack_top(thread->ip, thread->frame, thread->calls);
    do {
        int32_t end = cursor.frame - start_of(stack) + cursor.method->frame_slots - CALL_RECORD_SLOTS;
        /* Compiled code counts on its room, and a bridge on its own frame. */
        if (cursor.unit != NULL)
            end =
                cursor.frame - start_of(stack) + cursor.unit->room + stack_method(cursor.record)->frame_slots;
        used = end > used ? end : used;
    } while (stack_next(&cursor));
    uint32_t records = record_slots(thread);
    int32_t length = (used + (int32_t)records) * (is_thorough ? 1 : 2);
    /* A thread's last steps must not fail for lack of room. */
    length = length < FIRST_STACK_SLOTS ? FIRST_STACK_SLOTS : length;
    if (length > stack->length / (is_thorough ? 1 : 2))
        return;
    stack->length = length;
    space_copy_words((Slot *)end_of(stack) - records, thread->calls, records);
    thread->calls = (CallRecord *)((Slot *)end_of(stack) - records);
}

static void visit_map(const FrameCursor *cursor, const uint8_t *map, void (*visit)(Object **)) {
    for (Slot *group = cursor->frame; map != NULL; group += 7) {
        Slot *slot = group;
        for (uint32_t bits = *map & 0x7FU; bits != 0 && slot < cursor->limit; bits >>= 1, slot++)
            if (bits & 1)
                visit(&slot->reference);
        map = *map & 0x80 ? map + 1 : NULL;
    }
}

static bool any_handler_needs(const FrameCursor *cursor, uint32_t slot) {
    HandlerCursor handlers = code_handlers(cursor->method->code);
    for (Handler handler; code_next_handler(&handlers, &handler);)
        if (handler.start <= cursor->offset && cursor->offset < handler.end &&
            code_map_has(handler.map, slot))
            return true;
    return false;
}

void stack_visit_references(Thread *thread, void *visitor) {
    void (*visit)(Object **) = visitor;
    FrameCursor cursor;
    cursor.limit = (Slot *)thread->calls;
    move_to(&cursor, thread->ip, thread->frame, thread->calls);
    /* A thread that has yet to run waits at no site, and holds only its argument. */
    if (cursor.record->resume == NULL && cursor.offset == 0)
        return visit(&cursor.frame[0].reference);
    bool is_throwing = vm.is_throwing && thread == vm.thread;
    do {
        if (stack_is_bridge(cursor.record)) {
            vm_parts.machine->visit(cursor.record, cursor.limit != cursor.frame, visit);
        } else if (is_throwing) {
            for (int32_t slot = 0; slot < cursor.method->frame_slots; slot++)
                if (any_handler_needs(&cursor, (uint32_t)slot))
                    visit(&cursor.frame[slot].reference);
            is_throwing = false;
        } else {
            visit_map(&cursor, code_site(cursor.method->code, cursor.offset).map, visit);
        }
    } while (move_out(&cursor));
}
