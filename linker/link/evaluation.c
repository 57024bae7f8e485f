#include "linker/link/evaluation.h"

#include "linker/link/instance_fields.h"
#include "linker/link/operands.h"
#include "vm/model/known.h"

/* With no branch there is no loop, but calls may multiply. An array's elements count as steps. */
enum { MOST_STEPS = 1 << 16, MOST_SLOTS = 1024 };

typedef struct {
    Link *link;
    const ClassItem *class;
    List *values;
    Map values_by_field;
    size_t first_made; /* Items from this number on are new, and so may be written. */
    uint32_t steps;
    Word slots[MOST_SLOTS];
} Evaluation;

/* These expect `frame` and `instruction`. */
#define NUMBER(name) instruction_operand(instruction, OPERAND_INDEX(name))
#define SIGNED(name) instruction_signed_operand(instruction, OPERAND_INDEX(name))
#define SLOT(name) (frame[NUMBER(name)])

static Item *made_here(const Evaluation *evaluation, Word word) {
    return word.object != NULL && word.object->number >= evaluation->first_made ? word.object : NULL;
}

/* Nothing follows an array through a field or an element, to see that it is never written. */
static bool may_be_held(Word word) {
    return word.object == NULL || word.object->kind != ITEM_TABLE || ((TableItem *)word.object)->length == 0;
}

static bool is_a(const Item *object, const Class *type) {
    return object == NULL || class_is_subtype(item_type(object), type);
}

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

static bool put_field(const Evaluation *evaluation, const Instruction *instruction, Word *frame) {
    InstanceItem *instance = (InstanceItem *)made_here(evaluation, SLOT(field.object));
    const Word *value = &SLOT(field.value);
    Opcode opcode = instruction->opcode;
    if (instance == NULL || !may_be_held(*value)) {
        return false;
    }
    uint32_t words[] = {opcode == OP_PUT_BOOLEAN ? value->bits & 1 : value->bits, value[1].bits};
    size_t size = opcode == OP_PUT_BOOLEAN || opcode == OP_PUT_BYTE ? sizeof(uint8_t)
                  : opcode == OP_PUT_SHORT                          ? sizeof(uint16_t)
                  : opcode == OP_PUT_LONG                           ? sizeof(uint64_t)
                                                                    : WORD_SIZE;
    memcpy((uint8_t *)instance->words + NUMBER(field.offset), words, size);
    instance->references[NUMBER(field.offset) / WORD_SIZE] = value->object;
    return true;
}

static bool new_array(Evaluation *evaluation, const Instruction *instruction, Word *frame, ClassItem *class) {
    uint32_t length = SLOT(array_creation.length).bits;
    /* Tables of numbers are left to tables.h. */
    if (length >= MOST_STEPS - evaluation->steps ||
        (length > 0 && class_is_primitive(class->class->element))) {
        return false;
    }
    evaluation->steps += length;
    SLOT(array_creation.result) = (Word){.object = &table_item(evaluation->link, class, length)->item};
    return true;
}

static bool put_element(const Evaluation *evaluation, const Instruction *instruction, Word *frame) {
    TableItem *table = (TableItem *)made_here(evaluation, SLOT(element.array));
    Word value = SLOT(element.value);
    if (table == NULL || SLOT(element.index).bits >= table->length || !may_be_held(value) ||
        !is_a(value.object, table->class->class->element)) {
        return false;
    }
    table->objects[SLOT(element.index).bits] = value.object;
    return true;
}

static bool use_static(Evaluation *evaluation, const Instruction *instruction, Word *frame,
                       FieldItem *field) {
    Opcode opcode = instruction->opcode;
    size_t size = (opcode == OP_GET_STATIC_LONG || opcode == OP_PUT_STATIC_LONG ? 2 : 1) * sizeof(Word);
    if (opcode == OP_GET_STATIC || opcode == OP_GET_STATIC_LONG) {
        const StaticValue *known = map_find(&evaluation->values_by_field, MAP_KEY(field));
        return known != NULL && memcpy(&SLOT(variable.value), known->value, size) != NULL;
    }
    StaticValue *stored =
        map_record(&evaluation->values_by_field, MAP_KEY(field), sizeof *stored, evaluation->values);
    stored->field = field;
    memcpy(stored->value, &SLOT(variable.value), size);
    return field->owner == evaluation->class;
}

static bool put_pair(Word *result, Word low, Word high) {
    result[0] = low;
    result[1] = high;
    return true;
}

/* Any instruction but a call or a return. */
static bool step(Evaluation *evaluation, const Instruction *instruction, Word *frame) {
    Item *operand = instruction_item(evaluation->link, instruction);
    switch (instruction->opcode) {
    case OP_MOVE:
        SLOT(unary.result) = SLOT(unary.source);
        return true;
    case OP_MOVE_TWO:
        return put_pair(&SLOT(pair.result), SLOT(pair.low), SLOT(pair.high));
    case OP_MOVE_LONG:
        return put_pair(&SLOT(unary.result), SLOT(unary.source), frame[NUMBER(unary.source) + 1]);
    case OP_CONST_BYTE:
    case OP_CONST_SHORT:
    case OP_CONST:
        SLOT(unary.result) = (Word){.bits = (uint32_t)SIGNED(unary.source)};
        return true;
    case OP_CONST_LONG_BYTE:
        return put_pair(&SLOT(unary.result), (Word){.bits = (uint32_t)SIGNED(unary.source)},
                        (Word){.bits = SIGNED(unary.source) < 0 ? UINT32_MAX : 0});
    case OP_CONST_LONG:
        return put_pair(&SLOT(pair.result), (Word){.bits = NUMBER(pair.low)},
                        (Word){.bits = NUMBER(pair.high)});
    case OP_CONST_OBJECT:
        SLOT(literal.result) = (Word){.object = operand};
        return true;
    case OP_NULL_CHECK:
        return SLOT(single.value).object != NULL;
    case OP_INITIALIZE:
        return is_ready(evaluation, (ClassItem *)operand);
    case OP_NEW:
        if (!instance_fields_are_settled(evaluation->link, ((ClassItem *)operand)->class)) {
            return false;
        }
        SLOT(creation.result) =
            (Word){.object = &instance_item(evaluation->link, (ClassItem *)operand)->item};
        return true;
    case OP_NEW_ARRAY:
        return new_array(evaluation, instruction, frame, (ClassItem *)operand);
    case OP_STORE_REFERENCE:
        return put_element(evaluation, instruction, frame);
    case OP_PUT_BOOLEAN:
    case OP_PUT_BYTE:
    case OP_PUT_SHORT:
    case OP_PUT_WORD:
    case OP_PUT_LONG:
    case OP_PUT_REFERENCE:
        return put_field(evaluation, instruction, frame);
    case OP_GET_STATIC:
    case OP_GET_STATIC_LONG:
    case OP_PUT_STATIC:
    case OP_PUT_STATIC_LONG:
    case OP_PUT_STATIC_REFERENCE:
        return use_static(evaluation, instruction, frame, (FieldItem *)operand);
    default:
        return false;
    }
}

static bool run(Evaluation *evaluation, const MethodItem *method, Word *frame, uint32_t depth) {
    const uint8_t *code = method_item_code(method);
    if (code == NULL || !method->runs ||
        frame - evaluation->slots + method->method->frame_slots + (ptrdiff_t)depth >= MOST_SLOTS) {
        return false;
    }
    Instruction current = {0};
    const Instruction *instruction = &current;
    while (instruction_next(code, &current) && ++evaluation->steps < MOST_STEPS) {
        Opcode opcode = instruction->opcode;
        if (opcode == OP_RETURN || opcode == OP_RETURN_VOID) {
            frame[0] = opcode == OP_RETURN ? SLOT(single.value) : frame[0];
            return true;
        }
        bool is_call =
            opcode == OP_INVOKE_STATIC || (opcode == OP_INVOKE_DIRECT && SLOT(call.arguments).object != NULL);
        if (is_call ? !run(evaluation, (MethodItem *)instruction_item(evaluation->link, instruction),
                           &SLOT(call.arguments), depth + 1)
                    : !step(evaluation, instruction, frame)) {
            return false;
        }
    }
    return false;
}

bool evaluation_run(Link *link, const MethodItem *initializer, List *values) {
    Evaluation evaluation = {
        .link = link, .class = initializer->owner, .values = values, .first_made = link->items.count};
    return is_ready(&evaluation, initializer->owner) && run(&evaluation, initializer, evaluation.slots, 0);
}
