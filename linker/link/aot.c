#include "linker/link/aot.h"

#include "linker/link/assembly.h"
#include "linker/link/patterns.h"
#include "linker/link/vtables.h"
#include "linker/support/report.h"
#include "vm/compile/compile.h"
#include "vm/model/code/code.h"
#include "vm/model/known.h"
#include "vm/runtime/machine/compiled.h"
#include "vm/runtime/memory/scratch.h"

#include <ctype.h>
#include <stdlib.h>

/* Each costs every class a bit. */
enum { MOST_TESTED_CLASSES = 128 };

static Map compilations; /* By MethodItem. */
static List tested_classes;

bool aot_is_compiled(const MethodItem *method) {
    return map_find(&compilations, MAP_KEY(method)) != NULL;
}

static int32_t constant_array_length(uint32_t pointer) {
    const Item *item = item_of_handle(pointer);
    return item->kind == ITEM_TABLE ? (int32_t)((const TableItem *)item)->length : -1;
}

static uint32_t vtable_index(uint32_t method) {
    return vtables_call((const MethodItem *)item_of_handle(method)).index;
}

/* Returns more than COMPILE_MOST_RECEIVERS if there are too many. */
static uint32_t find_receivers(const MethodItem *declared, const Class *only, bool with_library,
                               Receiver *found) {
    List receivers = vtables_receivers(declared);
    uint32_t count = 0;
    LIST_EACH(const ClassItem, receiver, &receivers) {
        const MethodItem *target = vtables_of(receiver).items[vtables_call(declared).index];
        uint32_t place = 0;
        while (place < count && found[place].class != receiver->class) {
            place++;
        }
        if (place < count || !target->runs || !target->translated || class_is_array(receiver->class) ||
            (only != NULL && receiver->class != only) || (!with_library && class_item_is_library(receiver))) {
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
    const MethodItem *item = method_item(declared);
    uint32_t count = made != NULL ? find_receivers(item, made, true, receivers) : 0;
    if (count == 0) {
        count = find_receivers(item, NULL, true, receivers);
    }
    if (count > COMPILE_MOST_RECEIVERS) {
        count = find_receivers(item, NULL, false, receivers);
    }
    return count <= COMPILE_MOST_RECEIVERS ? count : 0;
}

/* A class whose only instances are its own is quicker to compare with. */
static int32_t subtype_bit(uint32_t class) {
    const ClassItem *item = (const ClassItem *)item_of_handle(class);
    if (item->use.instances.count <= item->use.instantiated && !class_is_array(item->class)) {
        return -1;
    }
    size_t bit = 0;
    while (bit < tested_classes.count && tested_classes.items[bit] != item) {
        bit++;
    }
    if (bit == tested_classes.count && bit < MOST_TESTED_CLASSES) {
        list_add(&tested_classes, item);
    }
    return bit < tested_classes.count ? (int32_t)bit : -1;
}

void aot_emit_subtype_bits(const ClassItem *class) {
    for (size_t byte = (tested_classes.count + 31) / 32 * WORD_SIZE; byte-- > 0;) {
        uint32_t bits = UINT8_MAX;
        for (size_t bit = byte * 8; bit < byte * 8 + 8 && bit < tested_classes.count; bit++) {
            bits -= (uint32_t)class_is_subtype(class->class,
                                               ((const ClassItem *)tested_classes.items[bit])->class)
                    << bit % 8;
        }
        assembly_byte(bits);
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

static void compile(const AotPlan *plan, const MethodItem *method) {
    CompileOptions options = {.has_float_unit = plan->has_float_unit,
                              .has_double_unit = plan->has_double_unit,
                              .polls = plan->is_sampled || method_item(known_methods[KNOWN_RUN_THREAD])->runs,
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
        *map_place(&compilations, MAP_KEY(method)) = copy_of(&made, sizeof made);
    }
    scratch_release(mark);
}

static void compile_matching(const AotPlan *plan, const char *pattern, const List *classes) {
    bool has_matched = false;
    LIST_EACH(const ClassItem, class, classes) {
        if (class->class->kind != 'L' || !pattern_matches_class(pattern, class_name(class->class))) {
            continue;
        }
        for (const MethodItem *method = class->methods; method < class->methods + class->class->method_count;
             method++) {
            if (method->runs && method->translated &&
                pattern_matches_member(pattern, method_name(method->method))) {
                has_matched = true;
                if (!aot_is_compiled(method)) {
                    compile(plan, method);
                }
            }
        }
    }
    if (!has_matched) {
        report_note("--aot=%s matches no method that the program runs", pattern);
    }
}

static void emit_relocation(const Relocation *relocation, uint32_t word) {
#define ROUTINE_NAME(id, symbol) #symbol,
    static const char *const routines[] = {ROUTINES(ROUTINE_NAME)};
    if (relocation->kind == RELOCATE_ROUTINE) {
        return assembly_call("%s", routines[relocation->target]);
    }
    const Item *item = item_of_handle(relocation->target);
    const MethodItem *method = (const MethodItem *)item;
    if (relocation->kind == RELOCATE_STATE) {
        assembly_pointer("s", item);
    } else if (relocation->kind == RELOCATE_CODE) {
        assembly_address(".Lc%u + %u", item->number, word);
    } else if (relocation->kind == RELOCATE_POINTER) {
        assembly_pointer("", item->kind == ITEM_METHOD && !item->kept ? &vtables_call(method).method->item
                                                                      : item);
    } else if (aot_is_compiled(method)) {
        assembly_call(".Lx%u + %zu", item->number, sizeof(CompiledCode));
    } else {
        assembly_call("%s", routines[ROUTINE_CALL_INTERPRETED]);
    }
}

/* For debuggers, and for reading a fault's address. */
static void emit_symbol(const MethodItem *method) {
    char *name = item_name(&method->item);
    name[strcspn(name, "(")] = '\0';
    for (char *at = name; *at != '\0'; at++) {
        *at = isalnum((unsigned char)*at) ? *at : '_';
    }
    assembly_line("java_%.200s_%u:", name, method->item.number);
}

static void emit_compilation(const MethodItem *method, const Compilation *made) {
    assembly_label("x", &method->item);
    emit_symbol(method);
    uint32_t written = 0;
    for (const Relocation *next = made->relocations; next < made->relocations + made->relocation_count;
         next++) {
        assembly_bytes(made->bytes + written, next->position - written);
        emit_relocation(next, code_u32(made->bytes + next->position));
        written = next->position + WORD_SIZE;
    }
    assembly_bytes(made->bytes + written, made->size - written);
}

void aot_emit(const AotPlan *plan, const List *classes) {
    for (size_t i = 0; i < plan->patterns.count; i++) {
        compile_matching(plan, plan->patterns.items[i], classes);
    }
    if (compilations.count == 0) {
        return;
    }
    assembly_line(".pushsection .text.rom_code,\"ax\"\n.syntax unified\n.thumb\n.balign 4");
    LIST_EACH(ClassItem, class, classes) {
        assembly_charge(&class->flash_bytes);
        for (const MethodItem *method = class->methods; method < class->methods + class->class->method_count;
             method++) {
            if (aot_is_compiled(method)) {
                emit_compilation(method, map_find(&compilations, MAP_KEY(method)));
            }
        }
    }
    assembly_line(".popsection");
}

void aot_emit_targets(const List *vtable) {
    for (size_t i = compilations.count != 0 ? vtable->count : 0; i-- > 0;) {
        const MethodItem *method = vtable->items[i];
        assembly_pointer("", method != NULL ? &method->item : NULL);
        if (method != NULL && aot_is_compiled(method)) {
            assembly_address(".Lx%u + %zu", method->item.number, sizeof(CompiledCode) + 1);
        } else {
            bool is_native = method != NULL && method->method->access & ACCESS_NATIVE;
            assembly_address(is_native ? "compiled_call_native" : "compiled_call_interpreted");
        }
    }
}
