#include "linker/sealed/linked_natives.h"

#include "linker/image/elf.h"
#include "linker/sealed/user_natives.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include "vm/model/code/code.h"
#include "vm/model/native_table.h"
#include <libelf.h>

/* user_code.h tells where the names that start with firmware_ come from. */
static const char table_calls[] =
    "extern const BarebeanTable firmware_barebean_table;\n"
    "#define CALL(Result, name, parameters, arguments) \\\n"
    "    Result name parameters { return firmware_barebean_table.name arguments; }\n"
    "BAREBEAN_FUNCTIONS(CALL)\n";

/* What boot/ gives a sealed image: its own arithmetic, and the block of thread-local variables. */
static const char cortex_support[] = "#define WRAP(Real, name) \\\n"
                                     "    __attribute__((long_call)) Real firmware_##name(Real, Real); \\\n"
                                     "    Real name(Real a, Real b) { return firmware_##name(a, b); }\n"
                                     "WRAP(double, __wrap___aeabi_dadd) WRAP(double, __wrap___aeabi_dsub)\n"
                                     "WRAP(float, __wrap___aeabi_fmul) WRAP(float, __wrap___aeabi_fdiv)\n"
                                     "__attribute__((naked)) void __aeabi_read_tp(void) {\n"
                                     "    __asm__(\"ldr r0, =link_thread_pointer; bx lr; .pool\");\n"
                                     "}\n";

/* A trial link shows which functions come from shared libraries. Each gets a stub that looks it up once. */
static void write_host_support(Buffer *glue, const UserNatives *natives) {
    const char *path = file_temporary("native.elf");
    Strings command = {0};
    strings_extend(&command, &natives->compiler);
    strings_extend(&command, &natives->objects);
    STRINGS_ADD(&command, "-nostartfiles", "-lm", "-Wl,--no-gc-sections,--noinhibit-exec,--entry=0", "-o",
                path);
    process_run(&command, &(Buffer){0});
    Elf *elf = elf_read(path).parsed;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section)) != NULL;) {
        const Elf32_Shdr *header = elf32_getshdr(section);
        for (size_t i = 0; header->sh_type == SHT_DYNSYM && i < header->sh_size / sizeof(Elf32_Sym); i++) {
            const Elf32_Sym *symbol = (const Elf32_Sym *)elf_getdata(section, NULL)->d_buf + i;
            const char *name = elf_strptr(elf, header->sh_link, symbol->st_name);
            if (symbol->st_shndx == SHN_UNDEF && ELF32_ST_TYPE(symbol->st_info) == STT_FUNC) {
                buffer_printf(
                    glue,
                    "__asm__(\".data; 1: .long 2f; 3: .asciz \\\"%s\\\"; .text; .global %s; %s: jmp *1b;"
                    "2: sub $8, %%esp; push $3b; mov $firmware_host_find_function, %%eax; call *%%eax;"
                    "add $12, %%esp; mov %%eax, 1b; jmp *%%eax\");\n",
                    name, name, name);
            }
        }
    }
}

Strings linked_natives_add(LinkRequest *request, const char *board, const Program *program,
                           const Strings *sources) {
    if (sources->count == 0) {
        return (Strings){0};
    }
    if (code_u32(elf_bytes_at(&request->base->elf, base_require(request->base, "barebean_table")).bytes) <
        NATIVE_TABLE_VERSION) {
        report_fatal("%s has an older barebean.h; build the firmware again", request->base->elf.path);
    }
    bool is_host = request->target->is_host;
    Strings flags = {0};
    if (is_host) {
        /* The process's thread-local storage is laid out already, and only one thread runs natives. */
        STRINGS_ADD(&flags, "-fno-sanitize=all", "-D_Thread_local=", "-D__thread=");
    }
    UserNatives natives = user_natives_compile_with(
        &(SealedRequest){.program = *program, .board = board, .native_sources = *sources}, flags);
    Buffer glue = {0};
    buffer_printf(&glue, "%s%s", table_calls, is_host ? "" : cortex_support);
    if (is_host) {
        write_host_support(&glue, &natives);
    }
    const char *path = file_temporary("glue.c");
    file_write(path, buffer_text(&glue));
    user_natives_add(&natives, path);

    request->user_functions = natives.functions;
    request->user_link = natives.compiler;
    strings_extend(&request->user_link, &natives.objects);
    is_host ? STRINGS_ADD(&request->user_link, "-nostdlib", "-static", "-lgcc")
            : strings_add(&request->user_link, "-lm");
    Strings own = {0};
    for (size_t i = 0; i < sources->count; i++) {
        strings_add(&own, natives.objects.items[i]);
    }
    return own;
}
