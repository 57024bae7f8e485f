#include "cli/application.h"

#include "cli/javac.h"
#include "cli/tls.h"
#include "linker/archive/reader.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include "linker/support/unicode.h"
#include <stdlib.h>

static Text internal_name(const char *class_name) {
    return unicode_modified_utf8(string_replacing(class_name, '.', '/'));
}

/* NULL if neither the command line nor the environment has one. */
static const char *given_class_path(const Options *options) {
    return options->class_path != NULL ? options->class_path : getenv("CLASSPATH");
}

static void add_class_path(Program *program, const Options *options) {
    const char *given = given_class_path(options);
    char *main_class = string_of_text(program->main_class);
    if (given != NULL)
        classpath_add_path(program->application, given);
    else
        classpath_add_working_folder(program->application, strsep(&main_class, "/"));
}

static void open_sources(Program *program, const Options *options) {
    const char *given = given_class_path(options);
    Compiled compiled = javac_compile(&options->sources, given != NULL ? given : ".");
    program->main_class = compiled.main_class;
    classpath_add(program->application, compiled.folder);
    add_class_path(program, options);
}

static void open_jar(Program *program, const Options *options) {
    const char *main_class = classpath_manifest_value(options->jar, "Main-Class");
    if (main_class == NULL)
        report_fatal("%s has no Main-Class in its manifest; name the class, as in '-cp %s com.example.Main'",
                     options->jar, options->jar);
    program->main_class = internal_name(main_class);
    classpath_add(program->application, options->jar);
    if (options->class_path != NULL)
        classpath_add_path(program->application, options->class_path);
    if (classpath_find_class(program->application, program->main_class) == NULL)
        report_fatal("could not find the main class %s, which the manifest of %s names", main_class,
                     options->jar);
}

static void open_class(Program *program, const Options *options) {
    const char *name = options->main_class, *given = given_class_path(options);
    program->main_class = internal_name(name);
    add_class_path(program, options);
    if (classpath_find_class(program->application, program->main_class) != NULL)
        return;
    const char *advice = "";
    if (string_ends_with(name, ".class"))
        advice = "; give the class's name, without .class";
    else if (file_exists(name) && !file_is_folder(name))
        advice = "; a file to run must end in .java or .jar";
    else if (file_exists(string_format("%s.java", name)))
        advice = string_format("; to run the source, give %s.java", name);
    report_fatal("could not find the main class %s on the class path '%s'%s", name,
                 given != NULL ? given : ".", advice);
}

static Program empty_program(const Options *options) {
    Program program = {
        .library = classpath_new(),
        .application = classpath_new(),
        .keep = options->keep,
        .flags = options->launch.flags,
    };
    const char *library = file_installed("classes.jar");
    if (!file_exists(library))
        report_fatal("%s is missing; in a checkout, 'make' builds it", library);
    classpath_add(program.library, library);
    return program;
}

#define NATIVE_WORD "--native="
#define LINKED_WORD "--linked"
#define AOT_WORD "--aot"

/* The options that are lists. A word belongs to the first row that it starts with. */
static const struct {
    const char *prefix;
    size_t offset;
} lists[] = {
    {"--keep=/", offsetof(Options, keep_resources)}, {"--keep=", offsetof(Options, keep)},
    {"--aot=", offsetof(Options, aot.patterns)},     {"--aot-stack=", offsetof(Options, aot.stacks)},
    {"--locales=", offsetof(Options, locales)},      {"--zones=", offsetof(Options, zones)},
};

enum { LIST_COUNT = sizeof lists / sizeof *lists };

Strings application_recorded_options(const Options *options, const char *core) {
    Strings words = {0};
    for (size_t row = 0; row < LIST_COUNT; row++) {
        const Strings *list = (const Strings *)((const char *)options + lists[row].offset);
        for (size_t i = 0; i < list->count; i++)
            strings_add(&words, string_format("%s%s", lists[row].prefix, list->items[i]));
    }
    if (options->linked)
        strings_add(&words, LINKED_WORD);
    if (options->aot.estimates)
        strings_add(&words, AOT_WORD);
    if (options->natives.count != 0)
        strings_add(&words, string_format(NATIVE_WORD "%s", core));
    return words;
}

const char *application_native_core(Text archive) {
    Strings words = archive_reader_options(archive);
    for (size_t i = 0; i < words.count; i++)
        if (string_starts_with(words.items[i], NATIVE_WORD))
            return words.items[i] + strlen(NATIVE_WORD);
    return NULL;
}

/* The file may be anybody's, so its words are not a command line: any but these is passed over. */
static void repeat_options(Options *options, Strings words) {
    for (size_t i = 0; i < words.count; i++) {
        size_t row = 0;
        while (row < LIST_COUNT && !string_starts_with(words.items[i], lists[row].prefix))
            row++;
        if (row < LIST_COUNT)
            strings_add((Strings *)((char *)options + lists[row].offset),
                        words.items[i] + strlen(lists[row].prefix));
    }
    options->linked |= strings_contain(&words, LINKED_WORD);
    options->aot.estimates |= strings_contain(&words, AOT_WORD);
}

Program application_unpack(Text archive, Options *options) {
    Strings words = archive_reader_options(archive);
    repeat_options(options, words);
    options->natives = archive_reader_native_objects(archive);
    Program program = empty_program(options);
    options->launch = archive_reader_unpack(archive, options->image, program.application);
    if (strings_contain(&words, ARCHIVE_OPTION_FITTED_AREA))
        options->launch.method_area_size = 0;
    program.main_class = options->launch.main_class;
    program.flags = options->launch.flags;
    tls_add(&program, &options->authorities);
    return program;
}

Program application_open(const Options *options) {
    if (options->image != NULL)
        report_usage("%s is a built image; give a main class, Java source files or a JAR", options->image);
    Program program = empty_program(options);
    if (options->sources.count != 0)
        open_sources(&program, options);
    else if (options->jar != NULL)
        open_jar(&program, options);
    else
        open_class(&program, options);
    tls_add(&program, &options->authorities);
    return program;
}
