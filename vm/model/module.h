/*
 * A module: linked classes, with their code, names and literals, which are constant and run in place.
 *
 * Firmware has one built in: the class library in open firmware, and the whole program in a sealed image. An
 * application's archive may bring another, which was linked against that very one. Inside the linker the
 * only module is empty, and every class is a loaded one. Nothing here allocates or throws.
 */
#pragma once

#include "vm/model/details.h"

/*
 * Code in flash cannot link itself. So where a module needs a class that it had no room for, it calls one of
 * these, which takes the instruction's operands as its arguments. A later module supplies the code.
 */
typedef struct {
    Method method; /* Of barebean.vm.Imports, and named for the class that is needed. */
    /* For a type test, which has an answer without the class: what runs if nothing is supplied. */
    const Method *otherwise;
} Import;

typedef struct {
    const Method *import;
    const Method *supplied;
} Supply;

/* Where the search of Extension.base_code starts. A class's methods are neighbours, and this parts them. */
static inline uint32_t module_base_code_hash(uint32_t method_address) {
    return method_address * 0x9E3779B1U >> 16;
}

/* What only a module with a base has. */
typedef struct {
    /* The module lies before this. From here on are the first `data_size` bytes of its RAM. */
    const uint8_t *end;
    uint32_t data_size;
    /* Its statics and its classes' states, from Module.statics on. */
    uint32_t ram_size;
    /* The import table, ordered by `import`. */
    const Supply *supplies;
    uint32_t supply_count;
    /* Methods of the base's classes that the base had no room for. None of them is virtual. */
    const Method *added;
    uint32_t added_count;
    /* The base's methods that the application's classes override. */
    const Method *const *overridden;
    uint32_t overridden_count;
    /* With machine code: its units in the order of their addresses, which keeps a method's together, and
     * NULL. */
    const struct CompiledCode *const *units;
    uint32_t unit_count;
    /* The base's methods cannot point into that list, so a hash table does. Its size is a power of two, and
     * its searches end at a NULL. */
    const struct CompiledCode *const *const *base_code;
    uint32_t base_code_mask;
    /* And the part of its RAM in which that code's virtual and interface calls are cached. */
    struct CachedCall *call_cache;
    uint32_t cached_calls;
    /* 1 if it leaves nothing to compile, and so no use for a code cache. */
    uint32_t is_all_compiled;
} Extension;

typedef struct Module {
    /* Both are NULL in the firmware's own. */
    const struct Module *base;
    const Extension *extension;
    /*
     * Symbols are numbered on from the base's, and 0 is empty. Members with one name have one symbol, and so
     * for descriptors, even where the text was left out. A symbol's text reaches to the start of the next.
     */
    uint32_t first_symbol;
    uint32_t symbol_count;
    const uint8_t *symbol_bytes;
    /* The low 16 bits of each start. Before them, going backwards, are the indexes of the symbols after which
       a start passes another 64 KiB, and last UINT16_MAX. */
    const uint16_t *symbol_starts;
    /* Classes and interfaces that can be found by name, in module_compare_names order. */
    const Class *const *classes;
    uint32_t class_count;
    /* Array and primitive classes, in no order. */
    const Class *const *derived_classes;
    uint32_t derived_class_count;
    /* String literals, ordered by their signed hash. */
    const String *const *strings;
    uint32_t string_count;
    /* Static storage in RAM, with all references first. */
    Slot *statics;
    uint32_t static_reference_count;
    /* The values of FIELD_IN_FLASH statics. */
    const Slot *constants;
    /* In no order, up to an entry with no subject. A subject may lie in the base. */
    const ModuleDetail *details;
    /* A table of vm/model/omitted.h. */
    const uint8_t *omitted;
    uint32_t omitted_size;
    /* The classes in the throws clauses of the application's native methods, and then NULL. */
    const Class *const *throwables;
    /* NULL unless the application is in the module. */
    const Class *main_class;
    const Method *main_method;
} Module;

extern const Module module_built_in;

/* The chain's head. */
extern const Module *module_newest;

static inline __attribute__((always_inline)) const Module *module_with_symbol(uint32_t symbol) {
    const Module *module = module_newest;
    while (symbol < module->first_symbol)
        module = module->base;
    return module;
}

static inline __attribute__((always_inline)) uint32_t module_symbol_length(uint32_t symbol) {
    const Module *module = module_with_symbol(symbol);
    const uint16_t *start = module->symbol_starts + (symbol - module->first_symbol);
    return (uint16_t)(start[1] - start[0]);
}

/* `index` counts from the module's first symbol. */
static inline Text module_symbol_at(const uint8_t *bytes, const uint16_t *starts, uint32_t index) {
    for (const uint16_t *carry = starts; index > *--carry;)
        bytes += UINT16_MAX + 1;
    return (Text){bytes + starts[index], (uint16_t)(starts[index + 1] - starts[index])};
}

static inline Text module_symbol(uint32_t symbol) {
    const Module *module = module_with_symbol(symbol);
    return module_symbol_at(module->symbol_bytes, module->symbol_starts, symbol - module->first_symbol);
}

/* Orders by length and then from the last byte back, since the names of classes share their beginnings. */
static inline int module_compare_names(Text left, Text right) {
    int order = (int)left.length - (int)right.length;
    uint32_t i = left.length;
    while (TAKES_SHORTCUTS && TEXT_READS_WORDS && order == 0 && i >= sizeof(uint32_t) &&
           text_word(left.bytes + i - sizeof(uint32_t)) == text_word(right.bytes + i - sizeof(uint32_t)))
        i -= sizeof(uint32_t);
    while (order == 0 && i-- > 0)
        order = left.bytes[i] - right.bytes[i];
    return order;
}

/* Of a class that is not a loaded one. */
const Module *module_of(const Class *class);

/* Each returns NULL if no module has such a thing. */
const Class *module_find_class(Text name);
const Class *module_find_array(const Class *element);
const Class *module_find_primitive(char letter);
const Method *module_find_added(const Class *owner, Text name, Text descriptor);
const Method *module_find_supplied(const Method *import);

/* A class numbers the methods that a later module adds to it after its own. */
uint32_t module_method_number(const Method *method);
const Method *module_method_at(const Class *owner, uint32_t number);
