#include "linker/archive/pack.h"

#include "linker/archive/candidates.h"
#include "linker/archive/computed_names.h"
#include "linker/archive/originals.h"
#include "linker/link/unicode_tables.h"
#include "linker/support/files.h"
#include "linker/support/report.h"

/* A program that defines no classes keeps this part of the usual method area, for classes of arrays. */
enum { ARRAY_CLASSES_SHARE = 8 };

struct Packing {
    Candidates candidates;
    Candidates originals; /* Of a linked application, if they are to be kept. */
    ArchiveSettings settings;
    bool is_linked;
    bool is_stand_in; /* It is linked, and must find all that its class files would. */
    LinkRequest link_request;
    Link *link; /* NULL until something has needed it. */
};

Survey *pack_survey(const PackRequest *request) {
    return candidates_survey(request, true);
}

const Program *pack_program(const Survey *survey) {
    return &survey->program;
}

static Packing *start(Survey *survey) {
    Packing *packing = memory_allocate(sizeof *packing);
    packing->candidates.survey = packing->originals.survey = survey;
    packing->settings = *survey->request->settings;
    return packing;
}

static const PackRequest *request_of(const Packing *packing) {
    return packing->candidates.survey->request;
}

static bool keeps_originals(const Packing *packing) {
    return packing->is_linked && request_of(packing)->keeps_originals;
}

static Link *analysed(Packing *packing) {
    return packing->link = packing->link != NULL ? packing->link : link_module(&packing->link_request);
}

static uint32_t whole_units(uint32_t size) {
    return (size + METHOD_AREA_UNIT - 1) / METHOD_AREA_UNIT * METHOD_AREA_UNIT;
}

/* The module's statics take the start of the method area. Returns a size for the header, or 0 for the usual.
 */
static uint32_t fit_method_area(const Packing *packing, uint32_t statics) {
    const PackRequest *request = request_of(packing);
    uint32_t given = request->settings->method_area_size, usual = request->usual_method_area;
    uint32_t least = whole_units(statics), largest = request->largest_method_area;
    if (largest != 0 && least > largest)
        report_fatal("static fields need %u bytes of RAM, and %s has room for %u", statics,
                     request->board_name, largest);
    if (given != 0 && given < least)
        report_fatal("static fields need -XX:MaxMetaspaceSize=%uk or more", least / METHOD_AREA_UNIT);
    if (given != 0)
        return given;

    uint32_t fitted = statics > usual / 2 ? whole_units(statics + usual / 2) : 0;
    if (largest != 0 && !link_loads_classes(packing->link))
        fitted = least + whole_units(usual / ARRAY_CLASSES_SHARE) +
                 (link_is_all_compiled(packing->link) ? 0 : request->borrowed_cache);
    return largest != 0 && fitted > largest ? largest : fitted;
}

static void add_module(Packing *packing) {
    const Base *base = packing->link_request.base;
    PlacedModule module = link_place(analysed(packing));
    if (module.bytes.length != 0) {
        packing->settings.module = (ArchiveModule){module.bytes, module.pointers, module.pointer_count};
        packing->settings.firmware_id = base_require(base, "link_firmware_id");
        packing->settings.address = base_require(base, "link_archive_start");
        packing->settings.method_area_size = fit_method_area(packing, module.ram_size);
    }
    List tables = request_of(packing)->tables_travel ? unicode_tables_needed(packing->link) : (List){0};
    LIST_EACH(const UnicodeTable, table, &tables) {
        candidates_add_table(&packing->candidates, ARCHIVE_LIBRARY_TABLE, table->name, table->contents);
    }
}

static void add_regions(Packing *packing) {
    const Regions *regions = &packing->candidates.survey->regions;
    for (size_t i = 0; i < regions->names.count; i++)
        candidates_add_table(&packing->candidates, ARCHIVE_RESOURCE, text_of_string(regions->names.items[i]),
                             regions->contents[i]);
}

static void record_options(Packing *packing) {
    const PackRequest *request = request_of(packing);
    Strings words = {0};
    strings_extend(&words, &request->options);
    if (packing->settings.method_area_size != request->settings->method_area_size)
        strings_add(&words, ARCHIVE_OPTION_FITTED_AREA);
    Buffer all = {0};
    for (size_t i = 0; i < words.count; i++)
        buffer_append(&all, words.items[i], strlen(words.items[i]) + 1);
    if (all.length != 0)
        candidates_add_table(packing->is_linked ? &packing->originals : &packing->candidates,
                             ARCHIVE_RESOURCE, ARCHIVE_OPTIONS_ENTRY, buffer_text(&all));
}

size_t pack_least_size(const Packing *packing) {
    return archive_writer_finish(&(ArchiveWriter){0}, &packing->settings).length +
           candidates_named_size(&packing->candidates) +
           (keeps_originals(packing) ? originals_entry_size() : 0);
}

size_t pack_whole_size(const Packing *packing) {
    const size_t *sizes = packing->candidates.sizes;
    return pack_least_size(packing) + sizes[NEED_SPARE_CLASS] + sizes[NEED_SPARE_RESOURCE];
}

static bool is_read_as_resource(const Program *program, const ClassPathFile *file) {
    for (size_t i = 0; i < program->resource_count; i++)
        if (program->resources[i] == file)
            return true;
    return false;
}

static void plan_class_files(Packing *packing) {
    Candidates *candidates = &packing->candidates;
    uint32_t capacity = request_of(packing)->capacity;
    candidates_add_class_path(candidates);
    candidates_watch(candidates,
                     pack_whole_size(packing) > capacity && link_finds_classes(analysed(packing)));
    if (pack_least_size(packing) <= capacity)
        return;
    LIST_EACH(Candidate, each, &candidates->all) {
        if (each->kind == ARCHIVE_CLASS && each->need == NEED_NAMED &&
            !is_read_as_resource(&candidates->survey->program, each->file) &&
            !link_reaches_class(analysed(packing), each->name))
            candidates_change_need(candidates, each, NEED_NONE);
    }
}

static void plan_linked(Packing *packing) {
    candidates_add_resources(&packing->candidates, link_defines_classes(packing->link), packing->is_stand_in);
    candidates_watch(&packing->candidates, false);
    if (!keeps_originals(packing))
        return;
    candidates_add_classes(&packing->originals, packing->link);
    const Strings *objects = &request_of(packing)->native_objects;
    for (size_t i = 0; i < objects->count; i++)
        candidates_add_table(&packing->originals, ARCHIVE_RESOURCE, ORIGINALS_NATIVE_ENTRY,
                             file_read(objects->items[i], CLASSPATH_MAX_FILE_SIZE));
}

static Packing *plan(Packing *packing, const LinkRequest *link) {
    packing->link_request = *link;
    packing->is_linked = link->roots == ROOTS_PROGRAM;
    if (packing->is_linked || base_may_lack(link->base) || link->program->plain_library != NULL)
        add_module(packing);
    add_regions(packing);
    record_options(packing);
    (packing->is_linked ? plan_linked : plan_class_files)(packing);
    return packing;
}

Packing *pack_plan(Survey *survey, const LinkRequest *link) {
    return plan(start(survey), link);
}

/* The program, with a --keep for each class that the packing offers. NULL if they are too many. */
static const Program *keeping_all(const Packing *files) {
    const Program *given = files->link_request.program;
    Program *program = memcpy(memory_allocate(sizeof *program), given, sizeof *program);
    program->keep = (Strings){0};
    strings_extend(&program->keep, &given->keep);
    size_t size = 0;
    LIST_EACH(const Candidate, each, &files->candidates.all) {
        if (each->kind == ARCHIVE_CLASS) {
            strings_add(&program->keep, string_replacing(string_of_text(each->name), '/', '.'));
            size += each->contents.length;
        }
    }
    return size <= LARGEST_WHOLE_APPLICATION ? program : NULL;
}

uint32_t pack_appetite(const Packing *files) {
    return files->link != NULL ? link_appetite(files->link) : 0;
}

bool pack_opens_web(const Packing *packing) {
    return packing->link != NULL && link_opens_web(packing->link);
}

Packing *pack_stand_in(const Packing *files, uint32_t capacity) {
    LinkRequest request = files->link_request;
    request.roots = ROOTS_PROGRAM;
    Packing *packing = start(files->candidates.survey);
    packing->is_stand_in = true;
    packing->link = link_module(&request);
    if (computed_names_are_possible(packing->link) || link_defines_classes(packing->link)) {
        request.program = keeping_all(files);
        packing->link = NULL;
    }
    return request.program != NULL && pack_whole_size(plan(packing, &request)) <= capacity ? packing : NULL;
}

/* The classes that were left out may have room now. */
Packing *pack_without_module(const Packing *packing) {
    Packing *bare = start(packing->candidates.survey);
    bare->candidates.watched = packing->candidates.watched;
    LIST_EACH(const Candidate, each, &packing->candidates.all) {
        Candidate copy = *each;
        copy.need = each->need == NEED_NONE ? NEED_SPARE_CLASS : each->need;
        candidates_add(&bare->candidates, copy);
    }
    return bare;
}

Link *pack_link(const Packing *packing) {
    return packing->is_linked ? packing->link : NULL;
}

_Noreturn void pack_report_too_large(const Packing *packing, uint32_t capacity, const char *advice) {
    const char *largest = candidates_largest(&packing->candidates);
    uint32_t module = packing->settings.module.bytes.length;
    Buffer parts = {0};
    if (largest != NULL || module == 0)
        buffer_printf(&parts, "Largest: %s. ", largest != NULL ? largest : "the arguments");
    if (module != 0)
        buffer_printf(&parts, "%s take %u. ",
                      packing->is_linked ? "The linked classes"
                                         : "The library classes that the firmware lacks",
                      module);
    size_t needed = pack_least_size(packing);
    report_fatal(
        "the application is %zu bytes too large for %s: it needs %zu bytes of flash, and there are %u. %s%s",
        needed - capacity, request_of(packing)->board_name, needed, capacity, parts.bytes, advice);
}

static Text write_class_files(const Packing *packing, size_t room) {
    const Candidates *candidates = &packing->candidates;
    bool resources_fit = candidates->sizes[NEED_SPARE_RESOURCE] <= room;
    room -= resources_fit ? candidates->sizes[NEED_SPARE_RESOURCE] : 0;
    bool classes_fit = candidates->sizes[NEED_SPARE_CLASS] <= room;
    size_t unreached = candidates->counts[NEED_NONE];
    if (!classes_fit || !resources_fit || unreached > 0)
        report_note("the class path is larger than the flash of %s: left out %zu classes and %zu resources "
                    "that nothing %s (--keep PATTERN keeps one)",
                    request_of(packing)->board_name,
                    unreached + (classes_fit ? 0 : candidates->counts[NEED_SPARE_CLASS]),
                    resources_fit ? 0 : candidates->counts[NEED_SPARE_RESOURCE],
                    unreached > 0 ? "reaches" : "names");
    ArchiveWriter writer = {0};
    candidates_write(candidates, classes_fit, resources_fit, &writer);
    return archive_writer_finish(&writer, &packing->settings);
}

/* For an application whose classes are linked, or sealed. */
static Text write_resources(const Packing *packing, size_t room) {
    const Candidates *candidates = &packing->candidates;
    bool resources_fit = candidates->sizes[NEED_SPARE_RESOURCE] <= room;
    if (!resources_fit)
        report_note("left out %zu resources (%zu bytes) that nothing names (--keep PATTERN keeps one)",
                    candidates->counts[NEED_SPARE_RESOURCE], candidates->sizes[NEED_SPARE_RESOURCE]);
    ArchiveWriter writer = {0}, originals = {0};
    Map packed = candidates_write(candidates, false, resources_fit, &writer);
    if (!keeps_originals(packing))
        return archive_writer_finish(&writer, &packing->settings);
    LIST_EACH(const Candidate, each, &packing->originals.all) {
        if (each->file == NULL || map_find(&packed, each->file->name) == NULL)
            candidates_write_one(candidates->survey, each, &originals);
    }
    return originals_finish(&writer, &packing->settings, &originals);
}

Text pack_write(const Packing *packing, uint32_t capacity) {
    return (packing->is_linked ? write_resources : write_class_files)(packing,
                                                                      capacity - pack_least_size(packing));
}

Text pack_sealed(const PackRequest *request, Strings *region_tables) {
    Survey *survey = candidates_survey(request, false);
    Packing *packing = start(survey);
    *region_tables = survey->regions.names;
    add_regions(packing);
    candidates_add_resources(&packing->candidates, false, false);
    candidates_watch(&packing->candidates, false);
    if (pack_least_size(packing) > request->capacity)
        pack_report_too_large(packing, request->capacity, "Try a board with more flash.");
    return write_resources(packing, request->capacity / SEALED_SPARE_SHARE);
}
