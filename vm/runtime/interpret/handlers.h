/*
 * What the handler files share: the registers, and the ways to reach operands and to go on.
 *
 * On Thumb-2 the registers are the machine's, and each handler ends by jumping to the next. On the host,
 * handlers return to a loop. Thumb-1 has all of this in assembly.
 */
#pragma once

#include "hal/hal.h"
#include "vm/runtime/interpret/interpreter.h"

#if IS_THREADED

register const uint8_t *pinned_ip __asm__("r4");
register Slot *pinned_frame __asm__("r5");
register InstructionHandler *const *pinned_handlers __asm__("r6");
register CallRecord *pinned_calls __asm__("r7");
register Vm *pinned_vm __asm__("r8");
#define IP pinned_ip
#define FRAME pinned_frame
#define CALLS pinned_calls
#define STATE pinned_vm

#define DISPATCH() return pinned_handlers[*IP]()

/* The compiler does not find the load with write-back, or the multiple transfers, by itself. */
#define NEXT() \
    do { \
        uint32_t opcode; \
        __asm__ volatile("ldrb %0, [%1, %2]!" : "=r"(opcode), "+r"(IP) : "i"(LENGTH)); \
        return pinned_handlers[opcode](); \
    } while (0)

static inline void push_call(const Method *method) {
    register const Method *callee __asm__("r0") = method;
    __asm__ volatile("stmdb %0!, {%1, %2, %3}" : "+r"(CALLS) : "r"(callee), "r"(IP), "r"(FRAME) : "memory");
}

#else

#define IP vm.ip
#define FRAME vm.frame
#define CALLS vm.calls
#define STATE (&vm)
#define DISPATCH() return

#define NEXT() \
    do { \
        IP += LENGTH; \
        return; \
    } while (0)

static inline void push_call(const Method *method) {
    *--CALLS = (CallRecord){(uintptr_t)method, IP, FRAME};
}

#endif

static inline void store_registers(void) {
    STATE->ip = IP;
    STATE->frame = FRAME;
    STATE->calls = CALLS;
}

/*
 * The body is a function of its own only so that it can have `layout`, whose type tells the macros below
 * which instruction they are in. Nothing reads its value.
 */
#define HANDLER(name) \
    static inline __attribute__((always_inline)) void handle_##name(LAYOUT_OF(name)); \
    void interpret_##name(void) { \
        return handle_##name(NULL); \
    } \
    static inline void handle_##name(LAYOUT_OF(name))

/* A function that carries on for a handler begins with this declaration. */
#define LAYOUT_OF(name) __attribute__((unused)) const Layout_##name *layout

#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* The present instruction's length, and its operands by their names in vm/model/code/instructions.h. */
#define LENGTH ((uint32_t)sizeof *layout)
#define AT(name) offsetof(__typeof__(*layout), name)
#define UNSIGNED(name) LAYOUT_READ(IP, __typeof__(*layout), name)
#define SIGNED(name) \
    (sizeof layout->name == 1   ? (int8_t)UNSIGNED(name) \
     : sizeof layout->name == 2 ? (int16_t)UNSIGNED(name) \
                                : (int32_t)UNSIGNED(name))
#define POINTER(name) interpreter_pointer(IP + AT(name))
#define SLOT(name) (FRAME[UNSIGNED(name)])
#define INT(name) SLOT(name).integer
#define BITS(name) SLOT(name).bits
#define FLOAT(name) SLOT(name).real
#define OBJECT(name) SLOT(name).reference
#define LONG(name) (*(JavaLong *)&SLOT(name))
#define DOUBLE(name) (*(JavaDouble *)&SLOT(name))

/* Ways out of a handler, which are all tail calls: `return interpret_slowly(...)`. */
void interpret_slowly(Attempt *attempt);
void interpret_fault(Attempt *fault);
void interpret_null_fault(void);

/* For a raised signal. In the second, IP is at a method's start or a loop's top. */
void interpret_poll(void);
void interpret_poll_or_watch(void);

/* The slow halves of calls. */
void interpret_call_slowly(void);
void interpret_search_slowly(void);
void interpret_call_signalled(const Method *method, Slot *callee_frame, uint32_t length);
void interpret_native_interrupted(Slot first, Slot second, uint32_t length, Attempt *attempt);

/* Goes on from IP, wherever the last instruction was. */
void interpret_afresh(void);

/* Goes on in compiled code if vm.watch has any for this place. */
void interpret_watch(void);

/* Recovers from what is pending, and goes on from the registers in `vm`. */
void interpret_resume(Attempt *attempt);

static inline void interpret_jump(int32_t distance) {
    IP += distance;
    if (UNLIKELY(STATE->signals != 0) && distance <= 0)
        return interpret_poll_or_watch();
    DISPATCH();
}
