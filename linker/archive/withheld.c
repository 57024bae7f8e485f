#include "linker/archive/withheld.h"

#include "linker/archive/private_keys.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"

#define CLASS_MAGIC "\xCA\xFE\xBA\xBE"

static bool is_exempt(const PackRequest *request, const ClassPathFile *file) {
    return file->disk_path == NULL ||
           strings_contain(&request->keep_resources, (const char *)file->name.bytes);
}

const char *withheld_by_name(const PackRequest *request, const ClassPathFile *file) {
    if (is_exempt(request, file))
        return NULL;
    for (size_t i = 0; i < request->option_files.count; i += 2)
        if (file_is_same(file->disk_path, request->option_files.items[i + 1]))
            return string_format("was given to %s", request->option_files.items[i]);
    return file->hidden ? "is hidden" : NULL;
}

/* A key among a class's constants is part of the program. */
const char *withheld_by_contents(const PackRequest *request, const ClassPathFile *file) {
    if (is_exempt(request, file))
        return NULL;
    Text contents = classpath_read(request->program->application, file);
    bool is_key = !text_starts_with(contents, TEXT(CLASS_MAGIC)) && private_key_is_in(contents);
    return is_key ? "holds a private key or a key store" : NULL;
}

void withheld_report(const ClassPathFile *file, const char *reason) {
    Strings option = {0};
    STRINGS_ADD(&option, "--keep", string_format("/%s", file->name.bytes));
    report_note("left out %s, which %s; %s packs it", file->disk_path, reason, process_describe(&option));
}
