#include "linker/link/appetite.h"

#include "linker/link/layouts.h"
#include "linker/link/operands.h"

/* A LoadedClass on the chip, its place in its loader's table, and the heads of its blocks. */
enum { BYTES_PER_CLASS = 136 };

uint32_t appetite_of_class_files(Link *link) {
    size_t tables = 0;
    size_t largest_code = 0;
    LIST_EACH(const ClassItem, item, &link->classes) {
        const Class *class = item->class;
        if (!item->item.kept || class_item_is_library(item)) {
            continue;
        }
        const ClassFile *file = &class_loaded(class)->file;
        bool has_vtable = class->super != NULL && class->vtable != class->super->vtable;
        tables +=
            BYTES_PER_CLASS + file->constant_count * sizeof(uint16_t) +
            class->method_count * sizeof(ChipMethod) + class->field_count * sizeof(ChipField) +
            (size_t)(class_loaded(class)->static_count + (has_vtable ? class->vtable_length : 0)) * WORD_SIZE;
        CLASS_EACH_METHOD(method, item) {
            size_t size = method_item_code(method) != NULL ? code_extent(method_item_code(method)).length : 0;
            largest_code = size > largest_code ? size : largest_code;
        }
    }
    return (uint32_t)(tables + largest_code);
}
