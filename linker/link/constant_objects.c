#include "linker/link/constant_objects.h"

#include "linker/link/escape.h"
#include "linker/link/evaluation.h"
#include "linker/link/operands.h"

typedef struct {
    MethodItem *initializer;
    List values;
    bool is_refused;
} Candidate;

typedef struct {
    Candidate *candidate;
    const StaticValue *stored;
    bool changes;
} Use;

static bool holds_elements(const StaticValue *stored) {
    const Item *object = stored->value[0].object;
    return object != NULL && object->kind == ITEM_TABLE && ((const TableItem *)object)->length > 0;
}

static void judge_uses(Link *link, const MethodItem *method, const Map *uses) {
    const uint8_t *code = method_item_code(method);
    for (Instruction instruction = {0}; code != NULL && instruction_next(code, &instruction);) {
        const Item *operand = instruction.format[0] == 'P' ? instruction_item(link, &instruction) : NULL;
        Use *use = operand == NULL ? NULL : map_find(uses, MAP_KEY(operand));
        if (use == NULL || use->candidate->is_refused || use->candidate->initializer == method) {
            continue;
        }
        if (instruction.opcode != OP_GET_STATIC && instruction.opcode != OP_GET_STATIC_LONG) {
            use->changes = true;
        } else if (holds_elements(use->stored)) {
            use->candidate->is_refused = !escape_is_only_read(
                link, method, &instruction, instruction_operand(&instruction, OPERAND_INDEX(variable.value)));
        }
    }
}

/*
 * A static that changes must start as zero. An object in flash could never be collected, and any other value
 * would have all the image's statics copied from flash.
 */
static bool is_acceptable(const Use *use) {
    const FieldItem *field = use->stored->field;
    const Word *value = use->stored->value;
    if (use->changes) {
        return !field->has_value && value[0].object == NULL && (value[0].bits | value[1].bits) == 0;
    }
    /* Reflection would hand the array out. */
    return !(field->described && holds_elements(use->stored));
}

static void precompute(const StaticValue *stored) {
    FieldItem *field = stored->field;
    field->has_value = field->is_precomputed = true;
    field->written = false;
    field->object = stored->value[0].object;
    field->bits = (uint64_t)stored->value[1].bits << 32 | stored->value[0].bits;
}

void constant_objects_find(Link *link) {
    List candidates = {0};
    List all_uses = {0};
    Map uses = {0};
    LIST_EACH(MethodItem, method, &link->running) {
        List values = {0};
        if (method_role(method->method) != METHOD_CLASS_INITIALIZER ||
            !evaluation_run(link, method, &values)) {
            continue;
        }
        Candidate *candidate = memory_allocate(sizeof *candidate);
        *candidate = (Candidate){.initializer = method, .values = values};
        list_add(&candidates, candidate);
        LIST_EACH(const StaticValue, stored, &values) {
            const FieldItem *field = stored->field;
            *(Use *)map_record(&uses, MAP_KEY(field), sizeof(Use), &all_uses) =
                (Use){candidate, stored, field->described && !(field->field->access & ACCESS_FINAL)};
        }
    }
    for (size_t i = 0; candidates.count > 0 && i < link->running.count; i++) {
        judge_uses(link, link->running.items[i], &uses);
    }
    LIST_EACH(const Use, use, &all_uses) {
        use->candidate->is_refused |= !is_acceptable(use);
    }
    LIST_EACH(const Use, use, &all_uses) {
        if (!use->candidate->is_refused && !use->changes) {
            precompute(use->stored);
        }
    }
    LIST_EACH(const Candidate, candidate, &candidates) {
        if (!candidate->is_refused) {
            candidate->initializer->fate = FATE_EMPTY;
        }
    }
}
