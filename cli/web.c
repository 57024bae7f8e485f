#include "cli/web.h"

#include "linker/archive/named.h"
#include "linker/link/patterns.h"

static bool names_web(Text contents) {
    static const char *const words[] = {"http:", "https:", "java/net/HttpURLConnection",
                                        "HttpsURLConnection"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (memmem(contents.bytes, contents.length, words[i], strlen(words[i])) != NULL)
            return true;
    return false;
}

static bool any_names_web(const Strings *texts) {
    for (size_t i = 0; i < texts->count; i++)
        if (names_web(text_of_string(texts->items[i])))
            return true;
    return false;
}

bool web_is_meant(const Options *options, const Program *program) {
    if (options->network.is_wanted || options->authorities.count != 0 ||
        any_names_web(&options->launch.arguments) || any_names_web(&options->launch.properties))
        return true;
    for (size_t i = 0; i < program->keep.count; i++)
        if (pattern_matches_class(program->keep.items[i], TEXT("java/net/URL")))
            return true;
    ClassPath *path = program->application;
    const ClassPathFile *main_file = classpath_find_class(path, program->main_class);
    Strings classes = named_classes(program);
    for (size_t i = 0; main_file != NULL && i < classes.count; i++) {
        const ClassPathFile *file = classpath_find_class(path, text_of_string(classes.items[i]));
        if (strcmp(file->origin, main_file->origin) == 0 && names_web(classpath_read(path, file)))
            return true;
    }
    return false;
}
