#include "linker/link/tables.h"

#include "linker/link/escape.h"
#include "linker/link/imports.h"
#include "linker/link/initializers.h"
#include "linker/link/reach.h"
#include "vm/front/classfile/bytecodes.h"

enum { WIDE_INSTRUCTION_SIZE = 3 };

typedef struct {
    bool is_table;
    bool escapes;
    uint32_t stores;
} Candidate;

static void judge_uses(Link *link, const MethodItem *method, const Map *by_field) {
    const uint8_t *code = method_item_code(method);
    for (Instruction instruction = {0}; code != NULL && instruction_next(code, &instruction);) {
        const Item *operand = instruction.format[0] == 'P' ? instruction_item(link, &instruction) : NULL;
        Candidate *candidate = operand == NULL ? NULL : map_find(by_field, MAP_KEY(operand));
        if (candidate == NULL || candidate->escapes) {
            continue;
        }
        if (instruction.opcode != OP_GET_STATIC) {
            candidate->stores++;
        } else if (candidate->is_table) {
            candidate->escapes = !escape_is_only_read(
                link, method, &instruction, instruction_operand(&instruction, OPERAND_INDEX(variable.value)));
        }
    }
}

static bool is_initializer(const MethodItem *method) {
    return method->method->access & METHOD_CLASS_INITIALIZER && method->fate != FATE_EMPTY;
}

static void precompute(const InitialValue *value) {
    FieldItem *field = value->field;
    memset(value->start, BYTECODE_NOP, value->length);
    field->has_value = field->is_precomputed = true;
    field->written = false;
    field->object = value->object;
    field->bits = value->bits;
}

/* The putstatic stays, after an ldc_w of the same constant, which linkage.c binds to the object. */
static void assign_in_place(const InitialValue *value) {
    uint8_t *store = value->start + value->length - WIDE_INSTRUCTION_SIZE;
    uint8_t *load = store - WIDE_INSTRUCTION_SIZE;
    memset(value->start, BYTECODE_NOP, (size_t)(load - value->start));
    memcpy(load, store, WIDE_INSTRUCTION_SIZE);
    *load = BYTECODE_LDC_W;
    value->field->assigned = value->object;
}

void tables_move_to_flash(Link *link) {
    List values = {0};
    LIST_EACH(const MethodItem, method, &link->running) {
        if (is_initializer(method)) {
            initializers_find_values(link, method, &values);
        }
    }
    Map by_field = {0};
    LIST_EACH(const InitialValue, value, &values) {
        const FieldItem *field = value->field;
        Candidate *candidate = *map_place(&by_field, MAP_KEY(field)) = memory_allocate(sizeof *candidate);
        bool is_open = field->described ||
                       (!link->request.is_closed &&
                        (access_is_api(field->field->access) || field->escapes || imports_read(link, field)));
        candidate->is_table = value->object != NULL && value->object->kind == ITEM_TABLE;
        candidate->escapes = candidate->is_table && is_open;
    }
    LIST_EACH(const MethodItem, method, &link->running) {
        judge_uses(link, method, &by_field);
    }
    LIST_EACH(const InitialValue, value, &values) {
        const Candidate *candidate = map_find(&by_field, MAP_KEY(value->field));
        value->field->escapes = candidate->escapes;
        if (candidate->escapes || candidate->stores != 1) {
            continue;
        }
        if (value->comes_first) {
            precompute(value);
        } else if (value->object != NULL) {
            assign_in_place(value);
        }
    }
    LIST_EACH(MethodItem, method, &link->running) {
        if (is_initializer(method) && initializers_is_empty(method)) {
            method->fate = FATE_EMPTY;
        }
    }
}
