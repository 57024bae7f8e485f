#include "linker/sealed/user_natives.h"

#include "linker/image/elf.h"
#include "linker/link/natives.h"
#include "linker/sealed/toolchain.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include <libelf.h>

void user_natives_add(UserNatives *natives, const char *source) {
    if (!file_exists(source)) {
        report_fatal("cannot find %s, given to --native", source);
    }
    const char *object = file_temporary(string_format("native%zu.o", natives->objects.count));
    strings_add(&natives->objects, object);
    if (string_ends_with(source, ".o")) {
        file_write(object, elf_read(source).bytes);
        return;
    }
    Strings command = {0};
    strings_extend(&command, &natives->compiler);
    /* The compiler takes a name that starts with - or @ for something else. */
    STRINGS_ADD(&command, "-c", "-o", object, "-x", "c",
                source[0] == '/' ? source : string_format("./%s", source));
    if (process_run(&command, NULL) != 0) {
        report_fatal("cannot compile %s", source);
    }
}

static const char *write_generated(const char *name, const char *include, const List *natives,
                                   void (*write)(Buffer *, const List *)) {
    Buffer text = {0};
    buffer_printf(&text, "#include <%s>\n", include);
    write(&text, natives);
    const char *path = file_temporary(name);
    file_write(path, buffer_text(&text));
    return path;
}

/* Nothing would run them. AddressSanitizer adds its own, which a sealed host program does run. */
static void refuse_constructors(const char *source, const char *object, bool is_sanitized) {
    Elf *elf = elf_read(object).parsed;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section)) != NULL;) {
        uint32_t type = elf32_getshdr(section)->sh_type;
        if (!is_sanitized &&
            (type == SHT_INIT_ARRAY || type == SHT_PREINIT_ARRAY || type == SHT_FINI_ARRAY)) {
            report_fatal(
                "%s has a constructor or destructor, which would never run; make it a native method, "
                "and call that from a static initializer",
                source);
        }
    }
}

UserNatives user_natives_compile_with(const SealedRequest *request, Strings flags) {
    UserNatives result = {0};
    if (request->native_sources.count == 0) {
        return result;
    }
    List declared = natives_find(request->program.application);
    const char *header = write_generated("prototypes.h", "barebean.h", &declared, natives_write_header);
    result.compiler = toolchain_command(request->board);
    bool is_sanitized = strings_contain(&result.compiler, "-DBAREBEAN_CHECKED") && flags.count == 0;
    STRINGS_ADD(&result.compiler, "-Os", "-Wall", "-fno-strict-aliasing", "-ffunction-sections",
                "-fdata-sections", "-I", file_installed("include"), "-include", header);
    strings_extend(&result.compiler, &flags);
    Strings defined = {0};
    for (size_t i = 0; i < request->native_sources.count; i++) {
        user_natives_add(&result, request->native_sources.items[i]);
        refuse_constructors(request->native_sources.items[i], result.objects.items[i], is_sanitized);
        Strings functions = toolchain_functions(request->board, result.objects.items[i]);
        strings_extend(&defined, &functions);
    }
    List bound = {0};
    LIST_EACH(const Native, native, &declared) {
        const char *function = string_format("native_%s", native->name);
        if (strings_contain(&result.functions, function)) {
            report_fatal("two native methods would both be the C function %s; rename one", function);
        }
        if (strings_contain(&defined, function)) {
            strings_add(&result.functions, function);
            list_add(&bound, native);
        }
    }
    for (size_t i = 0; i < defined.count; i++) {
        if (string_starts_with(defined.items[i], "native_") &&
            !strings_contain(&result.functions, defined.items[i])) {
            report_note("warning: the C function %s matches no native method", defined.items[i]);
        }
    }
    user_natives_add(&result, write_generated("thunks.c", "vm/model/object.h", &bound, natives_write_thunks));
    return result;
}

UserNatives user_natives_compile(const SealedRequest *request) {
    return user_natives_compile_with(request, (Strings){0});
}
