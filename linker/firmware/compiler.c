#include "linker/firmware/compiler.h"

#include "linker/support/process.h"

const char *compiler_tool(const Target *target, const char *name) {
    return string_format("%s%s", target->is_host ? "" : "arm-none-eabi-", name);
}

void compiler_require(const Target *target) {
    process_require(compiler_tool(target, "gcc"), target->is_host ? "gcc-multilib" : "gcc-arm-none-eabi");
}

Strings compiler_machine(const Target *target) {
    Strings flags = {0};
    if (target->is_host) {
        STRINGS_ADD(&flags, "-m32", "-msse2", "-mfpmath=sse", "-fno-pie", "-pthread", "-D_GNU_SOURCE",
                    "-D_FILE_OFFSET_BITS=64");
    } else {
        /* Floats travel in core registers even with an FPU, so that there is one calling convention. */
        STRINGS_ADD(&flags, string_format("-mcpu=%s", target->cpu),
                    target->fpu != NULL ? "-mfloat-abi=softfp" : "-mfloat-abi=soft");
    }
    if (target->fpu != NULL)
        strings_add(&flags, string_format("-mfpu=%s", target->fpu));
    if (target->is_checked)
        STRINGS_ADD(&flags, "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                    "-fno-omit-frame-pointer", "-DBAREBEAN_CHECKED");
    return flags;
}

Strings compiler_command(const Target *target, const char *libc) {
    Strings command = {0}, machine = compiler_machine(target);
    strings_add(&command, compiler_tool(target, "gcc"));
    strings_extend(&command, &machine);
    if (!target->is_host)
        STRINGS_ADD(&command, "-mthumb",
                    strcmp(libc, "newlib") == 0 ? "--specs=nano.specs" : "--specs=picolibc.specs");
    return command;
}

/* Java's integers wrap, and it rounds a product before it adds. The VM reads one word as several types. */
Strings compiler_flags(void) {
    Strings flags = {0};
    STRINGS_ADD(&flags, "-g", "-ffunction-sections", "-fdata-sections", "-ffp-contract=off",
                "-fno-math-errno", "-fno-strict-aliasing", "-fwrapv");
    return flags;
}

/* These are compiled for speed, except on the smallest core. */
static const char *const fast_sources[] = {
    "vm/runtime/interpret/handlers_",
    "vm/runtime/interpret/attempts.c",
    "vm/runtime/interpret/calls.c",
    "vm/runtime/interpret/recover.c",
    "vm/runtime/memory/heap.c",
    "vm/runtime/collector/",
    NULL,
};

Strings compiler_tuning(const Target *target, const char *source) {
    const char *level = target->is_checked ? "-O1" : "-Os";
    for (const char *const *prefix = fast_sources; *prefix != NULL; prefix++)
        if (string_starts_with(source, *prefix) && (target->has_thumb_2 || target->is_host))
            level = "-O2";
    Strings flags = {0};
    strings_add(&flags, level);
    /* Handlers end in tail calls, so registers that they would have to save are theirs to use. */
    if (target->has_thumb_2 && string_starts_with(source, "vm/runtime/interpret/handlers_"))
        STRINGS_ADD(&flags, "-fomit-frame-pointer", "-fcall-used-r9", "-fcall-used-r10", "-fcall-used-r11");
    return flags;
}

Strings compiler_link_command(const Target *target, const char *libc) {
    Strings command = compiler_command(target, libc);
    if (target->is_host)
        STRINGS_ADD(&command, "-no-pie", "-z", "noexecstack");
    else
        STRINGS_ADD(&command, "-nostartfiles", "-Wl,--nmagic");
    /* boot/double_add.c says what is wrong with libgcc's addition in Thumb-2. */
    if (target->has_thumb_2 && !target->has_double_unit)
        strings_add(&command, "-Wl,--wrap=__aeabi_dadd,--wrap=__aeabi_dsub");
    if (!target->has_thumb_2 && !target->is_host)
        strings_add(&command, "-Wl,--wrap=__aeabi_fmul,--wrap=__aeabi_fdiv"); /* boot/float_product.c */
    strings_add(&command, "-Wl,--gc-sections");
    return command;
}
