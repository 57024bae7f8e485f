/* There may be several tables, in any order. The first exact match wins, and otherwise the last nearest. */
#include "vm/front/classfile/lines.h"

enum { ENTRY_SIZE = 4, TABLE_HEAD = 8 };

static bool is_table(const ClassFile *file, const uint8_t *attribute) {
    return text_equal(classfile_utf8(file, classfile_u2(attribute)), TEXT("LineNumberTable"));
}

static uint16_t search_all(const ClassFile *file, const Bytecode *code, uint32_t offset) {
    uint32_t best_start = 0;
    uint16_t best_line = 0;
    const uint8_t *at = code->attributes + 2;
    for (uint32_t count = classfile_u2(code->attributes); count > 0; count--) {
        const uint8_t *end = classfile_next_attribute(at);
        for (const uint8_t *entry = is_table(file, at) ? at + TABLE_HEAD : end; entry < end;
             entry += ENTRY_SIZE) {
            uint32_t start = classfile_u2(entry);
            if (start == offset)
                return classfile_u2(entry + 2);
            if (start < offset && start >= best_start) {
                best_start = start;
                best_line = classfile_u2(entry + 2);
            }
        }
        at = end;
    }
    return best_line;
}

static void start(LineCursor *cursor, const ClassFile *file, const Bytecode *code) {
    cursor->is_started = true;
    const uint8_t *table = NULL;
    const uint8_t *at = code->attributes + 2;
    for (uint32_t count = classfile_u2(code->attributes); count > 0;
         count--, at = classfile_next_attribute(at)) {
        if (!is_table(file, at))
            continue;
        if (table != NULL)
            return;
        table = at;
    }
    if (table == NULL || classfile_u2(table + TABLE_HEAD - 2) == 0)
        return;
    cursor->last = classfile_next_attribute(table) - ENTRY_SIZE;
    for (const uint8_t *entry = table + TABLE_HEAD; entry != cursor->last; entry += ENTRY_SIZE)
        if (classfile_u2(entry) > classfile_u2(entry + ENTRY_SIZE))
            return;
    cursor->first = cursor->at = table + TABLE_HEAD;
}

uint16_t lines_find(LineCursor *cursor, const ClassFile *file, const Bytecode *code, uint32_t offset) {
    if (code->origins != NULL)
        offset = code->origins[offset];
    if (!cursor->is_started)
        start(cursor, file, code);
    if (cursor->first == NULL)
        return search_all(file, code, offset);
    const uint8_t *at = cursor->at;
    while (at != cursor->first && classfile_u2(at) >= offset)
        at -= ENTRY_SIZE;
    while (at != cursor->last && classfile_u2(at) != offset && classfile_u2(at + ENTRY_SIZE) <= offset)
        at += ENTRY_SIZE;
    cursor->at = at;
    return classfile_u2(at) <= offset ? classfile_u2(at + 2) : 0;
}
