/* Compiles units as they are asked for, and holds those that go into the module. A callee is compiled before
 * its caller, which can then count on what it does. */
#include "linker/link/aot.h"

#include "linker/link/aot_lines.h"
#include "vm/front/services.h"

#include <glib.h>

typedef struct {
    bool is_promised;
    Map made; /* By offset: an AotUnit, which has no bytes if it could not be made or is being made. */
    List kept;
} Units;

static Units *units_of(Link *link, const MethodItem *method) {
    return map_record(&link->aot_compiled, MAP_KEY(method), sizeof(Units), NULL);
}

List aot_units(Link *link, const MethodItem *method) {
    const Units *units = map_find(&link->aot_compiled, MAP_KEY(method));
    return units != NULL ? units->kept : (List){0};
}

const AotUnit *aot_whole(Link *link, const MethodItem *method) {
    List units = aot_units(link, method);
    return units.count != 0 && aot_head(units.items[0])->offset == 0 ? units.items[0] : NULL;
}

static AotCall *call_within(const Activation *activation, uint32_t offset) {
    AotCall *call = memory_allocate(sizeof *call);
    *call = (AotCall){.method = activation->method, .offset = offset};
    call->inlined_at = activation->caller != NULL ? call_within(activation->caller, activation->call) : NULL;
    return call;
}

static void list_calls(Link *link, const Graph *graph) {
    EACH_BLOCK(block, graph) {
        EACH_NODE(node, block->first) {
            if (node->operation != IR_CALL ||
                !(node->detail == CALL_METHOD || node->detail == CALL_ENTRY ||
                  node_calls(node, ROUTINE_CALL_DISPATCHED) || node_calls(node, ROUTINE_CALL_SLOWLY))) {
                continue;
            }
            AotCall *call = call_within(node->site->activation, node->site->offset);
            call->callee = node->detail == CALL_METHOD
                               ? (const MethodItem *)item_of_handle(link, (uint32_t)node->value)
                               : NULL;
            call->reads_entry = node->detail == CALL_ENTRY;
            call->is_unlikely = block->is_cold;
            list_add(&link->aot_making->calls, call);
        }
    }
}

static void finish_graph(void *link, Graph *graph) {
    aot_options(link).improve_late(link, graph);
    aot_merge_lines(link, graph);
    list_calls(link, graph);
}

AotUnit *aot_compile(Link *link, const MethodItem *method, uint32_t offset) {
    AotUnit *unit = map_record(&units_of(link, method)->made, MAP_KEY(offset), sizeof *unit, NULL);
    if (unit->method == NULL) {
        unit->method = method;
        CompileOptions options = aot_options(link);
        options.improve_late = finish_graph;
        AotUnit *caller = link->aot_making;
        link->aot_making = unit;
        size_t mark = scratch_mark();
        Compilation made;
        if (compile_unit(method->method, offset, &options, &made)) {
            made.bytes = g_memdup2(made.bytes, made.size);
            made.relocations = g_memdup2(made.relocations, made.relocation_count * sizeof(Relocation));
            unit->made = made;
        }
        scratch_release(mark);
        link->aot_making = caller;
    }
    return unit->made.bytes != NULL ? unit : NULL;
}

void aot_promise(Link *link, const MethodItem *method) {
    units_of(link, method)->is_promised = true;
}

const AotUnit *aot_demand(Link *link, const MethodItem *method) {
    return units_of(link, method)->is_promised ? aot_compile(link, method, 0) : NULL;
}

void aot_keep(Link *link, const MethodItem *method, uint32_t offset) {
    const AotUnit *unit = aot_compile(link, method, offset);
    if (unit != NULL) {
        list_add(&units_of(link, method)->kept, unit);
    }
}

void aot_forget(Link *link) {
    link->aot_compiled = (Map){0};
    link->tested_classes.count = 0;
}
