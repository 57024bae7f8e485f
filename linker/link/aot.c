#include "linker/link/aot.h"

#include "linker/link/base_code.h"
#include "linker/link/patterns.h"
#include "linker/link/places.h"
#include "linker/link/vtables.h"
#include "linker/support/report.h"
#include "vm/front/services.h"
#include "vm/model/code/code.h"

#include <glib.h>
#include <stdlib.h>

/* A module's cache of calls has an entry for about this many places that call through it. */
enum { FEWEST_CACHED_CALLS = 16, MOST_CACHED_CALLS = 128, SITES_PER_CACHED_CALL = 4 };

enum { JUMP_SIZE = 2 * WORD_SIZE };

const Compilation *aot_compilation(Link *link, const MethodItem *method) {
    return map_find(&link->compilations, MAP_KEY(method));
}

bool aot_is_compiled(Link *link, const MethodItem *method) {
    return aot_compilation(link, method) != NULL;
}

static int compare_relocations(const void *left, const void *right) {
    return ((const Relocation *)left)->position < ((const Relocation *)right)->position ? -1 : 1;
}

static void compile(Link *link, const MethodItem *method) {
    CompileOptions options = aot_options(link);
    size_t mark = scratch_mark();
    Compilation made;
    /* A class initializer runs once, so it is worth the flash only for a loop, which has a second entry. */
    if (compile_method(method->method, &options, &made) &&
        (method_role(method->method) != METHOD_CLASS_INITIALIZER ||
         ((CompiledCode *)made.bytes)->entry_count > 1)) {
        qsort(made.relocations, made.relocation_count, sizeof(Relocation), compare_relocations);
        made.bytes = g_memdup2(made.bytes, made.size);
        made.relocations = g_memdup2(made.relocations, made.relocation_count * sizeof(Relocation));
        *map_place(&link->compilations, MAP_KEY(method)) = g_memdup2(&made, sizeof made);
    }
    scratch_release(mark);
}

static void compile_matching(Link *link, const char *pattern) {
    bool has_matched = false;
    LIST_EACH(const ClassItem, class, &link->classes) {
        CLASS_EACH_METHOD(method, class) {
            bool matches =
                aot_has_register_code(link, method) && pattern_matches_method(pattern, method->method);
            has_matched |= matches;
            if (matches && !aot_is_compiled(link, method)) {
                compile(link, method);
            }
        }
    }
    if (!has_matched) {
        report_note("--aot=%s matches no method that the program runs", pattern);
    }
}

const char *aot_routine_name(Routine routine) {
#define ROUTINE_NAME(id, symbol) #symbol,
    static const char *const routines[] = {ROUTINES(ROUTINE_NAME)};
    return routines[routine];
}

/* A module moves between slots, and its BLs with it. So it calls the firmware through jumps of its own.
 * The firmware's table gives the addresses, since its link may have wrapped a routine. */
static Place emit_jumps(Link *link, const ElfFile *firmware) {
    Text table = elf_bytes_at(firmware, base_require(link->request.base, "compiled_routines"));
    Place first = output_here(link->output, 0);
    for (size_t routine = 0; routine < ROUTINE_COUNT; routine++) {
        output_number(link->output, JUMP_TO_NEXT_WORD, WORD_SIZE);
        output_bytes(link->output, table.bytes + routine * WORD_SIZE, WORD_SIZE);
    }
    return first;
}

static void emit_routine_call(Link *link, Place jumps, Routine routine) {
    output_call(link->output, jumps != 0 ? jumps : place_of_symbol(link, aot_routine_name(routine)),
                jumps != 0 ? routine * JUMP_SIZE : 0);
}

static void emit_relocation(Link *link, Place jumps, const Relocation *relocation, uint32_t word) {
    Output *out = link->output;
    if (relocation->kind == RELOCATE_ROUTINE) {
        return emit_routine_call(link, jumps, relocation->target);
    }
    const Item *item = item_of_handle(link, relocation->target);
    const MethodItem *method = (const MethodItem *)item;
    if (relocation->kind == RELOCATE_STATE) {
        output_pointer(out, place_of(link, item, PART_STATE), 0);
    } else if (relocation->kind == RELOCATE_CODE) {
        output_pointer(out, place_of(link, item, PART_CODE), word);
    } else if (relocation->kind == RELOCATE_POINTER) {
        item = item->kind == ITEM_METHOD ? &vtables_operand(link, method)->item : item;
        output_pointer(out, place_of(link, item, PART_ITSELF), 0);
    } else if (aot_is_compiled(link, method)) {
        output_call(out, place_of(link, item, PART_COMPILED), sizeof(CompiledCode));
    } else {
        emit_routine_call(link, jumps, ROUTINE_CALL_INTERPRETED);
    }
}

char *aot_symbol(const MethodItem *method) {
    char *name = item_name(&method->item);
    name[strcspn(name, "(")] = '\0';
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    return string_format("java_%.200s_%u", name, method->item.number);
}

/* For debuggers and objdump: a sized function, and ARM's marks for where code and data start. */
static void emit_symbols(Output *out, const MethodItem *method, const Compilation *made) {
    uint32_t head = (uint32_t)out->sections[SECTION_CODE].length;
    uint32_t end = ((const CompiledCode *)made->bytes)->entries;
    output_place(out, (Spot){SECTION_CODE, head, .name = "$d"});
    uint32_t start = sizeof(CompiledCode);
    output_place(
        out, (Spot){SECTION_CODE, head + start, .name = aot_symbol(method), .function_size = end - start});
    /* Instructions lie between the runs of data. The entries are the last run, and have no relocation. */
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

static void emit_compilation(Link *link, Place jumps, const MethodItem *method) {
    Output *out = link->output;
    const Compilation *made = aot_compilation(link, method);
    if (place_is_in_base(link, &method->item)) {
        OUTPUT_RECORD(out, BaseCode, .method = place_of(link, method, PART_ITSELF));
    }
    output_here(out, place_of(link, method, PART_COMPILED));
    emit_symbols(out, method, made);
    uint32_t written = 0;
    for (const Relocation *next = made->relocations; next < made->relocations + made->relocation_count;
         next++) {
        if (next->kind == RELOCATE_DATA) {
            continue;
        }
        output_bytes(out, made->bytes + written, next->position - written);
        emit_relocation(link, jumps, next, code_u32(made->bytes + next->position));
        written = next->position + WORD_SIZE;
    }
    output_bytes(out, made->bytes + written, made->size - written);
}

void aot_emit(Link *link) {
    Place jumps = 0;
    link->output->current = SECTION_CODE;
    if (link->request.base != NULL && link->request.aot.count != 0) {
        base_code_read(link, &link->request.base->elf);
        jumps = emit_jumps(link, &link->request.base->elf);
    }
    for (size_t i = 0; i < link->request.aot.count; i++) {
        compile_matching(link, link->request.aot.items[i]);
    }
    LIST_EACH(ClassItem, class, &link->classes) {
        link->output->account = &class->flash_bytes;
        CLASS_EACH_METHOD(method, class) {
            if (aot_is_compiled(link, method)) {
                emit_compilation(link, jumps, method);
            }
        }
    }
}

static uint32_t count_dispatches(const Compilation *made) {
    uint32_t count = 0;
    for (uint32_t i = 0; made != NULL && i < made->relocation_count; i++) {
        count += made->relocations[i].kind == RELOCATE_ROUTINE &&
                 made->relocations[i].target == ROUTINE_CALL_DISPATCHED;
    }
    return count;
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
        output_pointer(link->output, place_of(link, table[i], PART_COMPILED),
                       table[i] != NULL ? -(uint32_t)sizeof(ChipBaseCode) : 0);
    }
}

void aot_emit_extension(Link *link, ChipExtension *extension) {
    if (link->compilations.count == 0) {
        return;
    }
    List in_base = {0};
    uint32_t dispatches = 0;
    LIST_EACH(const ClassItem, class, &link->classes) {
        CLASS_EACH_METHOD(method, class) {
            dispatches += count_dispatches(aot_compilation(link, method));
            if (aot_is_compiled(link, method) && place_is_in_base(link, &method->item)) {
                list_add(&in_base, method);
            }
        }
    }
    emit_base_code_table(link, &in_base, extension);
    uint32_t entries = FEWEST_CACHED_CALLS;
    while (entries < MOST_CACHED_CALLS && entries * SITES_PER_CACHED_CALL < dispatches) {
        entries *= 2;
    }
    Output *out = link->output;
    out->current = SECTION_ZEROED;
    output_align(out);
    extension->cached_calls = entries;
    extension->call_cache = output_here(out, 0);
    output_bytes(out, memory_allocate((size_t)entries * CACHED_CALL_SIZE),
                 (size_t)entries * CACHED_CALL_SIZE);
    out->current = SECTION_CONSTANTS;
}

void aot_emit_targets(Link *link, const List *vtable) {
    Output *out = link->output;
    for (size_t i = link->request.is_closed && link->compilations.count != 0 ? vtable->count : 0; i-- > 0;) {
        const MethodItem *method = vtable->items[i];
        output_pointer(out, place_of(link, method, PART_ITSELF), 0);
        if (method != NULL && aot_is_compiled(link, method)) {
            output_pointer(out, place_of(link, method, PART_COMPILED), sizeof(CompiledCode) + 1);
        } else {
            bool is_native = method != NULL && method->method->access & ACCESS_NATIVE;
            output_pointer(
                out, place_of_symbol(link, is_native ? "compiled_call_native" : "compiled_call_interpreted"),
                0);
        }
    }
}
