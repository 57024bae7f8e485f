#include "linker/archive/pack.h"

#include "linker/archive/left_out.h"
#include "linker/archive/mentions.h"
#include "linker/archive/reader.h"
#include "linker/archive/withheld.h"
#include "linker/link/details.h"
#include "linker/link/unicode_tables.h"
#include "linker/support/report.h"
#include <fnmatch.h>
#include <stdlib.h>

/* A sealed image gives at most this part of the flash to resources that nothing names. */
enum { SEALED_SPARE_SHARE = 8, LARGEST_SHOWN = 3 };

/* The record of files that only happen to lie about takes at most this part of the room. */
enum { BYSTANDERS_SHARE = 64 };

typedef enum {
    NEED_NONE,
    NEED_SPARE_CLASS,    /* Nothing names it, but a name that is computed at run time may. */
    NEED_SPARE_RESOURCE, /* Likewise. */
    NEED_NAMED,
    NEED_COUNT,
} Need;

typedef struct {
    const ClassPathFile *file; /* Of the application; NULL for a table of the library's. */
    ArchiveKind kind;
    Text name;
    Text contents; /* A file's has only its length, since most are never read. */
    Need need;
    size_t size;
} Candidate;

typedef struct {
    const PackRequest *request;
    const Mentions *mentions;
    ArchiveSettings settings;
    Link *link; /* NULL until something has needed it. */
    Candidate *candidates;
    size_t count;
    size_t sizes[NEED_COUNT];
    size_t counts[NEED_COUNT];
    Strings watched; /* The paths of the files that must not pass for absent if they are left out. */
} Packing;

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

static bool has_jar(ClassPath *path) {
    for (size_t i = 0; i < classpath_count(path); i++)
        if (classpath_file(path, i)->in_jar)
            return true;
    return false;
}

static void add_candidate(Packing *packing, Candidate candidate) {
    candidate.size = archive_writer_entry_size(candidate.name, candidate.contents.length);
    packing->candidates[packing->count++] = candidate;
    packing->sizes[candidate.need] += candidate.size;
    packing->counts[candidate.need]++;
}

/* A stored archive does not record --locales and --zones, so the tables that it has go with it. */
static Regions select_regions(const PackRequest *request, const Program *program) {
    Regions stored = request->stored.bytes != NULL ? archive_reader_regions(request->stored) : (Regions){0};
    if (stored.names.count != 0)
        return stored;
    return regions_select(
        &(RegionRequest){program, request->settings->properties, request->locales, request->zones});
}

static Packing start_packing(const PackRequest *request, const Mentions *mentions, const Regions *regions,
                             Link *link) {
    List tables = link != NULL && request->tables_travel ? unicode_tables_needed(link) : (List){0};
    ClassPath *path = request->program->application;
    size_t most = classpath_count(path) + regions->names.count + tables.count;
    Packing packing = {.request = request,
                       .mentions = mentions,
                       .settings = *request->settings,
                       .link = link,
                       .candidates = memory_allocate(most * sizeof(Candidate))};
    PlacedModule module = link != NULL ? link_place(link) : (PlacedModule){0};
    packing.settings.module = (ArchiveModule){module.bytes, module.pointers, module.pointer_count};
    if (module.bytes.length != 0) {
        packing.settings.firmware_id = base_require(request->link.base, "link_firmware_id");
        packing.settings.address = base_require(request->link.base, "link_archive_start");
    }
    packing.sizes[NEED_NAMED] = archive_writer_finish(&(ArchiveWriter){0}, &packing.settings).length +
                                request->settings->signature_size +
                                (has_jar(path) ? archive_writer_entry_size(TEXT(ARCHIVE_JAR_MARK), 0) : 0);
    for (size_t i = 0; i < regions->names.count; i++)
        add_candidate(&packing, (Candidate){.kind = ARCHIVE_RESOURCE,
                                            .name = text_of_string(regions->names.items[i]),
                                            .contents = regions->contents[i],
                                            .need = NEED_NAMED});
    LIST_EACH(const UnicodeTable, table, &tables)
    add_candidate(&packing, (Candidate){.kind = ARCHIVE_LIBRARY_CLASS,
                                        .name = table->name,
                                        .contents = table->contents,
                                        .need = NEED_NAMED});
    return packing;
}

static void change_need(Packing *packing, Candidate *candidate, Need need) {
    packing->sizes[candidate->need] -= candidate->size;
    packing->counts[candidate->need]--;
    candidate->need = need;
    packing->sizes[need] += candidate->size;
    packing->counts[need]++;
}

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

/* Says so if the file will be missed. Whoever names a folder does not mean the hidden files in it. */
static bool withhold(const Packing *packing, const Candidate *candidate, bool may_read) {
    const ClassPathFile *file = candidate->file;
    bool is_code = candidate->kind == ARCHIVE_CLASS && mentions_class(packing->mentions, candidate->name);
    const char *reason = is_code ? NULL : withheld_by_name(packing->request, file);
    if (reason == NULL && may_read)
        reason = withheld_by_contents(packing->request, file);
    if (reason != NULL && candidate->need == NEED_NAMED &&
        (!file->hidden || mentions_literally(packing->mentions, file) ||
         is_kept(packing->request, file, FNM_PATHNAME | FNM_PERIOD)))
        withheld_report(file, reason);
    return reason != NULL;
}

/* Files past the room are not read here. Should they get room after all, write_archive judges them. */
static void propose(Packing *packing, const ClassPathFile *file, ArchiveKind kind, Need need) {
    Text name = kind == ARCHIVE_RESOURCE ? file->name : classpath_class_name(file);
    Candidate candidate = {
        .file = file, .kind = kind, .name = name, .contents.length = file->size, .need = need};
    if (!withhold(packing, &candidate, packing->sizes[need] + file->size <= packing->request->capacity))
        add_candidate(packing, candidate);
}

/* Sources and this command's own outputs lie beside class files without being resources. */
static bool has_resource_extension(const ClassPathFile *file) {
    static const char *const others[] = {".java", ".elf", ".bin", ".hex", ".uf2", ".bba", ".vcd", ".folded"};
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

static bool any_names_class_file(const Strings *names) {
    for (size_t i = 0; i < names->count; i++)
        if (string_ends_with(names->items[i], ".class"))
            return true;
    return false;
}

static void watch_files(Packing *packing, bool finds_classes) {
    const Program *program = packing->request->program;
    const Mentions *mentions = packing->mentions;
    bool wants_classes =
        finds_classes || (mentions->reads_resources && (any_names_class_file(&mentions->paths) ||
                                                        any_names_class_file(&mentions->patterns)));
    Strings bystanders = {0};
    size_t most = packing->request->capacity / BYSTANDERS_SHARE / sizeof(ArchiveWord);
    for (size_t i = 0; i < classpath_count(program->application); i++) {
        const ClassPathFile *file = classpath_file(program->application, i);
        const char *name = (const char *)file->name.bytes;
        if (classpath_class_name(file).bytes != NULL) {
            if (wants_classes && may_be_class(program, file))
                strings_add(&packing->watched, name);
        } else if (mentions->reads_resources) {
            if (may_be_resource(file) || is_named_resource(packing->request, mentions, file))
                strings_add(&packing->watched, name);
            else if (packing->request->records_bystanders && is_bystander(file))
                strings_add(&bystanders, name);
        }
    }
    for (size_t i = 0; i < bystanders.count && bystanders.count <= most; i++)
        strings_add(&packing->watched, bystanders.items[i]);
}

static LeftOut start_record(const Packing *packing) {
    Text stored = packing->request->stored;
    return (LeftOut){.paths = packing->watched,
                     .earlier = stored.bytes != NULL ? archive_reader_left_out(stored) : TEXT("")};
}

/* The most that the record of those can take, which is when only named files are packed. */
static size_t size_of_record(const Packing *packing) {
    LeftOut record = start_record(packing);
    for (const Candidate *each = packing->candidates; each < packing->candidates + packing->count; each++)
        if (each->need == NEED_NAMED && each->file != NULL)
            left_out_note_packed(&record, each->file->name);
    return left_out_size(&record);
}

static Text write_archive(const Packing *packing, bool spare_classes, bool spare_resources) {
    bool taken[NEED_COUNT] = {
        [NEED_SPARE_CLASS] = spare_classes, [NEED_SPARE_RESOURCE] = spare_resources, [NEED_NAMED] = true};
    ArchiveWriter writer = {0};
    LeftOut record = start_record(packing);
    for (const Candidate *each = packing->candidates; each < packing->candidates + packing->count; each++) {
        if (taken[each->need] && each->file == NULL) {
            archive_writer_add(&writer, each->kind, each->name, each->contents);
        } else if (taken[each->need] && !withhold(packing, each, true)) {
            (each->file->in_jar ? archive_writer_add_from_jar : archive_writer_add)(
                &writer, each->kind, each->name,
                classpath_read(packing->request->program->application, each->file));
            left_out_note_packed(&record, each->file->name);
        }
    }
    left_out_write(&record, &writer);
    return archive_writer_finish(&writer, &packing->settings);
}

static int compare_named_sizes(const void *left_pointer, const void *right_pointer) {
    const Candidate *left = left_pointer, *right = right_pointer;
    size_t left_size = left->need == NEED_NAMED ? left->size : 0;
    size_t right_size = right->need == NEED_NAMED ? right->size : 0;
    return (left_size < right_size) - (left_size > right_size);
}

static _Noreturn void report_too_large(Packing *packing) {
    qsort(packing->candidates, packing->count, sizeof(Candidate), compare_named_sizes);
    Buffer largest = {0};
    buffer_printf(&largest, "%s", packing->counts[NEED_NAMED] == 0 ? "the arguments" : "");
    for (size_t i = 0; i < LARGEST_SHOWN && i < packing->counts[NEED_NAMED]; i++)
        buffer_printf(&largest, "%s%s%s (%u)", i == 0 ? "" : ", ",
                      string_of_text(packing->candidates[i].name),
                      packing->candidates[i].kind == ARCHIVE_CLASS ? ".class" : "",
                      packing->candidates[i].contents.length);
    const PackRequest *request = packing->request;
    if (packing->settings.module.bytes.length != 0)
        buffer_printf(&largest, ". %s take %u",
                      request->link.roots == ROOTS_PROGRAM ? "The linked classes"
                                                           : "The library classes that the firmware lacks",
                      packing->settings.module.bytes.length);
    size_t needed = packing->sizes[NEED_NAMED];
    report_fatal("the application is %zu bytes too large for %s: it needs %zu bytes of flash, and there are "
                 "%u. Largest: %s. %s",
                 needed - request->capacity, request->board_name, needed, request->capacity, largest.bytes,
                 request->advice);
}

static bool is_read_as_resource(const Program *program, const ClassPathFile *file) {
    for (size_t i = 0; i < program->resource_count; i++)
        if (program->resources[i] == file)
            return true;
    return false;
}

static Link *analysed(Packing *packing) {
    return packing->link = packing->link != NULL ? packing->link : link_module(&packing->request->link);
}

/* Returns how many classes it left out. */
static size_t drop_unreached_classes(Packing *packing, const Program *program) {
    size_t before = packing->counts[NEED_NAMED];
    for (Candidate *each = packing->candidates; each < packing->candidates + packing->count; each++) {
        if (each->kind == ARCHIVE_CLASS && each->need == NEED_NAMED &&
            !is_read_as_resource(program, each->file) && !link_reaches_class(analysed(packing), each->name))
            change_need(packing, each, NEED_NONE);
    }
    return before - packing->counts[NEED_NAMED];
}

/* Returns the new capacity, in which the classes that were left out may have room. Too little is fatal. */
static uint32_t move_library_to_firmware(Packing *packing, PackRequest *request) {
    ArchiveSettings bare = packing->settings;
    bare.module = (ArchiveModule){0};
    size_t rest = packing->sizes[NEED_NAMED] -
                  archive_writer_finish(&(ArchiveWriter){0}, &packing->settings).length +
                  archive_writer_finish(&(ArchiveWriter){0}, &bare).length;
    uint32_t capacity = request->tailor != NULL ? request->tailor(request, rest) : 0;
    if (capacity == 0)
        report_too_large(packing);
    packing->settings = bare;
    packing->sizes[NEED_NAMED] = rest;
    for (Candidate *each = packing->candidates; each < packing->candidates + packing->count; each++) {
        if (each->need == NEED_NONE)
            change_need(packing, each, NEED_SPARE_CLASS);
    }
    return capacity;
}

/* Completes the request's link with the program, and with the files that it may define classes from. */
static Regions prepare_link(PackRequest *request, const Mentions *mentions, Program *program) {
    ClassPath *path = program->application;
    program->resources = memory_allocate(classpath_count(path) * sizeof(ClassPathFile *));
    for (size_t i = 0; i < classpath_count(path); i++)
        if (is_named_resource(request, mentions, classpath_file(path, i)))
            program->resources[program->resource_count++] = classpath_file(path, i);
    Regions regions = select_regions(request, program);
    program->region_tables = regions.names;
    request->link.program = program;
    return regions;
}

Text pack_open(PackRequest *request) {
    const Program *program = request->program;
    ClassPath *path = program->application;
    Mentions mentions = collect_mentions(request);
    Program with_resources = *program;
    Regions regions = prepare_link(request, &mentions, &with_resources);
    bool lacks_nothing = base_require(request->link.base, BASE_DETAILS) == DETAILS_ALL;
    Packing packing =
        start_packing(request, &mentions, &regions, lacks_nothing ? NULL : link_module(&request->link));

    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *file = classpath_file(path, i);
        Text class_name = classpath_class_name(file);
        ArchiveKind kind = class_name.bytes != NULL ? ARCHIVE_CLASS : ARCHIVE_RESOURCE;
        if (kind == ARCHIVE_RESOURCE && string_ends_with((const char *)file->name.bytes, ".class"))
            continue;
        if ((kind == ARCHIVE_CLASS && mentions_class(&mentions, class_name)) ||
            is_named_resource(request, &mentions, file))
            propose(&packing, file, kind, NEED_NAMED);
        else if (kind == ARCHIVE_CLASS ? may_be_class(program, file) : may_be_resource(file))
            propose(&packing, file, kind, kind == ARCHIVE_CLASS ? NEED_SPARE_CLASS : NEED_SPARE_RESOURCE);
    }

    size_t whole =
        packing.sizes[NEED_NAMED] + packing.sizes[NEED_SPARE_CLASS] + packing.sizes[NEED_SPARE_RESOURCE];
    watch_files(&packing, whole > request->capacity && link_finds_classes(analysed(&packing)));
    bool is_crowded = packing.sizes[NEED_NAMED] + size_of_record(&packing) > request->capacity;
    size_t unreached = is_crowded ? drop_unreached_classes(&packing, &with_resources) : 0;
    packing.sizes[NEED_NAMED] += size_of_record(&packing);
    uint32_t capacity = request->capacity;
    if (packing.sizes[NEED_NAMED] > capacity || request->always_tailors) {
        capacity = move_library_to_firmware(&packing, request);
        unreached = 0;
    }
    size_t room = capacity - packing.sizes[NEED_NAMED];
    bool resources_fit = packing.sizes[NEED_SPARE_RESOURCE] <= room;
    room -= resources_fit ? packing.sizes[NEED_SPARE_RESOURCE] : 0;
    bool classes_fit = packing.sizes[NEED_SPARE_CLASS] <= room;
    if (!classes_fit || !resources_fit || unreached > 0)
        report_note("the class path is larger than the flash of %s: left out %zu classes and %zu resources "
                    "that nothing %s (--keep PATTERN keeps one)",
                    request->board_name, unreached + (classes_fit ? 0 : packing.counts[NEED_SPARE_CLASS]),
                    resources_fit ? 0 : packing.counts[NEED_SPARE_RESOURCE],
                    unreached > 0 ? "reaches" : "names");
    return write_archive(&packing, classes_fit, resources_fit);
}

/* For an application whose classes are linked. */
static Text pack_resources(const PackRequest *request, const Mentions *mentions, const Regions *regions,
                           Link *link) {
    ClassPath *path = request->program->application;
    Packing packing = start_packing(request, mentions, regions, link);
    bool reads_class_files = link != NULL && mentions->reads_resources && link_defines_classes(link);
    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *file = classpath_file(path, i);
        if (is_named_resource(request, mentions, file))
            propose(&packing, file, ARCHIVE_RESOURCE, NEED_NAMED);
        else if (mentions->reads_resources && may_be_resource(file) &&
                 !text_starts_with(file->name, TEXT("META-INF/")))
            propose(&packing, file, ARCHIVE_RESOURCE, NEED_SPARE_RESOURCE);
        else if (reads_class_files && classpath_class_name(file).bytes != NULL &&
                 may_be_class(request->program, file))
            propose(&packing, file, ARCHIVE_RESOURCE, NEED_SPARE_RESOURCE);
    }

    watch_files(&packing, false);
    packing.sizes[NEED_NAMED] += size_of_record(&packing);
    if (packing.sizes[NEED_NAMED] > request->capacity)
        report_too_large(&packing);
    bool resources_fit =
        packing.sizes[NEED_SPARE_RESOURCE] <= (link != NULL ? request->capacity - packing.sizes[NEED_NAMED]
                                                            : request->capacity / SEALED_SPARE_SHARE);
    if (!resources_fit)
        report_note("left out %zu resources (%zu bytes) that nothing names (--keep PATTERN keeps one)",
                    packing.counts[NEED_SPARE_RESOURCE], packing.sizes[NEED_SPARE_RESOURCE]);
    return write_archive(&packing, false, resources_fit);
}

Text pack_linked(PackRequest *request) {
    Mentions mentions = collect_mentions(request);
    Program program = *request->program;
    Regions regions = prepare_link(request, &mentions, &program);
    return pack_resources(request, &mentions, &regions, link_module(&request->link));
}

Text pack_sealed(const PackRequest *request, Strings *region_tables) {
    Mentions mentions = collect_mentions(request);
    Regions regions = select_regions(request, request->program);
    *region_tables = regions.names;
    return pack_resources(request, &mentions, &regions, NULL);
}
