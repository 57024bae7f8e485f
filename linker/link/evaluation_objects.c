/* The objects of an evaluation are items, as they would lie in flash. Only those that it made may be written.
 */
#include "linker/link/evaluation_parts.h"
#include "linker/link/patterns.h"
#include "vm/model/known.h"

#include <glib.h>

enum { MOST_HEAP_BYTES = 1 << 17 };

static bool is_writable(const Evaluation *evaluation, const Item *object) {
    return object->number >= evaluation->result->first_made;
}

static bool allocate(Evaluation *evaluation, uint64_t bytes) {
    Evaluated *result = evaluation->result;
    bool fits = result->heap_bytes + bytes <= MOST_HEAP_BYTES;
    result->heap_bytes += fits ? ((uint32_t)bytes + WORD_SIZE - 1) / WORD_SIZE * WORD_SIZE : 0;
    return fits;
}

static TableItem *new_table(Evaluation *evaluation, ClassItem *class, uint32_t length) {
    return allocate(evaluation, ARRAY_HEADER_SIZE + (uint64_t)length * class->class->size)
               ? table_item(evaluation->link, class, length)
               : NULL;
}

static TableItem *as_table(Word word) {
    return word.object != NULL && word.object->kind == ITEM_TABLE ? (TableItem *)word.object : NULL;
}

static bool new_arrays(Evaluation *evaluation, ClassItem *class, const Word *lengths, uint32_t dimensions,
                       Word *result) {
    TableItem *table = new_table(evaluation, class, lengths->bits);
    for (uint32_t i = 0; table != NULL && dimensions > 1 && i < table->length; i++) {
        Word element;
        if (!new_arrays(evaluation, class_item(evaluation->link, class->class->element), lengths + 1,
                        dimensions - 1, &element)) {
            return false;
        }
        table->objects[i] = element.object;
    }
    /* An empty array must still be refused a negative length within. */
    return table != NULL && (dimensions == 1 || table->length > 0) && word_set(result, 0, &table->item);
}

static bool is_a(const Item *object, const Class *type) {
    return object == NULL || class_is_subtype(item_type(object), type);
}

static bool load(Word *result, Width width, const uint8_t *at) {
    uint64_t bits = 0;
    memcpy(&bits, at, width == WIDTH_LONG ? 8 : width == WIDTH_WORD ? 4 : width == WIDTH_BYTE ? 1 : 2);
    bits = width == WIDTH_BYTE    ? (uint32_t)(int8_t)bits
           : width == WIDTH_SHORT ? (uint32_t)(int16_t)bits
                                  : bits;
    return width == WIDTH_LONG ? words_split(result, bits) : word_set(result, (uint32_t)bits, NULL);
}

static bool store(uint8_t *at, size_t size, bool is_boolean, const Word *value) {
    uint64_t bits = size == sizeof bits ? words_join(value) : is_boolean ? value->bits & 1 : value->bits;
    memcpy(at, &bits, size);
    return true;
}

static bool use_field(const Evaluation *evaluation, const Instruction *instruction, Word *frame) {
    InstanceItem *instance = (InstanceItem *)SLOT(field.object).object;
    if (instance == NULL || instance->item.kind != ITEM_INSTANCE) {
        return false;
    }
    Opcode opcode = instruction->opcode;
    uint8_t *at = (uint8_t *)instance->words + NUMBER(field.offset);
    Item **reference = &instance->references[NUMBER(field.offset) / WORD_SIZE];
    Word *value = &SLOT(field.value);
    if (opcode_in(opcode, OPS_GET)) {
        return *reference != NULL ? word_set(value, 0, *reference)
                                  : load(value, opcode_width(OPS_GET, opcode), at);
    }
    if (!is_writable(evaluation, &instance->item)) {
        return false;
    }
    *reference = value->object;
    size_t size = opcode == OP_PUT_BOOLEAN || opcode == OP_PUT_BYTE ? sizeof(uint8_t)
                  : opcode == OP_PUT_SHORT                          ? sizeof(uint16_t)
                  : opcode == OP_PUT_LONG                           ? sizeof(uint64_t)
                                                                    : WORD_SIZE;
    return store(at, size, opcode == OP_PUT_BOOLEAN, value);
}

static bool put_element(const Evaluation *evaluation, TableItem *table, uint32_t index, const Word *value) {
    const Class *class = table->class->class;
    if (!is_writable(evaluation, &table->item) || index >= table->length ||
        !is_a(value->object, class->element)) {
        return false;
    }
    if (table->objects == NULL) {
        return store(table->bytes + (size_t)index * class->size, class->size, class->element->kind == 'Z',
                     value);
    }
    table->objects[index] = value->object;
    return true;
}

static bool use_element(const Evaluation *evaluation, const Instruction *instruction, Word *frame) {
    TableItem *table = as_table(SLOT(element.array));
    uint32_t index = SLOT(element.index).bits;
    if (table == NULL || index >= table->length) {
        return false;
    }
    if (instruction->opcode == OP_STORE_BYTE_CONST) {
        return put_element(evaluation, table, index, &(Word){.bits = (uint32_t)SIGNED(element.value)});
    }
    if (opcode_in(instruction->opcode, OPS_STORE)) {
        return put_element(evaluation, table, index, &SLOT(element.value));
    }
    return table->objects != NULL ? word_set(&SLOT(element.value), 0, table->objects[index])
                                  : load(&SLOT(element.value), opcode_width(OPS_LOAD, instruction->opcode),
                                         table->bytes + (size_t)index * table->class->class->size);
}

/* Returns how many units the string has before the index, and gives the one there. */
static uint32_t read_string(Evaluation *evaluation, const Item *string, uint32_t index, Word *unit) {
    Text text = ((const StringItem *)string)->text;
    uint32_t count = 0;
    for (const uint8_t *at = text.bytes; at < text.bytes + text.length && count <= index; count++) {
        word_set(unit, text_next_unit(&at), NULL);
    }
    evaluation->result->steps += count / 16;
    return count;
}

static bool use_string(Evaluation *evaluation, const Instruction *instruction, Word *frame) {
    const Item *string = SLOT(character.string).object;
    bool wants_length = instruction->opcode == OP_STRING_LENGTH;
    uint32_t index = wants_length ? UINT32_MAX : SLOT(character.index).bits;
    if (string == NULL || string->kind != ITEM_STRING) {
        return false;
    }
    uint32_t count = read_string(evaluation, string, index, &SLOT(character.result));
    return wants_length ? word_set(&SLOT(character.result), count, NULL) : count > index;
}

bool evaluation_use_object(Evaluation *evaluation, const Instruction *instruction, Word *frame) {
    ClassItem *class = (ClassItem *)instruction_item(evaluation->link, instruction);
    switch (instruction->opcode) {
    case OP_NULL_CHECK:
        return SLOT(single.value).object != NULL;
    case OP_CHECK_CAST:
        return is_a(SLOT(cast.object).object, class->class);
    case OP_INSTANCE_OF: {
        const Item *object = SLOT(type_test.object).object;
        return word_set(&SLOT(type_test.result), object != NULL && is_a(object, class->class), NULL);
    }
    case OP_NEW:
        /* When the collector clears a reference is not known here. */
        return !(class->class->flags & CLASS_WEAK) && allocate(evaluation, class->class->size) &&
               word_set(&SLOT(creation.result), 0, &instance_item(evaluation->link, class)->item);
    case OP_NEW_ARRAY:
        return new_arrays(evaluation, class, &SLOT(array_creation.length), 1, &SLOT(array_creation.result));
    case OP_NEW_MULTI_ARRAY:
        return new_arrays(evaluation, class, &SLOT(nested_creation.lengths),
                          NUMBER(nested_creation.dimensions), &SLOT(nested_creation.lengths));
    case OP_ARRAY_LENGTH: {
        const TableItem *table = as_table(SLOT(length.array));
        return table != NULL && word_set(&SLOT(length.result), table->length, NULL);
    }
    case ANY_OF(OPS_ELEMENT):
        return use_element(evaluation, instruction, frame);
    case ANY_OF(OPS_FIELD):
        return use_field(evaluation, instruction, frame);
    case ANY_OF(OPS_STRING):
        return use_string(evaluation, instruction, frame);
    default:
        return false;
    }
}

static bool copy_elements(Evaluation *evaluation, const TableItem *source, uint32_t from, TableItem *target,
                          uint32_t to, uint32_t count) {
    if (source == NULL || target == NULL || !class_is_subtype(source->class->class, target->class->class) ||
        !is_writable(evaluation, &target->item) || (uint64_t)from + count > source->length ||
        (uint64_t)to + count > target->length) {
        return false;
    }
    size_t size = source->class->class->size;
    if (source->objects != NULL) {
        memmove(target->objects + to, source->objects + from, count * sizeof(Item *));
    } else {
        memmove(target->bytes + to * size, source->bytes + from * size, count * size);
    }
    evaluation->result->steps += count / 16;
    return true;
}

static bool to_characters(Evaluation *evaluation, Word *string) {
    Word unit;
    uint32_t length = read_string(evaluation, string->object, UINT32_MAX, &unit);
    TableItem *table =
        new_table(evaluation, class_item(evaluation->link, known_classes[KNOWN_CHAR_ARRAY]), length);
    const uint8_t *at = ((const StringItem *)string->object)->text.bytes;
    for (uint32_t i = 0; table != NULL && i < length; i++) {
        put_element(evaluation, table, i, &(Word){.bits = text_next_unit(&at)});
    }
    return table != NULL && word_set(string, 0, &table->item);
}

static bool fill(Evaluation *evaluation, const Word *arguments) {
    bool has_filled = as_table(arguments[0]) != NULL;
    for (uint32_t i = arguments[1].bits; has_filled && i < arguments[2].bits; i++) {
        has_filled = put_element(evaluation, as_table(arguments[0]), i, &arguments[3]);
        evaluation->result->steps += i % 16 == 0;
    }
    return has_filled;
}

bool evaluation_call_known(Evaluation *evaluation, const MethodItem *item, Word *arguments) {
    const Method *method = item->method;
    if (!class_item_is_library(item->owner)) {
        return false;
    }
    if (method->owner == known_classes[KNOWN_STRING]) {
        return text_equal(method_name(method), TEXT("toCharArray")) &&
               arguments->object->kind == ITEM_STRING && to_characters(evaluation, arguments);
    }
    if (!(method->access & ACCESS_NATIVE)) {
        return false;
    }
    const TableItem *source = as_table(arguments[0]);
    if (pattern_matches_method("java.lang.System#arraycopy", method)) {
        return copy_elements(evaluation, source, arguments[1].bits, as_table(arguments[2]), arguments[3].bits,
                             arguments[4].bits);
    }
    if (pattern_matches_method("java.lang.Object#copy", method)) {
        TableItem *copy = source != NULL ? new_table(evaluation, source->class, source->length) : NULL;
        return copy != NULL && copy_elements(evaluation, source, 0, copy, 0, source->length) &&
               word_set(arguments, 0, &copy->item);
    }
    if (pattern_matches_method("java.util.Copies#head", method)) {
        TableItem *target = as_table(arguments[1]);
        return source != NULL && target != NULL &&
               copy_elements(evaluation, source, 0, target, 0,
                             MIN(arguments[2].bits, MIN(source->length, target->length)));
    }
    return pattern_matches_method("java.util.PrimitiveArrays#fill*", method) && fill(evaluation, arguments);
}
