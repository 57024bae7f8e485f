#include "linker/link/constant_objects.h"

#include "linker/link/escape.h"
#include "linker/link/evaluation.h"
#include "linker/link/instance_fields.h"
#include "linker/link/operands.h"
#include <stdlib.h>

/* What a loop builds takes more flash than the loop did, but at most this and twice the initializer's code.
 */
enum { MOST_ADDED_BYTES = 2048 };

typedef struct {
    MethodItem *initializer;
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

/* The objects that the statics lead to. */
typedef struct {
    size_t first_made;
    bool *is_met; /* By number, from that. */
    List objects;
    size_t bytes;
} Survivors;

/* Nothing follows an array through a field or an element, to see that it is never written. */
static bool meet(Survivors *survivors, Item *const *objects, uint32_t count, bool are_held) {
    for (Item *const *object = objects; object < objects + count; object++) {
        if (*object == NULL || (*object)->kind < ITEM_TABLE) {
            continue;
        }
        bool is_new = (*object)->number >= survivors->first_made;
        if ((*object)->kind == ITEM_TABLE && ((const TableItem *)*object)->length > 0 && are_held) {
            return false;
        }
        if (is_new && !survivors->is_met[(*object)->number - survivors->first_made]) {
            survivors->is_met[(*object)->number - survivors->first_made] = true;
            list_add(&survivors->objects, *object);
        }
    }
    return true;
}

static bool meet_parts(Link *link, Survivors *survivors, const Item *object) {
    const Class *class = item_type(object);
    if (object->kind == ITEM_INSTANCE) {
        survivors->bytes += class->size;
        return instance_fields_are_settled(link, class) &&
               meet(survivors, ((const InstanceItem *)object)->references, class->size / WORD_SIZE, true);
    }
    const TableItem *table = (const TableItem *)object;
    survivors->bytes += ARRAY_HEADER_SIZE + (size_t)table->length * class->size;
    return table->objects == NULL || meet(survivors, table->objects, table->length, true);
}

/* Whether no object changes later, unless it is an array that a static holds. */
static bool leaves_constants(Link *link, const MethodItem *initializer, const Evaluated *evaluated) {
    Survivors survivors = {evaluated->first_made,
                           .is_met = memory_allocate(link->items.count - evaluated->first_made)};
    bool are_constant = true;
    LIST_EACH(const StaticValue, stored, &evaluated->values) {
        are_constant &= meet(&survivors, &stored->value[0].object, 1, false);
    }
    LIST_EACH(const Item, object, &survivors.objects) {
        are_constant = are_constant && meet_parts(link, &survivors, object);
    }
    free(survivors.is_met);
    free(survivors.objects.items);
    return are_constant &&
           survivors.bytes <= MOST_ADDED_BYTES + 2 * code_length(method_item_code(initializer));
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
        Evaluated evaluated;
        if (method_role(method->method) != METHOD_CLASS_INITIALIZER ||
            !evaluation_run(link, method, &evaluated) || !leaves_constants(link, method, &evaluated)) {
            continue;
        }
        Candidate *candidate = memory_allocate(sizeof *candidate);
        *candidate = (Candidate){.initializer = method};
        list_add(&candidates, candidate);
        LIST_EACH(const StaticValue, stored, &evaluated.values) {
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
