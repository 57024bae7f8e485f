/* The report of a CPU fault: its cause, the registers and the Java stack. Then the run ends. */
#include "boot/boot.h"
#include "hal/common/cortex/registers.h"
#include "hal/hal.h"
#include "vm/vm.h"
#include <stddef.h>

/* As a JVM that crashes on a desktop. */
enum { EXIT_FAULT = 134 };

static void print(const char *text) {
    for (; *text != '\0'; text++) {
        hal_console_write(HAL_STDERR, (const uint8_t *)text, 1);
    }
}

static void print_hex(uint32_t value) {
    for (int shift = 28; shift >= 0; shift -= 4) {
        uint32_t digit = value >> shift & 15;
        uint8_t character = (uint8_t)(digit < 10 ? '0' + digit : 'a' - 10 + digit);
        hal_console_write(HAL_STDERR, &character, 1);
    }
}

#if __ARM_ARCH >= 7
static void print_cause(void) {
    static const struct {
        uint32_t flags;
        const char *text;
    } causes[] = {
        {CFSR_DACCVIOL, "write to protected memory"},
        {CFSR_PRECISERR | CFSR_IMPRECISERR, "bus error"},
        {CFSR_IACCVIOL | CFSR_IBUSERR | CFSR_INVSTATE, "jump to a bad address"},
        {CFSR_UNDEFINSTR | CFSR_NOCP, "undefined instruction"},
        {CFSR_UNALIGNED, "unaligned access"},
        {0, "hard fault"},
    };

    uint32_t status = SCB_CFSR;
    size_t i = 0;
    while (causes[i].flags != 0 && !(status & causes[i].flags)) {
        i++;
    }
    print(causes[i].text);
    if (status & (CFSR_MMARVALID | CFSR_BFARVALID)) {
        print(" at 0x");
        print_hex(status & CFSR_MMARVALID ? SCB_MMFAR : SCB_BFAR);
    }
}
#else
/* ARMv6-M keeps no record of the cause. */
static void print_cause(void) {
    print("hard fault");
}
#endif

static void print_registers(const FaultRegisters *registers, uint32_t count, const uint8_t *frame) {
    static const char names[][4] = {"r4", "r5", "r6", "r7", "r8",  "r9", "r10", "r11",
                                    "r0", "r1", "r2", "r3", "r12", "lr", "pc",  "psr"};
    for (uint32_t i = 0; i < count; i++) {
        print(i % 4 == 0 ? "\n  " : " ");
        print(names[i]);
        print("=");
        print_hex(((const uint32_t *)registers)[i]);
    }
    print("\n  sp=");
    print_hex((uint32_t)frame);
    print("\n");
}

_Noreturn void boot_report_fault(const FaultRegisters *registers, const uint8_t *frame) {
    /* Walking a damaged Java stack can fault again. */
    static bool reporting;
    if (!reporting) {
        reporting = true;
        bool overflowed = (uint32_t)frame <= (uint32_t)link_stack_start;
        print("\nCPU fault: ");
        if (overflowed) {
            print("C stack overflow");
        } else {
            print_cause();
        }
        uint32_t size = overflowed ? sizeof registers->r4_to_r11 : sizeof *registers;
        print_registers(registers, size / sizeof(uint32_t), frame);
        vm_report_fault(registers->r4_to_r11, overflowed ? 0 : registers->lr, overflowed ? 0 : registers->pc);
    }
    hal_exit(EXIT_FAULT);
}
