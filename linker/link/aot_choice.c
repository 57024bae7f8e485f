/* Chooses what is compiled ahead of time. A callee is compiled before its caller, which can then count on
 * what it does. */
#include "linker/link/aot.h"

#include "linker/link/infer/infer.h"
#include "linker/link/patterns.h"
#include "linker/support/report.h"
#include "vm/front/services.h"

#include <glib.h>

typedef struct {
    bool is_allowed; /* A pattern matches it. */
    bool is_tried;
    List units;
} Choice;

static Choice *choice_of(Link *link, const MethodItem *method) {
    return map_record(&link->aot_choices, MAP_KEY(method), sizeof(Choice), NULL);
}

List aot_units(Link *link, const MethodItem *method) {
    const Choice *choice = map_find(&link->aot_choices, MAP_KEY(method));
    return choice != NULL ? choice->units : (List){0};
}

const AotUnit *aot_whole(Link *link, const MethodItem *method) {
    List units = aot_units(link, method);
    return units.count != 0 && aot_head(units.items[0])->offset == 0 ? units.items[0] : NULL;
}

static void compile(Link *link, const MethodItem *method, uint32_t offset) {
    CompileOptions options = aot_options(link);
    size_t mark = scratch_mark();
    AotUnit unit = {.method = method};
    if (compile_unit(method->method, offset, &options, &unit.made)) {
        unit.made.bytes = g_memdup2(unit.made.bytes, unit.made.size);
        unit.made.relocations =
            g_memdup2(unit.made.relocations, unit.made.relocation_count * sizeof(Relocation));
        list_add(&choice_of(link, method)->units, g_memdup2(&unit, sizeof unit));
    }
    scratch_release(mark);
}

/* By offset: where the loop that has its top there ends, or 0. */
static uint32_t *find_loops(const uint8_t *code) {
    uint32_t *ends = memory_allocate((code_length(code) + 1) * sizeof *ends);
    for (Instruction instruction = {0}; instruction_next(code, &instruction);) {
        for (uint32_t i = 0; i < instruction_jump_count(&instruction); i++) {
            uint32_t target = instruction_jump_target(&instruction, i);
            ends[target] =
                target <= instruction.offset ? instruction.offset + instruction.length : ends[target];
        }
    }
    return ends;
}

/* Compiles the first loops that the interpreter may reach from the offsets, and those that it may reach from
 * their ends. */
static void compile_loops_from(Link *link, const MethodItem *method, List *offsets) {
    const uint8_t *code = method_item_code(method);
    uint32_t length = code_length(code), *ends = find_loops(code);
    bool *is_reached = memory_allocate(length + 1);
    for (size_t next = 0; next < offsets->count; next++) {
        uint32_t start = (uint32_t)(uintptr_t)offsets->items[next];
        if (start == length || is_reached[start]) {
            continue;
        }
        is_reached[start] = true;
        uint32_t end = ends[start] != 0 ? ends[start] : start + instruction_at(code, start).length;
        for (uint32_t offset = start; offset < end;) {
            Instruction instruction = instruction_at(code, offset);
            for (uint32_t i = 0; i < instruction_jump_count(&instruction); i++) {
                uint32_t target = instruction_jump_target(&instruction, i);
                if (target < start || target >= end) {
                    list_add(offsets, (void *)(uintptr_t)target);
                }
            }
            offset += instruction.length;
            if (offset == end && instruction_falls_through(&instruction)) {
                list_add(offsets, (void *)(uintptr_t)end);
            }
        }
    }
    for (uint32_t offset = 0; offset < length; offset++) {
        if (is_reached[offset] && ends[offset] != 0 && (offset != 0 || aot_whole(link, method) == NULL)) {
            compile(link, method, offset);
        }
    }
    free(ends);
    free(is_reached);
}

/* Handlers are interpreted, so each loop that one leads to is also a unit by itself. */
static void compile_method(Link *link, const MethodItem *method, bool is_whole) {
    List offsets = {0};
    choice_of(link, method)->is_tried = true;
    if (is_whole) {
        compile(link, method, 0);
    }
    if (aot_whole(link, method) == NULL) {
        list_add(&offsets, NULL);
    }
    HandlerCursor handlers = code_handlers(method_item_code(method));
    for (Handler handler; code_next_handler(&handlers, &handler);) {
        list_add(&offsets, (void *)(uintptr_t)handler.target);
    }
    compile_loops_from(link, method, &offsets);
}

const AotUnit *aot_demand(Link *link, const MethodItem *method) {
    const Choice *choice = choice_of(link, method);
    if (choice->is_allowed && !choice->is_tried) {
        compile_method(link, method, true);
    }
    return aot_whole(link, method);
}

static void allow_matching(Link *link, const char *pattern, List *allowed) {
    bool has_matched = false;
    LIST_EACH(const ClassItem, class, &link->classes) {
        CLASS_EACH_METHOD(method, class) {
            if (aot_has_register_code(link, method) && pattern_matches_method(pattern, method->method)) {
                has_matched = true;
                if (infer_may_run(link, method)) {
                    choice_of(link, method)->is_allowed = true;
                    list_add(allowed, method);
                }
            }
        }
    }
    if (!has_matched) {
        report_note("--aot=%s matches no method that the program runs", pattern);
    }
}

void aot_choose(Link *link) {
    List allowed = {0};
    for (size_t i = 0; i < link->request.aot.count; i++) {
        allow_matching(link, link->request.aot.items[i], &allowed);
    }
    if (allowed.count != 0) {
        heat_survey(link, &allowed);
    }
    /* A class initializer runs once, so only its loops are worth the flash. */
    LIST_EACH(const MethodItem, method, &allowed) {
        if (!choice_of(link, method)->is_tried) {
            compile_method(link, method, method_role(method->method) != METHOD_CLASS_INITIALIZER);
        }
    }
}
