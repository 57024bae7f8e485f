#include "linker/link/calls.h"
#include "linker/link/evaluation_parts.h"

#include <glib.h>

enum { MOST_STEPS = 1 << 17 };

/* Initializing it runs no initializer but the one that is under way. */
static bool is_ready(const Evaluation *evaluation, const ClassItem *class) {
    LIST_EACH(const ClassItem, supertype, &class->supertypes) {
        bool takes_part = supertype == class || !class_is_interface(supertype->class) ||
                          (supertype->class->flags & CLASS_HAS_DEFAULTS);
        if (takes_part && supertype != evaluation->class &&
            class_item_initializer(evaluation->link, supertype) != NULL) {
            return false;
        }
    }
    return true;
}

static bool use_static(Evaluation *evaluation, const Instruction *instruction, Word *frame,
                       FieldItem *field) {
    bool is_store = opcode_in(instruction->opcode, OPS_PUT_STATIC);
    size_t size = (strpbrk(instruction->format, "DS") != NULL ? 2 : 1) * sizeof(Word);
    if (is_store) {
        StaticValue *stored = map_record(&evaluation->values_by_field, MAP_KEY(field), sizeof *stored,
                                         &evaluation->result->values);
        stored->field = field;
        memcpy(stored->value, &SLOT(variable.value), size);
        return field->owner == evaluation->class;
    }
    const StaticValue *known = map_find(&evaluation->values_by_field, MAP_KEY(field));
    Word initial[] = {{(uint32_t)field->bits, field->object}, {(uint32_t)(field->bits >> 32), NULL}};
    memcpy(&SLOT(variable.value), known != NULL ? known->value : initial, size);
    return field->owner == evaluation->class || field_item_in_flash(field);
}

static bool put_pair(Word *result, Word low, Word high) {
    result[0] = low;
    result[1] = high;
    return true;
}

/* Any instruction but a jump, a call or a return. */
static bool step(Evaluation *evaluation, const Instruction *instruction, Word *frame) {
    Item *operand = instruction_item(evaluation->link, instruction);
    switch (instruction->opcode) {
    case OP_SKIP:
        return true;
    case OP_MOVE:
    case OP_MOVE_FAR:
        SLOT(unary.result) = SLOT(unary.source);
        return true;
    case OP_MOVE_TWO:
        return put_pair(&SLOT(pair.result), SLOT(pair.low), SLOT(pair.high));
    case OP_MOVE_LONG:
        return put_pair(&SLOT(unary.result), SLOT(unary.source), frame[NUMBER(unary.source) + 1]);
    case ANY_OF(OPS_INT_CONSTANT):
        return word_set(&SLOT(unary.result), (uint32_t)SIGNED(unary.source), NULL);
    case OP_CONST_LONG_BYTE:
        return words_split(&SLOT(unary.result), (uint64_t)(int64_t)SIGNED(unary.source));
    case OP_CONST_LONG:
        return put_pair(&SLOT(pair.result), (Word){.bits = NUMBER(pair.low)},
                        (Word){.bits = NUMBER(pair.high)});
    case OP_CONST_OBJECT:
        return word_set(&SLOT(literal.result), 0, operand);
    case OP_INITIALIZE:
        return is_ready(evaluation, (ClassItem *)operand);
    case ANY_OF(OPS_STATIC):
        return use_static(evaluation, instruction, frame, (FieldItem *)operand);
    case ANY_OF(OPS_INT_ARITHMETIC):
    case ANY_OF(OPS_LONG_OR_REAL):
    case ANY_OF(OPS_NARROWING):
    case ANY_OF(OPS_INT_INTRINSIC):
        return evaluation_compute(instruction, frame);
    default:
        return evaluation_use_object(evaluation, instruction, frame);
    }
}

static bool run(Evaluation *evaluation, MethodItem *method, Word *frame, uint32_t depth);

static bool call(Evaluation *evaluation, const Instruction *instruction, Word *arguments, uint32_t depth) {
    Link *link = evaluation->link;
    MethodItem *method = (MethodItem *)instruction_item(link, instruction);
    if (!(method->method->access & ACCESS_STATIC) && arguments->object == NULL) {
        return false;
    }
    if (opcode_in(instruction->opcode, OPS_DISPATCHED_CALL)) {
        const Class *class = item_type(arguments->object);
        if (method->owner->doubted || !class_is_subtype(class, method->owner->class)) {
            return false;
        }
        Selection selection = calls_select(&(Call){.declared = method}, class_item(link, class));
        method = selection.fails ? NULL : method_item(link, selection.method);
    }
    return method != NULL && (evaluation_call_known(evaluation, method, arguments) ||
                              run(evaluation, method, arguments, depth + 1));
}

static bool leave(const Instruction *instruction, Word *frame) {
    switch (instruction->opcode) {
    case OP_RETURN:
        frame[0] = SLOT(single.value);
        return true;
    case OP_RETURN_LONG:
        return words_split(frame, words_join(&SLOT(single.value)));
    case OP_RETURN_CONST:
        return word_set(frame, (uint32_t)SIGNED(single.value), NULL);
    default:
        return true;
    }
}

static bool run(Evaluation *evaluation, MethodItem *method, Word *frame, uint32_t depth) {
    const uint8_t *code = method_item_code(method);
    uint32_t slots = (uint32_t)(frame - evaluation->slots + method->method->frame_slots) + depth;
    if (code == NULL || !method->runs || slots >= MOST_EVALUATED_SLOTS) {
        return false;
    }
    method->is_evaluated = true;
    evaluation->result->stack_slots = MAX(evaluation->result->stack_slots, slots);
    for (uint32_t offset = 0; ++evaluation->result->steps < MOST_STEPS;) {
        const Instruction current = instruction_at(code, offset), *instruction = &current;
        offset += current.length;
        if (opcode_in(current.opcode, OPS_RETURN)) {
            return leave(instruction, frame);
        }
        if (opcode_in(current.opcode, OPS_JUMP)) {
            int32_t which = evaluation_branch(instruction, frame);
            offset = which < 0 ? offset : instruction_jump_target(instruction, (uint32_t)which);
        } else if (opcode_in(current.opcode, OPS_CALL)
                       ? !call(evaluation, instruction, &SLOT(call.arguments), depth)
                       : !step(evaluation, instruction, frame)) {
            return false;
        }
    }
    return false;
}

bool evaluation_run(Link *link, MethodItem *initializer, Evaluated *result) {
    *result = (Evaluated){.first_made = link->items.count};
    Evaluation evaluation = {.link = link, .class = initializer->owner, .result = result};
    bool has_run = !initializer->is_too_long && is_ready(&evaluation, initializer->owner) &&
                   run(&evaluation, initializer, evaluation.slots, 0);
    initializer->is_too_long |= result->steps >= MOST_STEPS;
    return has_run;
}
