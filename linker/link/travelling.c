/* Finds what an open image must carry: the classes that its application needs and its firmware lacks. */
#include "linker/link/annex.h"
#include "linker/link/details.h"
#include "linker/link/library.h"
#include "linker/link/loadable.h"
#include "linker/link/omissions.h"
#include "linker/link/program.h"
#include "linker/link/reach.h"
#include "linker/link/reflection.h"
#include "linker/link/slim.h"
#include "linker/link/source.h"
#include "linker/support/files.h"
#include "linker/support/report.h"
#include "vm/front/load/annex.h"
#include "vm/runtime/natives/unicode.h"
#include "vm/runtime/natives/unicode_tables.h"
#include <libgen.h>

/* More classes than that would not fit beside firmware that had no room for the library. */
enum { MAX_LIST_SIZE = 1 << 20, MAX_SPARE_CLASSES_SIZE = 256 << 10 };

static Map read_resident(const char *path) {
    char *rest = string_of_text(file_read(path, MAX_LIST_SIZE));
    if (!string_starts_with(rest, RESIDENT_LIST_HEADER)) {
        report_fatal(
            "%s is not a list of resident classes that this version can read; build the firmware again",
            path);
    }
    rest += strlen(RESIDENT_LIST_HEADER);
    Map resident = {0};
    for (char *name; (name = strsep(&rest, "\n")) != NULL && *name != '\0';) {
        *map_place(&resident, text_of_string(name)) = name;
    }
    return resident;
}

static bool has_all(const Map *resident, ClassPath *library) {
    for (size_t i = 0; i < classpath_count(library); i++) {
        Text name = classpath_class_name(classpath_file(library, i));
        if (name.bytes != NULL && map_find(resident, name) == NULL) {
            return false;
        }
    }
    return true;
}

/* The chip resolves calls that a sealed image would have inlined or made direct. */
static void mark_needed(void) {
    LIST_EACH(MethodItem, method, reach_methods()) {
        method->needed = method->may_run = true;
        LIST_EACH(MethodItem, callee, &method->resolved) {
            callee->needed = callee->may_run = true;
        }
    }
    /* One without code takes little room, and keeps the list of an interface's methods whole. */
    LIST_EACH(Item, item, &all_items) {
        MethodItem *method = (MethodItem *)item;
        if (item->kind == ITEM_METHOD && method->listed && (method->method->access & ACCESS_ABSTRACT)) {
            method->needed = method->may_run = true;
        }
    }
}

/* Loading on the chip can throw errors, and so run handlers, that a sealed image never would. */
static void mark_possible(void) {
    for (KnownClass known = 0; known < KNOWN_CLASS_COUNT; known++) {
        reach_known(known, NULL);
    }
    reach_method(method_item(known_methods[KNOWN_INITIALIZE]), NULL);
    reach_follow();
    for (KnownMethod known = 0; known < KNOWN_METHOD_COUNT; known++) {
        method_item(known_methods[known])->may_run = true;
    }
    LIST_EACH(MethodItem, method, reach_methods()) {
        method->may_run = true;
        LIST_EACH(MethodItem, callee, &method->resolved) {
            callee->may_run = true;
        }
    }
}

/* Marks the methods of a resident class that must travel. False if there are none. */
static bool mark_annexed(ClassItem *class, const Map *resident) {
    for (MethodItem *method = class->methods; method < class->methods + class->class->method_count;
         method++) {
        method->annexed = method->needed && map_find(resident, text_of_string(annex_line(method))) != NULL;
    }
    return annex_exists(class);
}

static size_t size_of_classes(ClassPath *path) {
    size_t size = 0;
    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *file = classpath_file(path, i);
        size += classpath_class_name(file).bytes != NULL && !file->incidental ? file->size : 0;
    }
    return size;
}

#define TABLE(native, table) \
    { \
        TEXT(native), { \
            UNICODE_TABLE_NAME(table), { \
                (const uint8_t *)(table), sizeof(table) \
            } \
        } \
    }

enum { TABLE_COUNT = 4 };

/* The tables of the natives that the program reaches. Returns how many there are. */
static size_t add_tables(TravellingClass *out) {
    const struct {
        Text native;
        TravellingClass table;
    } tables[TABLE_COUNT] = {TABLE("category", category_runs), TABLE("has", property_ranges),
                             TABLE("numericValue", numeric_ranges), TABLE("numericValue", numeric_values)};

    size_t count = 0;
    LIST_EACH(MethodItem, method, reach_methods()) {
        for (size_t i = 0; i < TABLE_COUNT; i++) {
            if (text_equal(class_name(method->owner->class), TEXT("java/lang/Unicode")) &&
                text_equal(method_name(method->method), tables[i].native)) {
                out[count++] = tables[i].table;
            }
        }
    }
    return count;
}

/* The list of the firmware that the functions below speak of. */
static const Map *firmware;

/* The names of the library's classes that the chip may load. */
static Map loadable;

static void mark_resident(ClassItem *class, const Map *resident, bool whole) {
    for (MethodItem *method = class->methods; method < class->methods + class->class->method_count;
         method++) {
        if (map_find(resident, text_of_string(annex_line(method))) == NULL) {
            method->needed = whole || method->may_run;
        }
    }
    for (uint32_t i = 0; i < class->class->field_count; i++) {
        class->fields[i].needed = true;
    }
}

static void find_loadable(const Map *resident) {
    LIST_EACH(ClassItem, class, &all_classes) {
        if (map_find(resident, class_name(class->class)) != NULL) {
            mark_resident(class, resident, false);
        }
    }
    loadable = loadable_classes(resident);
}

static bool is_in_firmware(const ClassItem *class) {
    return map_find(firmware, class_name(class->class)) != NULL;
}

static bool has_class(Text name) {
    return map_find(firmware, name) != NULL || map_find(&loadable, name) != NULL;
}

static bool is_needed(const MethodItem *method) {
    return method->needed;
}

/* Reflection does not look into an annex. */
static bool has_method(const MethodItem *method) {
    return is_in_firmware(method->owner) ? map_find(firmware, text_of_string(annex_line(method))) == NULL
                                         : method->needed;
}

static bool has_field(const FieldItem *field) {
    return is_in_firmware(field->owner) || slim_keeps_field(field);
}

enum { RECORD_COUNT = 2 };

/* What tells reflection the rest about the library. Returns how many entries there are. */
static size_t add_records(TravellingClass *out, const Map *resident, bool is_tailored) {
    firmware = resident;
    const Holdings holdings = {has_class, is_tailored ? is_needed : has_method, has_field};
    const TravellingClass records[RECORD_COUNT] = {{OMITTED_LIBRARY_ENTRY, omissions_of_library(&holdings)},
                                                   {CARRIED_DETAILS_ENTRY, details_carried()}};
    size_t count = 0;
    for (size_t i = 0; i < RECORD_COUNT; i++) {
        if (records[i].contents.length > 0) {
            out[count++] = records[i];
        }
    }
    return count;
}

/* Only the first call does anything, since the loader's state is global. */
static void analyse(const Program *program) {
    static Program whole;
    if (whole.application != NULL) {
        return;
    }
    whole = *program;
    whole.application =
        classpath_unbundled(program->application, program->resources, program->resource_count);
    RomPlan plan = program_reach(&whole);
    /* A name that is computed at run time may be that of any class in the archive. */
    if (plan.finds_classes && size_of_classes(whole.application) <= MAX_SPARE_CLASSES_SIZE) {
        program_keep_application(&plan);
    }
    mark_possible();
    program_seal(&plan);
    mark_needed();
}

bool prelink_finds_classes(const Program *program) {
    analyse(program);
    return reflection_class_finder() != NULL;
}

bool prelink_reaches_class(const Program *program, Text name) {
    analyse(program);
    return loader_find(&loader_application, name) != NULL;
}

size_t prelink_travelling_classes(const Program *program, const char *resident_list, bool with_tables,
                                  TravellingClass **classes) {
    Map resident = read_resident(resident_list);
    if (has_all(&resident, program->library)) {
        return 0;
    }
    analyse(program);
    find_loadable(&resident);
    *classes = memory_allocate((classpath_count(program->library) + TABLE_COUNT + RECORD_COUNT) *
                               sizeof(TravellingClass));
    size_t count = with_tables ? add_tables(*classes) : 0;
    count += add_records(*classes + count, &resident, false);
    for (size_t i = 0; i < classpath_count(program->library); i++) {
        const ClassPathFile *file = classpath_file(program->library, i);
        Text name = classpath_class_name(file);
        ClassItem *class = name.bytes == NULL ? NULL : map_find(&loadable, name);
        bool is_resident = class != NULL && map_find(&resident, name) != NULL;
        if (class == NULL || (is_resident && !mark_annexed(class, &resident))) {
            continue;
        }
        if (is_resident) {
            name = text_of_string(string_format("%s" ANNEX_SUFFIX, string_of_text(name)));
        }
        Text original = classpath_read(program->library, file);
        (*classes)[count++] = (TravellingClass){name, slim_class_file(class, original, name)};
    }
    return count;
}

void prelink_write_needed_library(const Program *program, const char *resident_list, bool whole_core,
                                  const char *folder) {
    Map resident = read_resident(resident_list);
    analyse(program);
    find_loadable(&resident);
    for (size_t i = 0; i < classpath_count(program->library); i++) {
        Text name = classpath_class_name(classpath_file(program->library, i));
        if (name.bytes != NULL && map_find(&resident, name) != NULL) {
            mark_resident(source_library_class(string_of_text(name)), &resident, whole_core);
        }
    }
    for (size_t i = 0; i < classpath_count(program->library); i++) {
        const ClassPathFile *file = classpath_file(program->library, i);
        Text name = classpath_class_name(file);
        const Class *class = name.bytes == NULL ? NULL : loader_find(&loader_bootstrap, name);
        if (class != NULL && (map_find(&resident, name) != NULL || map_find(&loadable, name) != NULL)) {
            /* With no line to look up, the name of a source file adds little to that of its class. */
            ((Class *)class)->source = whole_core ? class->source : 0;
            const char *path = string_format("%s/%s", folder, file->name.bytes);
            file_make_folders(dirname(string_format("%s", path)));
            file_write(path,
                       slim_class_file(class_item(class), classpath_read(program->library, file), name));
        }
    }
    TravellingClass records[RECORD_COUNT];
    for (size_t i = add_records(records, &resident, true); i-- > 0;) {
        file_write(string_format("%s/%s", folder, string_of_text(records[i].name)), records[i].contents);
    }
}
