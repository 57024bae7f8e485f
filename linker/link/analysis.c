#include "linker/link/analysis.h"

#include "linker/link/constant_objects.h"
#include "linker/link/details.h"
#include "linker/link/early_classes.h"
#include "linker/link/expose.h"
#include "linker/link/failure.h"
#include "linker/link/formats.h"
#include "linker/link/linkage.h"
#include "linker/link/locks.h"
#include "linker/link/lookahead.h"
#include "linker/link/plug_ins.h"
#include "linker/link/reach.h"
#include "linker/link/reflection.h"
#include "linker/link/runtime.h"
#include "linker/link/source.h"
#include "linker/link/tables.h"
#include "linker/link/unresolved.h"
#include "linker/link/web_urls.h"
#include "linker/support/report.h"
#include "vm/front/resolve/resolve.h"
#include "vm/front/verify/verify.h"

/* Each round can only shrink the image, and later ones seldom do. */
enum { MAX_ROUNDS = 6 };

static MethodItem *find_main(Link *link, const Class *class) {
    const Method *method = lookup_main_method(class);
    if (method == NULL) {
        report_fatal(
            "%s", failure_format(
                      "class %c has no main method; declare public static void main(String[] args)", class));
    }
    return method_item(link, method);
}

/* The method that would have started the class stands in for it. */
static void reach_unloadable_main(Link *link) {
    MethodItem *starter = method_item(link, known_methods[KNOWN_RUN_MAIN]);
    reach_method(link, starter, NULL);
    reach_follow(link);
    lookahead_follow_main(link, starter, link->program.main_class);
}

static void reach_main(Link *link) {
    reach_because(link, "the main class");
    if (link->main_class == NULL) {
        reach_unloadable_main(link);
        return;
    }
    reach_initialization(link, link->main_class, NULL);
    reach_because(link, "the main method");
    reach_declaration(link, link->main_method, NULL);
    reach_method(link, link->main_method, NULL);
    const Method *constructor = class_declared_method(link->main_class->class, TEXT("<init>"), TEXT("()V"));
    if (!(link->main_method->method->access & ACCESS_STATIC) && constructor != NULL) {
        reach_instance(link, link->main_class, &link->main_method->item);
        reach_declaration(link, method_item(link, constructor), &link->main_method->item);
        reach_method(link, method_item(link, constructor), &link->main_method->item);
    }
}

static size_t count_kept(Link *link) {
    size_t count = link->running.count;
    LIST_EACH(const Item, item, &link->items) {
        count += item->kept;
        count += item->kind == ITEM_METHOD ? ((const MethodItem *)item)->exposure : 0;
        if (item->kind == ITEM_FIELD) {
            const FieldItem *field = (const FieldItem *)item;
            count += field->described + field->written + field->changed;
        }
    }
    LIST_EACH(const ClassItem, class, &link->classes) {
        count += class->use.exposed + class->use.mentioned + class->use.instantiated + class->use.initialized;
    }
    return count;
}

/* Returns a measure of how much was kept. */
static size_t reach_everything(Link *link) {
    reach_reset(link);

    /* The program's own roots go first, so that a chain of causes leads to its code where it can. */
    reach_main(link);
    expose_kept(link);
    reach_follow(link);
    runtime_reach_roots(link);
    size_t before;
    size_t after = 0;
    do {
        before = after;
        reach_follow(link);
        reflection_reach_implied(link);
        details_reach(link);
        lookahead_reach_implied(link);
        after = count_kept(link);
    } while (after != before);
    reach_finish(link);
    return after;
}

/* The web's client is left out until the program shows a need of it, so that it sways no other decision. */
static void reach_with_web(Link *link) {
    reach_everything(link);
    if (!link->opens_web && web_urls_are_opened(link)) {
        link->opens_web = true;
        linkage_forget(link);
        reach_everything(link);
    }
}

void analysis_reach(Link *link, bool must_link) {
    const Program *program = &link->program;
    const Class *class = loader_load(&loader_application, program->main_class);
    if (class != NULL && (!must_link || verify_and_link(class))) {
        link->main_class = class_item(link, class);
        link->main_method = find_main(link, class);
    } else {
        Failure failure = failure_take();
        if (must_link || !unresolved_is_missing_class(failure) ||
            classpath_find_class(program->application, program->main_class) == NULL) {
            report_fatal("%s", failure_format("cannot load the main class %n: %s", program->main_class,
                                              failure_describe(failure)));
        }
        link->looks_ahead = true;
    }
    reach_with_web(link);
}

void analysis_keep_more(Link *link, bool application, bool plug_ins, bool remote_code) {
    link->program.keep = (Strings){0};
    strings_extend(&link->program.keep, &link->request.program->keep);
    if (application) {
        strings_add(&link->program.keep, "**");
    }
    if (remote_code) {
        STRINGS_ADD(&link->program.keep, "java.lang.Class#getResource*", "java.net.URL");
    }
    if (plug_ins) {
        plug_ins_keep(&link->program);
    }
    reach_with_web(link);
}

void analysis_narrow(Link *link) {
    LIST_EACH(MethodItem, method, &link->running) {
        list_add(&link->may_run, method);
        LIST_EACH(MethodItem, callee, &method->resolved) {
            list_add(&link->may_run, callee);
        }
    }
    size_t kept = count_kept(link);
    for (int round = 0; round < MAX_ROUNDS; round++) {
        formats_narrow(link);
        if (link->request.is_closed && !link->looks_ahead) {
            constant_objects_find(link);
            locks_judge(link);
        }
        /* Only direct calls can be followed in search of writes, so tables get a second chance. An open world
         * gets its ruled-out branches back, so only the first round has seen all its writes. */
        if (round < (link->request.is_closed ? 2 : 1)) {
            tables_move_to_flash(link);
        }
        web_urls_narrow(link);
        linkage_close_world(link);
        size_t before = kept;
        kept = reach_everything(link);
        if (kept == before && round > 0) {
            break;
        }
    }
}

void analysis_initialize_early(Link *link) {
    if (link->request.early_heap != 0 && early_classes_choose(link)) {
        linkage_close_world(link);
        reach_everything(link);
    }
}

List analysis_unresolved(Link *link) {
    if (unresolved_collect(link).count > 0) {
        link->looks_ahead = true;
        link->makes_no_local_urls = false;
        link->formats_lack = 0;
        linkage_forget(link);
        reach_with_web(link);
        analysis_narrow(link);
    }
    return unresolved_collect(link);
}
