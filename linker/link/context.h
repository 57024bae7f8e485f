/* All that one run of the linker knows. Each group belongs to the file that it names. */
#pragma once

#include "linker/link/link.h"
#include "linker/support/collections.h"
#include "vm/front/load/loader.h"
#include "vm/front/translate/linkage.h"
#include "vm/model/code/machine.h"
#include "vm/model/code/variants.h"

typedef enum {
    BINDING_PLAINLY,  /* References are resolved as the chip would. */
    BINDING_CLOSED,   /* And then improved from what the whole program is known to do (closed_world.h). */
    BINDING_REOPENED, /* Or cut off where they lead out of what that program needs (open_world.h). */
} BindingStage;

struct Link {
    LinkRequest request;
    /* The request's. For an open world its class path also has what the program's own loaders may define. */
    Program program;

    /* items.c: every item by number, every ClassItem among them, and how they are found. */
    List items;
    List classes;
    Map items_by_pointer;
    Map strings;

    /* source.c */
    ClassSource source;
    Map failed_classes;
    Map origin_sizes;
    /* Line numbers and the names of source files are given up where flash is short. */
    bool omits_lines;
    bool omits_sources;

    /* calls.c */
    List calls;
    Map calls_by_signature;

    /* reach.c: the MethodItems that run, in the order in which they were reached, and what their code uses.
     */
    List running;
    size_t followed;
    bool opcodes[OPCODE_AND_VARIANT_COUNT];
    const char *root_reason;

    /* linkage.c */
    Linkage linkage;
    struct MethodItem *translating;
    BindingStage stage;

    /* lookahead.c: the methods of unloadable classes that this round has read. */
    bool looks_ahead;
    Map read_ahead;

    /* analysis.c: what the program starts from, and what it reaches before any branch is ruled out. */
    struct ClassItem *main_class;
    struct MethodItem *main_method;
    List may_run;

    /* closed_world.c: a loader of the program's own may define classes that the analysis has not seen. */
    bool admits_strangers;

    /* early_classes.c */
    List early_classes;

    /* locks.c */
    bool skips_locks;

    /* web_urls.c */
    bool opens_web;
    bool makes_no_local_urls;

    /* formats.c: a bit for each part of format_texts.h that no format needs. */
    uint32_t formats_lack;

    /* open_world.c */
    bool loads_classes;   /* The chip may define classes: from the archive, as proxies, or as below. */
    bool defines_classes; /* A loader of the program's own may. */
    List skipped_calls;   /* The MethodItems that the base calls, where the analysis knew the answer. */
    Map direct_callees;   /* The MethodItems that the analysis saw called without a selection. */

    /* appetite.c */
    uint32_t appetite;

    /* imports.c */
    List imports;
    Map imports_by_name;

    /* details.c: a bit for each DetailKind that the module holds; each exposed class, and its supertypes. */
    uint32_t details;
    Map named_classes;

    /* vtables.c: by MethodItem, and by a class's item number. */
    Map selectors;
    List *vtables;

    /* aot_heat.c: the HeatedMethods in their order, and by Method. */
    List aot_heated;
    Map aot_heats;

    /* aot_choice.c: the budget is too short for the usual inlining. */
    bool aot_is_frugal;

    /* aot_lines.c: by Method. */
    Map aot_line_starts;

    /* aot_units.c: by MethodItem; and the unit that the compiler is working on. */
    Map aot_compiled;
    struct AotUnit *aot_making;

    /* aot_inlining.c: by HeatedMethod, how many instructions may call it. */
    Map aot_caller_counts;

    /* aot.c: the AotUnits in their order, and the Places of what else it writes. */
    List aot_units;
    uint32_t aot_list;
    uint32_t aot_jumps[ROUTINE_COUNT];
    Map aot_veneers;
    Map aot_entries;
    uint32_t aot_cached_calls;

    /* aot_knowledge.c: the classes that compiled code tests for. */
    List tested_classes;

    /* infer/infer.c */
    bool has_inferred;

    /* aot_values.c: how many statics and instance fields have been given an alias. */
    uint32_t aliased_statics, aliased_fields;

    /* fusion.c */
    Buffer fused_source;

    /* emit.c */
    struct Output *output;
    bool is_needless; /* The base has all that the module would. */
};
