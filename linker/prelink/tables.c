#include "linker/prelink/tables.h"

#include "linker/prelink/escape.h"
#include "linker/prelink/initializers.h"
#include "linker/prelink/reach.h"
#include "vm/classfile/bytecodes.h"

typedef struct {
    bool is_table;
    bool escapes;
    uint32_t stores;
} Candidate;

static void judge_uses(const MethodItem *method, const Map *by_field) {
    const uint8_t *code = method_item_code(method);
    for (Instruction instruction = {0}; code != NULL && instruction_next(code, &instruction);) {
        const Item *operand = instruction.format[0] == 'P' ? instruction_item(&instruction) : NULL;
        Candidate *candidate = operand == NULL ? NULL : map_find(by_field, MAP_KEY(operand));
        if (candidate == NULL || candidate->escapes) {
            continue;
        }
        if (instruction.opcode != OP_GET_STATIC) {
            candidate->stores++;
        } else if (candidate->is_table) {
            candidate->escapes =
                !escape_is_only_read(method, &instruction, instruction_operand(&instruction, 1));
        }
    }
}

static bool is_initializer(const MethodItem *method) {
    return method->method->access & METHOD_CLASS_INITIALIZER;
}

void tables_move_to_flash(bool closed_world) {
    List values = {0};
    LIST_EACH(const MethodItem, method, reach_methods()) {
        if (is_initializer(method)) {
            initializers_find_values(method, &values);
        }
    }
    Map by_field = {0};
    LIST_EACH(const InitialValue, value, &values) {
        const FieldItem *field = value->field;
        Candidate *candidate = *map_place(&by_field, MAP_KEY(field)) = memory_allocate(sizeof *candidate);
        bool is_open =
            closed_world ? field->described : field->field->access & (ACCESS_PUBLIC | ACCESS_PROTECTED);
        candidate->is_table = value->object != NULL && value->object->kind == ITEM_TABLE;
        candidate->escapes = candidate->is_table && is_open;
    }
    LIST_EACH(const MethodItem, method, reach_methods()) {
        judge_uses(method, &by_field);
    }
    LIST_EACH(const InitialValue, value, &values) {
        FieldItem *field = value->field;
        const Candidate *candidate = map_find(&by_field, MAP_KEY(field));
        if (!candidate->escapes && candidate->stores == 1) {
            memset(value->start, BYTECODE_NOP, value->length);
            field->has_value = field->is_precomputed = true;
            field->written = false;
            field->object = value->object;
            field->bits = value->bits;
        }
    }
    LIST_EACH(MethodItem, method, reach_methods()) {
        method->is_empty = is_initializer(method) && initializers_is_empty(method);
    }
}
