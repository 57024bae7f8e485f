#include "vm/model/module.h"

const Module *module_newest = &module_built_in;

const Module *module_of(const Class *class) {
    const Module *module = module_newest;
    while (module->base != NULL &&
           ((uintptr_t) class < (uintptr_t)module || (uintptr_t) class >= (uintptr_t)module->extension->end))
        module = module->base;
    return module;
}

const Class *module_find_class(Text name) {
    for (const Module *module = module_newest; module != NULL; module = module->base) {
        for (uint32_t low = 0, high = module->class_count; low < high;) {
            uint32_t middle = (low + high) / 2;
            uint32_t symbol = module->classes[middle]->name;
            int order = TAKES_SHORTCUTS ? (int)name.length - (int)module_symbol_length(symbol) : 0;
            if (order == 0 && (order = module_compare_names(name, module_symbol(symbol))) == 0)
                return module->classes[middle];
            if (order < 0)
                high = middle;
            else
                low = middle + 1;
        }
    }
    return NULL;
}

static const Class *find_derived(char kind, const Class *element) {
    for (const Module *module = module_newest; module != NULL; module = module->base) {
        for (uint32_t i = 0; i < module->derived_class_count; i++) {
            const Class *class = module->derived_classes[i];
            if (class->element == element && class->kind == kind)
                return class;
        }
    }
    return NULL;
}

const Class *module_find_array(const Class *element) {
    return find_derived('[', element);
}

const Class *module_find_primitive(char letter) {
    return find_derived(letter, NULL);
}

const Method *module_find_added(const Class *owner, Text name, Text descriptor) {
    const Extension *extension = module_newest->extension;
    for (uint32_t i = 0; extension != NULL && i < extension->added_count; i++) {
        const Method *method = &extension->added[i];
        if (method->owner == owner && text_equal(method_name(method), name) &&
            text_equal(method_descriptor(method), descriptor))
            return method;
    }
    return NULL;
}

const Method *module_find_supplied(const Method *import) {
    const Extension *extension = module_newest->extension;
    for (uint32_t low = 0, high = extension != NULL ? extension->supply_count : 0; low < high;) {
        uint32_t middle = (low + high) / 2;
        const Supply *supply = &extension->supplies[middle];
        if (supply->import == import)
            return supply->supplied;
        if ((uintptr_t)import < (uintptr_t)supply->import)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

uint32_t module_method_number(const Method *method) {
    const Class *owner = method->owner;
    uintptr_t number = ((uintptr_t)method - (uintptr_t)owner->methods) / sizeof *method;
    return number < owner->method_count
               ? (uint32_t)number
               : owner->method_count + (uint32_t)(method - module_newest->extension->added);
}

const Method *module_method_at(const Class *owner, uint32_t number) {
    return number < owner->method_count ? &owner->methods[number]
                                        : &module_newest->extension->added[number - owner->method_count];
}
