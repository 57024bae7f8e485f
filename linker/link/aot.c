#include "linker/link/aot.h"

#include "linker/link/base_code.h"
#include "linker/link/natives.h"
#include "linker/link/vtables.h"

#include <glib.h>

/* A module's cache of calls has an entry for about this many places that call through it. */
enum { FEWEST_CACHED_CALLS = 16, MOST_CACHED_CALLS = 128, SITES_PER_CACHED_CALL = 4 };

const char *aot_routine_name(Routine routine) {
#define ROUTINE_NAME(id, symbol) #symbol,
    static const char *const routines[] = {ROUTINES(ROUTINE_NAME)};
    return routines[routine];
}

/*
 * A module moves between slots, and its BLs with it. So it calls the firmware through jumps of its own. The
 * firmware's table gives the addresses, since its link may have wrapped a routine.
 */
static void emit_jump(Link *link, Routine routine) {
    uint8_t bytes[2 * WORD_SIZE];
    Thumb code = {bytes, 0, sizeof bytes};
    const Base *base = link->request.base;
    thumb_jump(&code, link->request.target->has_thumb_2);
    link->aot_jumps[routine] = output_here(link->output, 0);
    output_bytes(link->output, bytes, code.size);
    output_bytes(link->output,
                 elf_bytes_at(&base->elf, base_require(base, "compiled_routines")).bytes +
                     routine * WORD_SIZE,
                 WORD_SIZE);
}

static void emit_routine_call(Link *link, Routine routine) {
    output_call(link->output,
                link->request.base != NULL ? link->aot_jumps[routine]
                                           : place_of_symbol(link, aot_routine_name(routine)),
                0);
}

static Routine veneer_routine(const Method *method) {
    return compile_is_wide(method)          ? ROUTINE_VENEER_WIDE
           : method->access & ACCESS_NATIVE ? ROUTINE_VENEER_NATIVE
                                            : ROUTINE_VENEER_INTERPRETED;
}

/* Gives a method that has no machine code its veneer, unless it has that already. */
static void emit_veneer(Link *link, const MethodItem *method) {
    Output *out = link->output;
    if (method == NULL || aot_whole(link, method) != NULL) {
        return;
    }
    void **place = map_place(&link->aot_veneers, MAP_KEY(method));
    if (*place == NULL) {
        out->account = &method->owner->flash_bytes;
        *place = (void *)(uintptr_t)output_here(out, 0);
        output_number(out, THUMB_VENEER_START, WORD_SIZE);
        emit_routine_call(link, veneer_routine(method->method));
        output_pointer(out, place_of(link, method, PART_ITSELF), 0);
    }
}

/* Where calls enter the method: that far past the place. */
static Place entry_of(Link *link, const MethodItem *method, uint32_t *distance) {
    const AotUnit *unit = aot_whole(link, method);
    *distance = unit != NULL ? compiled_entry_position(aot_head(unit)) : THUMB_VENEER_ENTRY;
    return unit != NULL ? unit->place : (Place)(uintptr_t)map_find(&link->aot_veneers, MAP_KEY(method));
}

static void emit_relocation(Link *link, const Relocation *relocation, uint32_t word) {
    Output *out = link->output;
    if (relocation->kind == RELOCATE_ROUTINE) {
        return emit_routine_call(link, relocation->target);
    }
    const Item *item = item_of_handle(link, relocation->target);
    const MethodItem *method = (const MethodItem *)item;
    if (relocation->kind == RELOCATE_STATE) {
        output_pointer(out, place_of(link, item, PART_STATE), 0);
    } else if (relocation->kind == RELOCATE_POINTER) {
        item = item->kind == ITEM_METHOD ? &vtables_operand(link, method)->item : item;
        output_pointer(out, place_of(link, item, PART_ITSELF), word);
    } else if (relocation->kind == RELOCATE_FUNCTION) {
        output_pointer(out, place_of_symbol(link, natives_symbol(link, method)), 0);
    } else if (relocation->kind == RELOCATE_LEAF) {
        output_call(out, place_of_symbol(link, natives_symbol(link, method)), 0);
    } else {
        Place entry = entry_of(link, method, &word);
        output_call(out, entry, word);
    }
}

char *aot_symbol(const AotUnit *unit) {
    char *name = item_name(&unit->method->item);
    uint32_t offset = aot_head(unit)->offset;
    name[strcspn(name, "(")] = '\0';
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    return string_format("java_%.200s_%u%s", name, unit->method->item.number,
                         offset != 0 ? string_format("_loop_%u", offset) : "");
}

/* For debuggers and objdump: a sized function, and ARM's marks for where code and data start. */
static void emit_symbols(Output *out, const AotUnit *unit) {
    const Compilation *made = &unit->made;
    uint32_t head = (uint32_t)out->sections[SECTION_CODE].length;
    uint32_t start = sizeof(CompiledCode), end = aot_head(unit)->tables * WORD_SIZE;
    output_place(out, (Spot){SECTION_CODE, head, .name = "$d"});
    output_place(out,
                 (Spot){SECTION_CODE, head + start, .name = aot_symbol(unit), .function_size = end - start});
    /* Instructions lie between the runs of data. The tables are the last run, and have no relocation. */
    for (uint32_t i = 0; i <= made->relocation_count; i++) {
        Relocation data =
            i < made->relocation_count ? made->relocations[i] : (Relocation){end, 0, RELOCATE_DATA};
        if (data.kind != RELOCATE_DATA) {
            continue;
        }
        if (data.position > start) {
            output_place(out, (Spot){SECTION_CODE, head + start, .name = "$t"});
            output_place(out, (Spot){SECTION_CODE, head + data.position, .name = "$d"});
        }
        start = data.position + data.target;
    }
}

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared.
#define EACH_RELOCATION(each, unit) \
    for (const Relocation *each = (unit)->made.relocations; \
         each < (unit)->made.relocations + (unit)->made.relocation_count; each++)

// NOLINTEND(bugprone-macro-parentheses)

static void emit_unit(Link *link, const AotUnit *unit) {
    Output *out = link->output;
    const uint8_t *bytes = unit->made.bytes;
    out->account = &unit->method->owner->flash_bytes;
    output_here(out, unit->place);
    emit_symbols(out, unit);
    uint32_t written = 0;
    EACH_RELOCATION(next, unit) {
        if (next->kind != RELOCATE_DATA) {
            output_bytes(out, bytes + written, next->position - written);
            emit_relocation(link, next, code_u32(bytes + next->position));
            written = next->position + WORD_SIZE;
        }
    }
    output_bytes(out, bytes + written, unit->made.size - written);
}

static void emit_jumps(Link *link) {
    bool is_called[ROUTINE_COUNT] = {0};
    LIST_EACH(const AotUnit, unit, &link->aot_units) {
        EACH_RELOCATION(next, unit) {
            if (next->kind == RELOCATE_ROUTINE) {
                is_called[next->target] = true;
            } else if (next->kind == RELOCATE_CALL) {
                is_called[veneer_routine(((const MethodItem *)item_of_handle(link, next->target))->method)] =
                    true;
            }
        }
    }
    for (uint32_t routine = 0; routine < ROUTINE_COUNT; routine++) {
        if (is_called[routine]) {
            emit_jump(link, routine);
        }
    }
}

/* Only a method that compiled code may find through a vtable has an entry before it. */
static void need_entries(Link *link, const AotCall *call) {
    Instruction instruction = instruction_at(call->method->code, call->offset);
    const MethodItem *declared = (const MethodItem *)instruction_item(link, &instruction);
    List receivers = vtables_receivers(link, declared);
    LIST_EACH(const ClassItem, class, &receivers) {
        MethodItem *selected = vtables_of(link, class).items[declared->vtable_index];
        if (selected != NULL) {
            *map_place(&link->aot_entries, MAP_KEY(selected)) = selected;
            emit_veneer(link, selected);
        }
    }
}

/* Returns how many calls go through the cache. */
static uint32_t emit_veneers(Link *link) {
    uint32_t dispatches = 0;
    LIST_EACH(const AotUnit, unit, &link->aot_units) {
        LIST_EACH(const AotCall, call, &unit->calls) {
            if (call->reads_entry) {
                need_entries(link, call);
            }
        }
        EACH_RELOCATION(next, unit) {
            if (next->kind == RELOCATE_CALL) {
                emit_veneer(link, (const MethodItem *)item_of_handle(link, next->target));
            }
            dispatches += next->kind == RELOCATE_ROUTINE &&
                          (next->target == ROUTINE_CALL_DISPATCHED || next->target == ROUTINE_CALL_SLOWLY);
        }
    }
    return dispatches;
}

static Place place_here(Link *link, const char *sealed_name) {
    return link->request.is_closed ? output_named_here(link->output, sealed_name, true)
                                   : output_here(link->output, 0);
}

static void emit_unit_list(Link *link) {
    Output *out = link->output;
    link->aot_list = place_here(link, "sealed_units");
    LIST_EACH(const AotUnit, unit, &link->aot_units) {
        if (unit == aot_units(link, unit->method).items[0]) {
            output_here(out, place_of(link, unit->method, PART_COMPILED));
        }
        output_pointer(out, unit->place, 0);
    }
    output_pointer(out, 0, 0);
}

static Place emit_call_cache(Link *link) {
    Output *out = link->output;
    Section section = out->current;
    out->current = SECTION_ZEROED;
    output_align(out);
    Place place = place_here(link, "sealed_cached_calls");
    size_t size = (size_t)link->aot_cached_calls * CACHED_CALL_SIZE;
    output_bytes(out, memory_allocate(size), size);
    out->current = section;
    return place;
}

void aot_emit(Link *link) {
    Output *out = link->output;
    out->current = SECTION_CODE;
    if (link->request.base != NULL && aot_is_requested(&link->request.aot)) {
        base_code_read(link, &link->request.base->elf);
    }
    aot_choose(link);
    LIST_EACH(ClassItem, class, &link->classes) {
        CLASS_EACH_METHOD(method, class) {
            List units = aot_units(link, method);
            LIST_EACH(AotUnit, unit, &units) {
                unit->place = output_place(out, (Spot){0});
                list_add(&link->aot_units, unit);
            }
        }
    }
    if (link->aot_units.count == 0) {
        return;
    }
    if (link->request.base != NULL) {
        emit_jumps(link);
    }
    uint32_t dispatches = emit_veneers(link);
    LIST_EACH(const AotUnit, unit, &link->aot_units) {
        emit_unit(link, unit);
    }
    out->account = NULL;
    emit_unit_list(link);
    link->aot_cached_calls = dispatches != 0 || !link->request.is_closed ? FEWEST_CACHED_CALLS : 0;
    while (link->aot_cached_calls < MOST_CACHED_CALLS &&
           link->aot_cached_calls * SITES_PER_CACHED_CALL < dispatches) {
        link->aot_cached_calls *= 2;
    }
    if (link->request.is_closed) {
        link->opcodes[OP_BRIDGE] = true;
        place_here(link, "sealed_unit_count");
        output_number(out, (uint32_t)link->aot_units.count, WORD_SIZE);
        place_here(link, "sealed_cached_call_count");
        output_number(out, link->aot_cached_calls, WORD_SIZE);
        emit_call_cache(link);
    }
}

static void emit_base_code_table(Link *link, const List *methods, ChipExtension *extension) {
    uint32_t size = 1;
    while (size <= 2 * methods->count) {
        size *= 2;
    }
    const MethodItem **table = memory_allocate(size * sizeof(MethodItem *));
    LIST_EACH(const MethodItem, method, methods) {
        uint32_t place = module_base_code_hash(base_find(link->request.base, place_name(&method->item)));
        while (table[place % size] != NULL) {
            place++;
        }
        table[place % size] = method;
    }
    extension->base_code = output_here(link->output, 0);
    extension->base_code_mask = size - 1;
    for (uint32_t i = 0; i < size; i++) {
        output_pointer(link->output, place_of(link, table[i], PART_COMPILED), 0);
    }
}

void aot_emit_extension(Link *link, ChipExtension *extension) {
    if (link->aot_units.count == 0) {
        return;
    }
    List in_base = {0};
    LIST_EACH(const AotUnit, unit, &link->aot_units) {
        if (unit == aot_units(link, unit->method).items[0] && place_is_in_base(link, &unit->method->item)) {
            list_add(&in_base, unit->method);
        }
    }
    emit_base_code_table(link, &in_base, extension);
    extension->units = link->aot_list;
    extension->unit_count = (uint32_t)link->aot_units.count;
    extension->cached_calls = link->aot_cached_calls;
    extension->call_cache = emit_call_cache(link);
}

uint32_t aot_frame_slots(Link *link, const MethodItem *method) {
    uint32_t slots = (uint32_t)method->method->frame_slots;
    List units = aot_units(link, method);
    LIST_EACH(const AotUnit, unit, &units) {
        uint32_t needed = compiled_entry_room(aot_head(unit)) + CALL_RECORD_SLOTS;
        slots = needed > slots ? needed : slots;
    }
    return slots;
}

void aot_emit_targets(Link *link, const List *vtable) {
    bool has_begun = false;
    for (size_t i = vtable->count; i-- > 0;) {
        const MethodItem *method = map_find(&link->aot_entries, MAP_KEY(vtable->items[i]));
        uint32_t distance = 0;
        Place entry = method != NULL ? entry_of(link, method, &distance) : 0;
        has_begun |= method != NULL;
        if (has_begun) {
            output_pointer(link->output, entry, entry != 0 ? distance + 1 : 0);
        }
    }
}
