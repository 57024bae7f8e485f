#include "linker/link/heat.h"

/* What a loop around an instruction adds, and what a jump over it and a throw after it take away. */
enum { LOOP = 4, SKIP = 1, THROWING = 12 };

/* The library may call an application's method from a loop that is not seen. Recursion has to end somewhere.
 */
enum { APPLICATION = 2, HOTTEST_METHOD = 16 };

typedef struct {
    const MethodItem *item;
    int32_t heat;
    bool is_waiting;
    List sites; /* Until the end, their heat is relative to the method's. */
} HotMethod;

/* The methods that a call may select, and the most heat that any such call has had. */
typedef struct {
    List methods;
    int32_t heat;
} Overrides;

typedef struct {
    Link *link;
    Map methods;   /* By item. */
    Map overrides; /* By signature. */
    List waiting;
} Survey;

static Overrides *overrides_of(Survey *survey, const Method *method) {
    Buffer key = {0};
    Text name = method_name(method), descriptor = method_descriptor(method);
    buffer_append(&key, name.bytes, name.length);
    buffer_append(&key, descriptor.bytes, descriptor.length);
    return map_record(&survey->overrides, buffer_text(&key), sizeof(Overrides), NULL);
}

/* By offset: how the heat changes there, and whether a jump leads there. */
typedef struct {
    int32_t change;
    uint32_t loop_end;
    bool is_target;
} Mark;

static void mark_jumps(const uint8_t *code, Mark *marks) {
    for (Instruction each = {0}; instruction_next(code, &each);) {
        uint32_t end = each.offset + each.length;
        for (uint32_t which = 0; which < instruction_jump_count(&each); which++) {
            uint32_t target = instruction_jump_target(&each, which);
            marks[target].is_target = true;
            if (target <= each.offset) {
                marks[target].loop_end = end;
            } else if (which == 0) {
                marks[end].change -= SKIP;
                marks[target].change += SKIP;
            }
        }
    }
}

static void find_sites(Link *link, HotMethod *method) {
    const uint8_t *code = method_item_code(method->item);
    Mark *marks = memory_allocate((code_length(code) + 1) * sizeof *marks);
    mark_jumps(code, marks);
    int32_t heat = 0;
    size_t block_start = 0;
    bool is_recursive = false;
    for (Instruction each = {0}; instruction_next(code, &each);) {
        Mark *mark = &marks[each.offset];
        if (mark->loop_end != 0) {
            mark->change += LOOP;
            marks[mark->loop_end].change -= LOOP;
        }
        heat += mark->change;
        block_start = mark->is_target ? method->sites.count : block_start;
        HeatSite *site = memory_allocate(sizeof *site);
        *site = (HeatSite){code, each.offset, heat, mark->is_target};
        list_add(&method->sites, site);
        for (size_t i = block_start; each.opcode == OP_THROW && i < method->sites.count; i++) {
            ((HeatSite *)method->sites.items[i])->heat -= THROWING;
        }
        if (instruction_jump_count(&each) != 0 || !instruction_falls_through(&each)) {
            block_start = method->sites.count;
        }
        is_recursive |=
            opcode_in(each.opcode, OPS_CALL) && instruction_item(link, &each) == &method->item->item;
    }
    LIST_EACH(HeatSite, site, &method->sites) {
        site->heat += is_recursive ? LOOP : 0;
    }
}

static void warm(Survey *survey, HotMethod *method, int32_t heat) {
    heat = heat < HOTTEST_METHOD ? heat : HOTTEST_METHOD;
    if (method == NULL || heat <= method->heat) {
        return;
    }
    method->heat = heat;
    if (!method->is_waiting) {
        method->is_waiting = true;
        list_add(&survey->waiting, method);
    }
}

/* A call that selects its method shares its heat among all that it might. */
static void warm_overrides(Survey *survey, Overrides *overrides, int32_t heat) {
    for (size_t count = overrides->methods.count; count > 2; count /= 2) {
        heat--;
    }
    if (heat > overrides->heat) {
        overrides->heat = heat;
        LIST_EACH(HotMethod, method, &overrides->methods) {
            warm(survey, method, heat);
        }
    }
}

static void warm_callees(Survey *survey, HotMethod *method) {
    if (method->sites.count == 0) {
        find_sites(survey->link, method);
    }
    LIST_EACH(const HeatSite, site, &method->sites) {
        Instruction call = instruction_at(site->code, site->offset);
        const MethodItem *callee = opcode_in(call.opcode, OPS_CALL)
                                       ? (const MethodItem *)instruction_item(survey->link, &call)
                                       : NULL;
        int32_t heat = method->heat + site->heat - SKIP;
        if (callee == NULL || callee == method->item || heat <= 0) {
            continue;
        }
        if (call.opcode != OP_INVOKE_VIRTUAL && call.opcode != OP_INVOKE_INTERFACE) {
            warm(survey, map_find(&survey->methods, MAP_KEY(callee)), heat);
            continue;
        }
        warm_overrides(survey, overrides_of(survey, callee->method), heat);
    }
}

List heat_of_program(Link *link) {
    Survey survey = {.link = link};
    List methods = {0};
    LIST_EACH(const MethodItem, item, &link->running) {
        if (method_item_code(item) == NULL || item->method->access & ACCESS_NATIVE) {
            continue;
        }
        HotMethod *method = map_record(&survey.methods, MAP_KEY(item), sizeof *method, &methods);
        *method = (HotMethod){.item = item, .heat = -1};
        if (method_item_may_be_selected(item)) {
            list_add(&overrides_of(&survey, item->method)->methods, method);
        }
        bool runs_once =
            item == link->main_method || (item->method->access & METHOD_ROLE) == METHOD_CLASS_INITIALIZER;
        if (!class_item_is_library(item->owner)) {
            warm(&survey, method, runs_once ? 0 : APPLICATION);
        }
    }
    LIST_EACH(HotMethod, method, &survey.waiting) {
        method->is_waiting = false;
        warm_callees(&survey, method);
    }
    List sites = {0};
    LIST_EACH(const HotMethod, method, &methods) {
        LIST_EACH(HeatSite, site, &method->sites) {
            site->heat += method->heat;
            list_add(&sites, site);
        }
    }
    return sites;
}
