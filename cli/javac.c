#include "cli/javac.h"

#include "cli/source_path.h"
#include "linker/classpath/class_reader.h"
#include "linker/classpath/classpath.h"
#include "linker/support/files.h"
#include "linker/support/process.h"
#include "linker/support/report.h"
#include "linker/support/unicode.h"
#include <libgen.h>
#include <stdlib.h>

static bool declares_main(const ClassFile *class) {
    const uint8_t *next = class->methods + 2;
    for (unsigned left = classfile_u2(class->methods); left != 0; left--) {
        Member method;
        next = classfile_member(next, &method);
        Text descriptor = classfile_utf8(class, method.descriptor);
        if (text_equal(classfile_utf8(class, method.name), TEXT("main")) &&
            (text_equal(descriptor, TEXT("([Ljava/lang/String;)V")) || text_equal(descriptor, TEXT("()V"))))
            return true;
    }
    return false;
}

/*
 * How well a class serves as the main class; 0 if not at all. The best declares main, comes from the
 * earliest source, and is named after it. One that only has the name may yet inherit a main method.
 */
static size_t rank(const ClassFile *class, const char *name, const Strings *sources) {
    Text origin = classfile_attribute(class, class->attributes, TEXT("SourceFile"));
    const char *simple_name = strrchr(name, '/') != NULL ? strrchr(name, '/') + 1 : name;
    for (size_t i = 0; origin.bytes != NULL && i < sources->count; i++) {
        Text file = unicode_modified_utf8(basename(string_format("%s", sources->items[i])));
        if (!text_equal(classfile_utf8(class, classfile_u2(origin.bytes)), file))
            continue;
        bool named_after_file = text_equal(text_of_string(string_format("%s.java", simple_name)), file);
        size_t earliness = sources->count - i;
        if (declares_main(class))
            return sources->count + 3 * earliness + (named_after_file ? 2 : strchr(simple_name, '$') == NULL);
        return named_after_file ? earliness : 0;
    }
    return 0;
}

static Text find_main_class(const char *folder, const Strings *sources) {
    ClassPath *classes = classpath_new();
    classpath_add(classes, folder);
    Text best = {0};
    size_t best_rank = 0;
    for (size_t i = 0; i < classpath_count(classes); i++) {
        const ClassPathFile *file = classpath_file(classes, i);
        Text name = classpath_class_name(file);
        ClassFile class;
        if (name.bytes == NULL)
            continue;
        if (!class_reader_parse(&class, classpath_read(classes, file)))
            report_fatal("javac wrote %s in a form that this version cannot read; use JDK 17 to 25",
                         file->name.bytes);
        size_t its_rank = rank(&class, string_of_text(name), sources);
        if (its_rank > best_rank) {
            best = name;
            best_rank = its_rank;
        }
    }
    if (best_rank == 0)
        report_fatal("no class in %s has a main method", process_describe(sources));
    return best;
}

Compiled javac_compile(const Strings *sources, const char *class_path) {
    const char *folder = file_temporary("classes");
    file_make_folders(folder);
    Strings arguments = {0};
    STRINGS_ADD(&arguments, "javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-Xshare:auto",
                "-encoding", "UTF-8", "-proc:none", "-implicit:class", "-d", folder, "-cp",
                string_format("%s:%s", file_installed("barebean-api.jar"), class_path));
    SourcePath source_path = {0};
    for (size_t i = 0; i < sources->count; i++)
        strings_add(&arguments, source_path_add(&source_path, sources->items[i]));
    STRINGS_ADD(&arguments, "-sourcepath", source_path_join(&source_path, false));

    /* In the C locale, the JDK cannot open a file whose path has an accent. */
    setenv("LC_ALL", "C.UTF-8", 1);
    process_require("javac", "default-jdk-headless");
    Buffer messages = {0};
    int status = process_run(&arguments, &messages);

    /* A package tree may be somebody's home, so it is searched only once javac has met a byte-order mark. */
    if (status != 0 && strstr((const char *)messages.bytes, "\\ufeff") != NULL) {
        arguments.items[arguments.count - 1] = source_path_join(&source_path, true);
        messages = (Buffer){0};
        status = process_run(&arguments, &messages);
    }

    /* javac 17 calls a byte that is not UTF-8 an error, and then goes on as if it had not. */
    bool misread = strstr((const char *)messages.bytes, "error: unmappable character") != NULL;
    if (status != 0 || misread) {
        const char *shown = source_path_restore(&source_path, (const char *)messages.bytes);
        report_fatal("compilation failed%s\n%.*s", misread ? "; save the source as UTF-8" : "",
                     (int)strlen(shown) - (*shown != '\0'), shown);
    }
    return (Compiled){folder, find_main_class(folder, sources)};
}
