#include "linker/link/program.h"

#include "linker/link/details.h"
#include "linker/link/expose.h"
#include "linker/link/failure.h"
#include "linker/link/linkage.h"
#include "linker/link/lookahead.h"
#include "linker/link/reach.h"
#include "linker/link/reflection.h"
#include "linker/link/runtime.h"
#include "linker/link/source.h"
#include "linker/link/tables.h"
#include "linker/link/unresolved.h"
#include "linker/support/report.h"
#include "vm/front/load/resolve.h"

/* Each round can only shrink the image, and later ones seldom do. */
enum { MAX_ROUNDS = 6 };

/* What program_reach returned. */
static RomPlan first_plan;

static MethodItem *find_main(const Class *class) {
    const Method *method = resolve_main_method(class);
    if (method == NULL) {
        report_fatal(
            "%s", failure_format(
                      "class %c has no main method; declare public static void main(String[] args)", class));
    }
    return method_item(method);
}

/* The method that would have started the class stands in for it. */
static void reach_unloadable_main(void) {
    MethodItem *starter = method_item(known_methods[KNOWN_RUN_MAIN]);
    reach_method(starter, NULL);
    reach_follow();
    lookahead_follow_main(starter, source_program()->main_class);
}

static void reach_main(const RomPlan *plan) {
    reach_because("the main class");
    if (plan->main_class == NULL) {
        reach_unloadable_main();
        return;
    }
    reach_initialization(plan->main_class, NULL);
    reach_because("the main method");
    reach_described_method(plan->main_method, NULL);
    const Method *constructor = class_declared_method(plan->main_class->class, TEXT("<init>"), TEXT("()V"));
    if (!(plan->main_method->method->access & ACCESS_STATIC) && constructor != NULL) {
        reach_instance(plan->main_class, &plan->main_method->item);
        reach_described_method(method_item(constructor), &plan->main_method->item);
    }
}

static size_t count_kept(void) {
    size_t count = reach_methods()->count;
    LIST_EACH(const Item, item, &all_items) {
        count += item->kept;
        count += item->kind == ITEM_METHOD && ((const MethodItem *)item)->listed;
        count += item->kind == ITEM_METHOD && ((const MethodItem *)item)->callable;
        count += item->kind == ITEM_FIELD && ((const FieldItem *)item)->described;
    }
    LIST_EACH(const ClassItem, class, &all_classes) {
        count += class->use.exposed + class->use.mentioned + class->use.instantiated + class->use.initialized;
    }
    return count;
}

/* Returns a measure of how much was kept. */
static size_t reach_everything(RomPlan *plan) {
    reach_reset();
    lookahead_reset();
    /* The program's own roots go first, so that a chain of causes leads to its code where it can. */
    reach_main(plan);
    expose_kept();
    reach_follow();
    runtime_reach_roots();
    size_t before;
    size_t after = 0;
    do {
        before = after;
        reach_follow();
        reflection_reach_implied();
        details_reach();
        lookahead_reach_implied();
        after = count_kept();
    } while (after != before);
    reach_finish();
    plan->finds_classes = reflection_finds_classes();
    plan->details = details_wanted();
    plan->finds_strings = reflection_finds_strings();
    return after;
}

static RomPlan reach_program(const Program *program, bool must_link) {
    source_open(program);
    const Class *class = loader_load(&loader_application, program->main_class);
    if (class != NULL && (!must_link || loader_link(class))) {
        first_plan = (RomPlan){.main_class = class_item(class), .main_method = find_main(class)};
    } else {
        Failure failure = failure_take();
        if (must_link || !unresolved_is_missing_class(failure) ||
            classpath_find_class(program->application, program->main_class) == NULL) {
            report_fatal("%s", failure_format("cannot load the main class %n: %s", program->main_class,
                                              failure_describe(failure)));
        }
        lookahead_enable();
    }
    reach_everything(&first_plan);
    return first_plan;
}

RomPlan program_reach(const Program *program) {
    return reach_program(program, true);
}

void program_keep_application(RomPlan *plan) {
    source_keep_also("**");
    reach_everything(plan);
}

void program_seal(RomPlan *plan) {
    size_t kept = count_kept();
    for (int round = 0; round < MAX_ROUNDS; round++) {
        /* Only direct calls can be followed in search of writes, so tables get a second chance. */
        if (round < 2) {
            tables_move_to_flash(true);
        }
        linkage_close_world();
        size_t before = kept;
        kept = reach_everything(plan);
        if (kept == before && round > 0) {
            break;
        }
    }
}

List program_unresolved(void) {
    if (unresolved_collect().count > 0) {
        lookahead_enable();
        linkage_forget();
        reach_everything(&first_plan);
        program_seal(&first_plan);
    }
    return unresolved_collect();
}

List program_check(const Program *program) {
    RomPlan plan = reach_program(program, false);
    program_seal(&plan);
    return program_unresolved();
}
