#include "vm/model/module.h"

const Class *rom_find_class(Text name) {
    uint32_t low = 0;
    uint32_t high = rom.class_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        int order = rom_compare_names(name, rom_symbol(rom.classes[middle]->name));
        if (order == 0)
            return rom.classes[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const Class *rom_find_array(const Class *element) {
    for (uint32_t i = 0; i < rom.derived_class_count; i++)
        if (class_is_array(rom.derived_classes[i]) && rom.derived_classes[i]->element == element)
            return rom.derived_classes[i];
    return NULL;
}

const Class *rom_find_primitive(char letter) {
    for (uint32_t i = 0; i < rom.derived_class_count; i++)
        if (rom.derived_classes[i]->kind == letter)
            return rom.derived_classes[i];
    return NULL;
}
