#include "linker/archive/candidates.h"

#include "linker/archive/left_out.h"
#include "linker/archive/reader.h"
#include "linker/archive/settings.h"
#include "linker/archive/withheld.h"
#include <fnmatch.h>
#include <stdlib.h>

enum { LARGEST_SHOWN = 3 };

/* The record of files that only happen to lie about takes at most this part of the room. */
enum { BYSTANDERS_SHARE = 64 };

static bool is_kept(const PackRequest *request, const ClassPathFile *file, int fnmatch_flags) {
    const char *name = (const char *)file->name.bytes;
    for (size_t i = 0; i < request->keep_resources.count; i++)
        if (fnmatch(request->keep_resources.items[i], name, fnmatch_flags) == 0)
            return true;
    return strings_contain(&request->keep_resources, name);
}

static bool is_named_resource(const PackRequest *request, const Mentions *mentions,
                              const ClassPathFile *file) {
    if (request->stored.bytes != NULL && classpath_class_name(file).bytes == NULL)
        return true;
    return is_kept(request, file, 0) || mentions_resource(mentions, request->program->application, file);
}

/* This may add files to the class path, from its hidden folders. */
static Mentions collect_mentions(const PackRequest *request) {
    ClassPath *path = request->program->application;
    Mentions mentions = mentions_collect(request->program, request->capacity / SEALED_SPARE_SHARE);
    for (size_t i = 0; i < request->keep_resources.count; i++)
        classpath_add_hidden(path, request->keep_resources.items[i]);
    for (size_t i = 0; i < mentions.paths.count && mentions.reads_resources; i++)
        classpath_add_hidden(path, mentions.paths.items[i]);
    return mentions;
}

/* A resource in another JAR than the main class's is taken for a library's. */
static Strings read_settings(const Survey *survey) {
    ClassPath *path = survey->program.application;
    const ClassPathFile *main = classpath_find_class(path, survey->program.main_class);
    Strings fields = {0};
    strings_extend(&fields, &survey->request->volume_settings);
    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *file = classpath_file(path, i);
        bool is_own = !file->in_jar || (main != NULL && strcmp(file->origin, main->origin) == 0);
        if (is_own && file->size <= SETTINGS_MAX_SIZE && classpath_class_name(file).bytes == NULL &&
            is_named_resource(survey->request, &survey->mentions, file))
            settings_add_fields(&fields, classpath_read(path, file));
    }
    return fields;
}

Survey *candidates_survey(const PackRequest *request, bool is_open) {
    Survey *survey = memory_allocate(sizeof *survey);
    *survey =
        (Survey){.request = request, .mentions = collect_mentions(request), .program = *request->program};
    Program *program = &survey->program;
    ClassPath *path = program->application;
    program->resources = memory_allocate(classpath_count(path) * sizeof(ClassPathFile *));
    for (size_t i = 0; i < classpath_count(path) && is_open; i++)
        if (is_named_resource(request, &survey->mentions, classpath_file(path, i)))
            program->resources[program->resource_count++] = classpath_file(path, i);
    survey->regions =
        regions_select(&(RegionRequest){program, request->settings->properties, request->locales,
                                        request->zones, request->settings->arguments, read_settings(survey)});
    program->region_tables = survey->regions.names;
    return survey;
}

void candidates_add(Candidates *candidates, Candidate candidate) {
    candidate.size = archive_writer_entry_size(candidate.name, candidate.contents.length);
    list_add(&candidates->all, memcpy(memory_allocate(sizeof candidate), &candidate, sizeof candidate));
    candidates->sizes[candidate.need] += candidate.size;
    candidates->counts[candidate.need]++;
}

void candidates_add_table(Candidates *candidates, ArchiveKind kind, Text name, Text contents) {
    candidates_add(candidates,
                   (Candidate){.kind = kind, .name = name, .contents = contents, .need = NEED_NAMED});
}

void candidates_change_need(Candidates *candidates, Candidate *candidate, Need need) {
    candidates->sizes[candidate->need] -= candidate->size;
    candidates->counts[candidate->need]--;
    candidate->need = need;
    candidates->sizes[need] += candidate->size;
    candidates->counts[need]++;
}

/* Says so if the file will be missed. Whoever names a folder does not mean the hidden files in it. */
static bool withhold(Survey *survey, const Candidate *candidate, bool may_read) {
    const ClassPathFile *file = candidate->file;
    bool is_code = candidate->kind == ARCHIVE_CLASS && mentions_class(&survey->mentions, candidate->name);
    const char *reason = is_code ? NULL : withheld_by_name(survey->request, file);
    if (reason == NULL && may_read)
        reason = withheld_by_contents(survey->request, file);
    if (reason == NULL)
        return false;
    void **reported = map_place(&survey->reported, text_of_string(file->disk_path));
    if (*reported == NULL && candidate->need == NEED_NAMED &&
        (!file->hidden || mentions_literally(&survey->mentions, file) ||
         is_kept(survey->request, file, FNM_PATHNAME | FNM_PERIOD))) {
        withheld_report(file->disk_path, (const char *)file->name.bytes, reason);
        *reported = survey;
    }
    return true;
}

/* Files past the room are not read here. Should they get room after all, candidates_write judges them. */
static void propose(Candidates *candidates, const ClassPathFile *file, ArchiveKind kind, Need need) {
    Survey *survey = candidates->survey;
    Text name = kind == ARCHIVE_RESOURCE ? file->name : classpath_class_name(file);
    Candidate candidate = {
        .file = file, .kind = kind, .name = name, .contents.length = file->size, .need = need};
    if (!withhold(survey, &candidate, candidates->sizes[need] + file->size <= survey->request->capacity))
        candidates_add(candidates, candidate);
}

/* Sources and this command's own outputs lie beside class files without being resources. */
static bool has_resource_extension(const ClassPathFile *file) {
    static const char *const others[] = {".java", ".elf", ".bin",  ".hex",   ".uf2",
                                         ".bba",  ".vcd", ".pcap", ".folded"};
    const char *name = (const char *)file->name.bytes;
    for (size_t i = 0; i < sizeof others / sizeof *others && !file->in_jar; i++)
        if (string_ends_with(name, others[i]))
            return false;
    return !string_ends_with(name, ".class");
}

static bool may_be_resource(const ClassPathFile *file) {
    return !file->incidental && has_resource_extension(file);
}

/* Whether a computed name may ask for a file that is packed only if named. A .bin is often data. */
static bool is_bystander(const ClassPathFile *file) {
    return has_resource_extension(file) || string_ends_with((const char *)file->name.bytes, ".bin");
}

/* The working folder's classes belong to the program if they lie where its main class does. */
static bool may_be_class(const Program *program, const ClassPathFile *file) {
    if (!file->incidental)
        return true;
    const ClassPathFile *main = classpath_find_class(program->application, program->main_class);
    size_t folder = strcspn((const char *)file->name.bytes, "/");
    return main->incidental &&
           (folder == file->name.length ||
            text_starts_with(main->name, text_slice(file->name, 0, (uint32_t)folder + 1)));
}

void candidates_add_class_path(Candidates *candidates) {
    const Survey *survey = candidates->survey;
    ClassPath *path = survey->program.application;
    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *file = classpath_file(path, i);
        Text class_name = classpath_class_name(file);
        ArchiveKind kind = class_name.bytes != NULL ? ARCHIVE_CLASS : ARCHIVE_RESOURCE;
        if (kind == ARCHIVE_RESOURCE && string_ends_with((const char *)file->name.bytes, ".class"))
            continue;
        if ((kind == ARCHIVE_CLASS && mentions_class(&survey->mentions, class_name)) ||
            is_named_resource(survey->request, &survey->mentions, file))
            propose(candidates, file, kind, NEED_NAMED);
        else if (kind == ARCHIVE_CLASS ? may_be_class(&survey->program, file) : may_be_resource(file))
            propose(candidates, file, kind, kind == ARCHIVE_CLASS ? NEED_SPARE_CLASS : NEED_SPARE_RESOURCE);
    }
}

void candidates_add_resources(Candidates *candidates, bool defines_classes, bool with_meta_inf) {
    const Survey *survey = candidates->survey;
    ClassPath *path = survey->program.application;
    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *file = classpath_file(path, i);
        bool is_data =
            may_be_resource(file) && (with_meta_inf || !text_starts_with(file->name, TEXT("META-INF/")));
        bool is_plug_in = defines_classes && classpath_class_name(file).bytes != NULL &&
                          may_be_class(&survey->program, file);
        if (is_named_resource(survey->request, &survey->mentions, file))
            propose(candidates, file, ARCHIVE_RESOURCE, NEED_NAMED);
        else if (survey->mentions.reads_resources && (is_data || is_plug_in))
            propose(candidates, file, ARCHIVE_RESOURCE, NEED_SPARE_RESOURCE);
    }
}

void candidates_add_classes(Candidates *candidates, Link *link) {
    const Survey *survey = candidates->survey;
    ClassPath *path = survey->program.application;
    bool finds_classes = link_finds_classes(link);
    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *file = classpath_file(path, i);
        Text name = classpath_class_name(file);
        if (name.bytes != NULL && mentions_class(&survey->mentions, name))
            propose(candidates, file, ARCHIVE_CLASS, NEED_NAMED);
        else if (name.bytes != NULL &&
                 (link_reaches_class(link, name) || (finds_classes && may_be_class(&survey->program, file))))
            propose(candidates, file, ARCHIVE_CLASS, NEED_SPARE_CLASS);
    }
}

static bool any_names_class_file(const Strings *names) {
    for (size_t i = 0; i < names->count; i++)
        if (string_ends_with(names->items[i], ".class"))
            return true;
    return false;
}

void candidates_watch(Candidates *candidates, bool finds_classes) {
    const PackRequest *request = candidates->survey->request;
    const Program *program = request->program;
    const Mentions *mentions = &candidates->survey->mentions;
    bool wants_classes =
        finds_classes || (mentions->reads_resources && (any_names_class_file(&mentions->paths) ||
                                                        any_names_class_file(&mentions->patterns)));
    Strings bystanders = {0};
    size_t most = request->capacity / BYSTANDERS_SHARE / sizeof(ArchiveWord);
    for (size_t i = 0; i < classpath_count(program->application); i++) {
        const ClassPathFile *file = classpath_file(program->application, i);
        const char *name = (const char *)file->name.bytes;
        if (classpath_class_name(file).bytes != NULL) {
            if (wants_classes && may_be_class(program, file))
                strings_add(&candidates->watched, name);
        } else if (mentions->reads_resources) {
            if (may_be_resource(file) || is_named_resource(request, mentions, file))
                strings_add(&candidates->watched, name);
            else if (request->records_bystanders && is_bystander(file))
                strings_add(&bystanders, name);
        }
    }
    for (size_t i = 0; i < bystanders.count && bystanders.count <= most; i++)
        strings_add(&candidates->watched, bystanders.items[i]);
}

static LeftOut start_record(const Candidates *candidates) {
    Text stored = candidates->survey->request->stored;
    return (LeftOut){.paths = candidates->watched,
                     .earlier = stored.bytes != NULL ? archive_reader_left_out(stored) : TEXT("")};
}

/* The record is at its largest when only named files are packed. */
size_t candidates_named_size(const Candidates *candidates) {
    LeftOut record = start_record(candidates);
    bool has_jar = false;
    LIST_EACH(const Candidate, each, &candidates->all) {
        has_jar |= each->file != NULL && each->file->in_jar;
        if (each->need == NEED_NAMED && each->file != NULL)
            left_out_note_packed(&record, each->file->name);
    }
    return candidates->sizes[NEED_NAMED] + left_out_size(&record) +
           (has_jar ? archive_writer_entry_size(TEXT(ARCHIVE_JAR_MARK), 0) : 0);
}

static int compare_sizes(const void *left_pointer, const void *right_pointer) {
    const Candidate *left = *(void *const *)left_pointer, *right = *(void *const *)right_pointer;
    return (left->size < right->size) - (left->size > right->size);
}

const char *candidates_largest(const Candidates *candidates) {
    List named = {0};
    LIST_EACH(const Candidate, each, &candidates->all) {
        if (each->need == NEED_NAMED)
            list_add(&named, each);
    }
    if (named.count == 0)
        return NULL;
    qsort(named.items, named.count, sizeof *named.items, compare_sizes);
    Buffer largest = {0};
    for (size_t i = 0; i < LARGEST_SHOWN && i < named.count; i++) {
        const Candidate *each = named.items[i];
        buffer_printf(&largest, "%s%s%s (%u)", i == 0 ? "" : ", ", string_of_text(each->name),
                      each->kind == ARCHIVE_CLASS ? ".class" : "", each->contents.length);
    }
    return (const char *)largest.bytes;
}

bool candidates_write_one(Survey *survey, const Candidate *candidate, ArchiveWriter *writer) {
    const ClassPathFile *file = candidate->file;
    if (file != NULL && withhold(survey, candidate, true))
        return false;
    (file != NULL && file->in_jar ? archive_writer_add_from_jar : archive_writer_add)(
        writer, candidate->kind, candidate->name,
        file != NULL ? classpath_read(survey->program.application, file) : candidate->contents);
    return true;
}

Map candidates_write(const Candidates *candidates, bool spare_classes, bool spare_resources,
                     ArchiveWriter *writer) {
    bool taken[NEED_COUNT] = {
        [NEED_SPARE_CLASS] = spare_classes, [NEED_SPARE_RESOURCE] = spare_resources, [NEED_NAMED] = true};
    LeftOut record = start_record(candidates);
    LIST_EACH(const Candidate, each, &candidates->all) {
        if (taken[each->need] && candidates_write_one(candidates->survey, each, writer) && each->file != NULL)
            left_out_note_packed(&record, each->file->name);
    }
    left_out_write(&record, writer);
    return record.packed;
}
