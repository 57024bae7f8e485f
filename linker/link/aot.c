#include "linker/link/aot.h"

#include "linker/link/operands.h"
#include "linker/link/patterns.h"
#include "linker/link/places.h"
#include "linker/link/source.h"
#include "linker/link/vtables.h"
#include "linker/support/report.h"
#include "vm/model/archive/archive.h"
#include "vm/model/code/code.h"
#include "vm/model/known.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/memory/scratch.h"

#include <ctype.h>
#include <stdlib.h>

/* Each costs every class a bit. */
enum { MOST_TESTED_CLASSES = 128 };

const Compilation *aot_compilation(Link *link, const MethodItem *method) {
    return map_find(&link->compilations, MAP_KEY(method));
}

bool aot_is_compiled(Link *link, const MethodItem *method) {
    return aot_compilation(link, method) != NULL;
}

static int32_t constant_array_length(uint32_t pointer) {
    Link *link = source_served_link();
    const Item *item = item_of_handle(link, pointer);
    return item->kind == ITEM_TABLE ? (int32_t)((const TableItem *)item)->length : -1;
}

static uint32_t vtable_index(uint32_t method) {
    Link *link = source_served_link();
    return vtables_call(link, (const MethodItem *)item_of_handle(link, method)).index;
}

/* Returns more than COMPILE_MOST_RECEIVERS if there are too many. */
static uint32_t find_receivers(Link *link, const MethodItem *declared, const Class *only, bool with_library,
                               Receiver *found) {
    List receivers = vtables_receivers(link, declared);
    uint32_t count = 0;
    LIST_EACH(const ClassItem, receiver, &receivers) {
        const MethodItem *target = vtables_of(link, receiver).items[vtables_call(link, declared).index];
        uint32_t place = 0;
        while (place < count && found[place].class != receiver->class) {
            place++;
        }
        if (place < count || !target->runs || method_item_code(target) == NULL ||
            class_is_array(receiver->class) || (only != NULL && receiver->class != only) ||
            (!with_library && class_item_is_library(receiver))) {
            continue;
        }
        if (count == COMPILE_MOST_RECEIVERS) {
            return count + 1;
        }
        found[count++] = (Receiver){receiver->class, target->method};
    }
    return count;
}

/* Without a profile: the object just made, or else all the classes or the application's, if they are few. */
static uint32_t predict(const Method *declared, const Class *made, Receiver *receivers) {
    Link *link = source_served_link();
    const MethodItem *item = method_item(link, declared);
    uint32_t count = made != NULL ? find_receivers(link, item, made, true, receivers) : 0;
    if (count == 0) {
        count = find_receivers(link, item, NULL, true, receivers);
    }
    if (count > COMPILE_MOST_RECEIVERS) {
        count = find_receivers(link, item, NULL, false, receivers);
    }
    return count <= COMPILE_MOST_RECEIVERS ? count : 0;
}

/* A class whose only instances are its own is quicker to compare with. */
static int32_t subtype_bit(uint32_t class) {
    Link *link = source_served_link();
    const ClassItem *item = (const ClassItem *)item_of_handle(link, class);
    if (item->use.instances.count <= item->use.instantiated && !class_is_array(item->class)) {
        return -1;
    }
    size_t bit = 0;
    while (bit < link->tested_classes.count && link->tested_classes.items[bit] != item) {
        bit++;
    }
    if (bit == link->tested_classes.count && bit < MOST_TESTED_CLASSES) {
        list_add(&link->tested_classes, item);
    }
    return bit < link->tested_classes.count ? (int32_t)bit : -1;
}

void aot_emit_subtype_bits(Link *link, const ClassItem *class) {
    for (size_t byte = (link->tested_classes.count + 31) / 32 * WORD_SIZE; byte-- > 0;) {
        uint32_t bits = UINT8_MAX;
        for (size_t bit = byte * 8; bit < byte * 8 + 8 && bit < link->tested_classes.count; bit++) {
            bits -= (uint32_t)class_is_subtype(class->class,
                                               ((const ClassItem *)link->tested_classes.items[bit])->class)
                    << bit % 8;
        }
        output_number(link->output, bits, 1);
    }
}

void compiled_note_override(const Method *method) {
    ((Method *)method)->access |= METHOD_OVERRIDDEN;
}

static void *copy_of(const void *bytes, size_t size) {
    return memcpy(memory_allocate(size), bytes, size);
}

static int compare_relocations(const void *left, const void *right) {
    return ((const Relocation *)left)->position < ((const Relocation *)right)->position ? -1 : 1;
}

static void compile(Link *link, const MethodItem *method) {
    CompileOptions options = {.has_float_unit = link->request.target->has_float_unit,
                              .has_double_unit = link->request.target->has_double_unit,
                              .polls = link->program.flags & LAUNCH_PROFILE ||
                                       method_item(link, known_methods[KNOWN_RUN_THREAD])->runs,
                              .predict = predict,
                              .subtype_bit = subtype_bit,
                              .constant_array_length = constant_array_length,
                              .vtable_index = vtable_index};
    size_t mark = scratch_mark();
    Compilation made;
    /* A class initializer runs once, so it is worth the flash only for a loop, which has a second entry. */
    if (compile_method(method->method, &options, &made) &&
        (!(method->method->access & METHOD_CLASS_INITIALIZER) ||
         ((CompiledCode *)made.bytes)->entry_count > 1)) {
        qsort(made.relocations, made.relocation_count, sizeof(Relocation), compare_relocations);
        made.bytes = copy_of(made.bytes, made.size);
        made.relocations = copy_of(made.relocations, made.relocation_count * sizeof(Relocation));
        *map_place(&link->compilations, MAP_KEY(method)) = copy_of(&made, sizeof made);
    }
    scratch_release(mark);
}

static void compile_matching(Link *link, const char *pattern, const List *classes) {
    bool has_matched = false;
    LIST_EACH(const ClassItem, class, classes) {
        if (class->class->kind != 'L' || !pattern_matches_class(pattern, class_name(class->class))) {
            continue;
        }
        for (const MethodItem *method = class->methods; method < class->methods + class->class->method_count;
             method++) {
            if (method->runs && method_item_code(method) != NULL &&
                pattern_matches_member(pattern, method_name(method->method))) {
                has_matched = true;
                if (!aot_is_compiled(link, method)) {
                    compile(link, method);
                }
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

static void emit_relocation(Link *link, const Relocation *relocation, uint32_t word) {
    Output *out = link->output;
    if (relocation->kind == RELOCATE_ROUTINE) {
        return output_call(out, place_of_symbol(link, aot_routine_name(relocation->target)), 0);
    }
    const Item *item = item_of_handle(link, relocation->target);
    const MethodItem *method = (const MethodItem *)item;
    if (relocation->kind == RELOCATE_STATE) {
        output_pointer(out, place_of(link, item, PART_STATE), 0);
    } else if (relocation->kind == RELOCATE_CODE) {
        output_pointer(out, place_of(link, item, PART_CODE), word);
    } else if (relocation->kind == RELOCATE_POINTER) {
        item = item->kind == ITEM_METHOD && !item->kept ? &vtables_call(link, method).method->item : item;
        output_pointer(out, place_of(link, item, PART_ITSELF), 0);
    } else if (aot_is_compiled(link, method)) {
        output_call(out, place_of(link, item, PART_COMPILED), sizeof(CompiledCode));
    } else {
        output_call(out, place_of_symbol(link, aot_routine_name(ROUTINE_CALL_INTERPRETED)), 0);
    }
}

char *aot_symbol(const MethodItem *method) {
    char *name = item_name(&method->item);
    name[strcspn(name, "(")] = '\0';
    for (char *at = name; *at != '\0'; at++) {
        *at = isalnum((unsigned char)*at) ? *at : '_';
    }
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

static void emit_compilation(Link *link, const MethodItem *method, const Compilation *made) {
    Output *out = link->output;
    output_here(out, place_of(link, method, PART_COMPILED));
    emit_symbols(out, method, made);
    uint32_t written = 0;
    for (const Relocation *next = made->relocations; next < made->relocations + made->relocation_count;
         next++) {
        if (next->kind == RELOCATE_DATA) {
            continue;
        }
        output_bytes(out, made->bytes + written, next->position - written);
        emit_relocation(link, next, code_u32(made->bytes + next->position));
        written = next->position + WORD_SIZE;
    }
    output_bytes(out, made->bytes + written, made->size - written);
}

void aot_emit(Link *link, const List *classes) {
    for (size_t i = 0; i < link->request.aot.count; i++) {
        compile_matching(link, link->request.aot.items[i], classes);
    }
    link->output->current = SECTION_CODE;
    LIST_EACH(ClassItem, class, classes) {
        link->output->account = &class->flash_bytes;
        CLASS_EACH_METHOD(method, class) {
            if (aot_is_compiled(link, method)) {
                emit_compilation(link, method, aot_compilation(link, method));
            }
        }
    }
}

void aot_emit_targets(Link *link, const List *vtable) {
    Output *out = link->output;
    for (size_t i = link->compilations.count != 0 ? vtable->count : 0; i-- > 0;) {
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
