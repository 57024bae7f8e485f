#include "linker/sealed/user_natives.h"

#include "linker/link/natives.h"
#include "linker/sealed/toolchain.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"

static const char *compile(const char *board, const char *source, const char *header, size_t number) {
    if (!file_exists(source)) {
        report_fatal("cannot find %s, given to --native", source);
    }
    const char *object = file_temporary(string_format("native%zu.o", number));
    Strings command = toolchain_command(board);
    STRINGS_ADD(&command, "-Os", "-Wall", "-fno-strict-aliasing", "-ffunction-sections", "-fdata-sections",
                "-I", file_installed("include"), "-include", header, "-c", "-o", object);
    /* The compiler takes a name that starts with - or @ for something else. */
    STRINGS_ADD(&command, "-x", "c", source[0] == '/' ? source : string_format("./%s", source));
    if (process_run(&command, NULL) != 0) {
        report_fatal("cannot compile %s", source);
    }
    return object;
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

UserNatives user_natives_compile(const SealedRequest *request) {
    UserNatives result = {0};
    if (request->native_sources.count == 0) {
        return result;
    }
    List declared = natives_find(request->program.application);
    const char *header = write_generated("prototypes.h", "barebean.h", &declared, natives_write_header);
    Strings defined = {0};
    for (size_t i = 0; i < request->native_sources.count; i++) {
        strings_add(&result.objects, compile(request->board, request->native_sources.items[i], header, i));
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
    const char *thunks = write_generated("thunks.c", "vm/model/object.h", &bound, natives_write_thunks);
    strings_add(&result.objects, compile(request->board, thunks, header, result.objects.count));
    return result;
}
