#include "linker/link/link.h"

#include "linker/link/analysis.h"
#include "linker/link/aot.h"
#include "linker/link/appetite.h"
#include "linker/link/bare_classes.h"
#include "linker/link/details.h"
#include "linker/link/emit.h"
#include "linker/link/fusion.h"
#include "linker/link/infer/infer.h"
#include "linker/link/library.h"
#include "linker/link/linkage.h"
#include "linker/link/object.h"
#include "linker/link/open_world.h"
#include "linker/link/reflection.h"
#include "linker/link/source.h"

static VariantSet variants_for(const LinkRequest *request) {
    /* A check is for no board. */
    if (request->target == NULL || request->target->is_host || request->omits_variants) {
        return NO_VARIANTS;
    }
    return request->target->has_thumb_2 ? VARIANTS_OF_THUMB_2 : VARIANTS_OF_THUMB_1;
}

static Link *start(const LinkRequest *request) {
    variants_choose(variants_for(request));
    Link *link = memory_allocate(sizeof *link);
    link->request = *request;
    Program *program = &link->program;
    *program = *request->program;
    if (!request->is_closed && request->roots != ROOTS_LIBRARY) {
        program->application = classpath_unbundled(program->application, program->resources,
                                                   program->resource_count, program->plug_ins);
    }
    base_index(request->base);
    source_open(link);
    return link;
}

static size_t size_of_classes(ClassPath *path) {
    size_t size = 0;
    for (size_t i = 0; i < classpath_count(path); i++) {
        const ClassPathFile *file = classpath_file(path, i);
        size += classpath_class_name(file).bytes != NULL && !file->incidental ? file->size : 0;
    }
    return size;
}

static void link_open(Link *link) {
    const LinkRequest *request = &link->request;
    if (request->usual != NULL) {
        library_prepare(link);
        linkage_forget(link);
    }
    link->omits_sources = request->prunes_usual;
    /* The library's lines are of little use where the firmware's own classes have none. */
    const Base *firmware = request->base != NULL ? request->base : request->usual;
    link->omits_lines = base_may_lack(firmware);
    analysis_reach(link, true);
    link->appetite = appetite_of_class_files(link);
    /* A name that is computed at run time may be that of any class file, and a plug-in may use any class. */
    bool has_files = request->roots == ROOTS_NEEDS;
    bool keeps_all = (has_files ? reflection_finds_classes(link) : reflection_defines_classes(link)) &&
                     size_of_classes(link->program.application) <= LARGEST_WHOLE_APPLICATION;
    bool keeps_plug_ins = link->program.plug_ins != NULL && reflection_defines_classes(link);
    /* Code that is still on a server cannot be read here. */
    bool fetches_code =
        link->opens_web && reflection_running(link, "java/net/URLClassLoader", "#findClass") != NULL;
    if (keeps_all || keeps_plug_ins || fetches_code) {
        analysis_keep_more(link, keeps_all, keeps_plug_ins, fetches_code);
    }
    link->admits_strangers = reflection_defines_classes(link);
    analysis_narrow(link);
    link->defines_classes = reflection_defines_classes(link);
    link->loads_classes = has_files || link->defines_classes ||
                          reflection_running(link, "barebean/internal/reflect/Raw", "#proxyClass") != NULL;
    open_world_reopen(link);
}

Link *link_module(const LinkRequest *request) {
    Link *link = start(request);
    if (request->roots == ROOTS_LIBRARY) {
        library_link(link);
        return link;
    }
    if (request->is_closed) {
        analysis_reach(link, true);
        analysis_narrow(link);
        analysis_initialize_early(link);
    } else {
        link_open(link);
    }
    link->details = details_wanted(link);
    if (request->fuses) {
        fusion_choose(link);
    }
    if (request->is_closed) {
        bare_classes_find(link);
    }
    if (aot_is_requested(&request->aot)) {
        infer_program(link);
    }
    emit_module(link, &(List){0});
    return link;
}

Link *link_check(const LinkRequest *request) {
    Link *link = start(request);
    analysis_reach(link, false);
    analysis_narrow(link);
    return link;
}

void link_write_object(Link *link, Text archive, const char *path) {
    buffer_append(&link->output->sections[SECTION_ARCHIVE], archive.bytes, archive.length);
    object_write(link->output, link->request.target, path);
}

PlacedModule link_place(Link *link) {
    if (link->is_needless) {
        return (PlacedModule){0};
    }
    return output_relocate(link->output, base_require(link->request.base, "link_method_area_start"));
}

bool link_finds_classes(Link *link) {
    return reflection_class_finder(link) != NULL;
}

bool link_defines_classes(Link *link) {
    return link->defines_classes;
}

bool link_opens_web(const Link *link) {
    return link->opens_web;
}

bool link_is_all_compiled(const Link *link) {
    return !link->loads_classes && aot_covers_all(&link->request.aot);
}

bool link_loads_classes(const Link *link) {
    return link->loads_classes;
}

uint32_t link_appetite(const Link *link) {
    return link->appetite;
}

bool link_reaches_class(const Link *link, Text name) {
    (void)link;
    return loader_find(&loader_application, name) != NULL;
}
