/* Fields, statics, the elements of arrays and strings, and devices' registers. */
#include "vm/compile/construct/builder.h"
#include "vm/model/known.h"

enum { LARGEST_FOLDED_INDEX = 255 };

/* Where a value lies. */
typedef struct {
    Node *base;
    Node *index; /* Or NULL. */
    Node *guard;
    int32_t offset;
    uint32_t scale;
    uint32_t alias; /* Or 0 for a field. */
    uint32_t flags;
} Place;

static Node *access_of(Builder *builder, const Place *place, Transfer transfer, int32_t word, Node *stored) {
    Node *inputs[] = {place->base, place->index != NULL ? place->index : stored, stored};
    Node *access = graph_node(builder->graph, stored != NULL ? IR_STORE : IR_LOAD,
                              1U + (place->index != NULL) + (stored != NULL), inputs);
    access->detail = transfer;
    access->value = place->offset + word * WORD_SIZE;
    access->shift = (uint8_t)(place->index != NULL ? place->scale : 0);
    access->alias = place->alias != 0 ? place->alias : alias_of_field((uint32_t)access->value);
    access->flags = (uint16_t)place->flags;
    access->guard = place->guard;
    return access;
}

static Node *load_word(Builder *builder, const Place *place, Transfer transfer, int32_t word) {
    static const uint8_t widenings[] = {[LDRSB] = SXTB, [LDRB] = UXTB, [LDRSH] = SXTH, [LDRH] = UXTH};
    Graph *graph = builder->graph;
    Node *load = access_of(builder, place, transfer, word, NULL);
    if (transfer != LDR || builder->frame->step->writes.count == 2) {
        load->range = fold_transfer_range(transfer);
        load->kind = KIND_NUMBER;
    }
    Node *described = builder_describe(builder, load);
    if (described != load)
        return described;
    const Available *known = available_find_at(builder->available, load, builder_here(builder));
    if (known != NULL)
        return transfer == LDR ? known->value : fold_extend(graph, widenings[transfer], known->value);
    builder->available = available_add(graph, builder->available, graph_append(graph, load), load);
    return load;
}

static void load(Builder *builder, const Place *place, Width width, const Step *step) {
    static const uint8_t transfers[] = {[WIDTH_BYTE] = LDRSB,
                                        [WIDTH_CHAR] = LDRH,
                                        [WIDTH_SHORT] = LDRSH,
                                        [WIDTH_WORD] = LDR,
                                        [WIDTH_LONG] = LDR};
    for (int32_t word = 0; word < step->writes.count; word++)
        builder->own[step->writes.first + word] = load_word(builder, place, transfers[width], word);
}

static void store_word(Builder *builder, const Place *place, Transfer transfer, int32_t word, Node *value) {
    Graph *graph = builder->graph;
    Node *kept = value;
    uint32_t bits = 8U << thumb_transfer_scale(transfer);
    if (place->flags & NODE_REFERENCE_STORE)
        node_as_reference(value);
    else if (value->kind == KIND_UNKNOWN)
        value->kind = KIND_NUMBER;
    /* The store drops the high bits itself. */
    if (bits < 32 &&
        ((value->operation == IR_EXTEND && (value->detail == SXTH || bits == 8)) ||
         (node_has_number(value, IR_AND) && (~value->inputs[1]->value & ((1 << bits) - 1)) == 0)))
        value = value->inputs[0];
    Node *store = builder_describe(builder, access_of(builder, place, transfer, word, value));
    builder->available = available_add(graph, available_after(graph, builder->available, store), store, kept);
    graph_append(graph, store);
}

static void store(Builder *builder, const Place *place, Transfer transfer, Slots value) {
    for (int32_t word = 0; word < value.count; word++)
        store_word(builder, place, transfer, word, builder->own[value.first + word]);
}

static void build_field(Builder *builder, const Step *step) {
    Opcode opcode = step->opcode;
    Place place = {sites_not_null(builder, builder->own[step->as.field.object]),
                   .offset = step->as.field.offset,
                   .flags = opcode == OP_PUT_REFERENCE ? NODE_REFERENCE_STORE : 0};
    if (opcode_in(opcode, OPS_GET))
        return load(builder, &place, opcode_width(OPS_GET, opcode), step);
    if (opcode == OP_PUT_BOOLEAN)
        return store_word(builder, &place, STRB, 0,
                          fold_with_number(builder->graph, IR_AND, builder->own[step->as.field.value], 1));
    store(builder, &place,
          opcode == OP_PUT_BYTE    ? STRB
          : opcode == OP_PUT_SHORT ? STRH
                                   : STR,
          step->reads[0]);
}

static void build_static(Builder *builder, const Step *step) {
    uint32_t address = (uint32_t)step->as.variable.address;
    /* A static is a multiple of four on the chip, and an even handle in the linker. */
    uint32_t spread = (address >> 1 ^ address >> 4) % (ALIAS_FIRST_FIELD - ALIAS_FIRST_STATIC);
    Place place = {graph_constant(builder->graph, CONSTANT_POINTER, (int32_t)address),
                   .alias = 1U << (ALIAS_FIRST_STATIC + spread),
                   .flags =
                       NODE_IS_STATIC | (step->opcode == OP_PUT_STATIC_REFERENCE ? NODE_REFERENCE_STORE : 0)};
    if (opcode_in(step->opcode, OPS_PUT_STATIC))
        return store(builder, &place, STR, step->reads[0]);
    load(builder, &place, WIDTH_WORD, step);
}

/* Of an array that is not null. */
static Node *length_of(Builder *builder, Node *array) {
    if (array->range.low == array->range.high && !node_is_number(array))
        return graph_number(builder->graph, array->range.low);
    if (node_calls(array, ROUTINE_NEW_ARRAY))
        return array->inputs[1];
    Node *length = fold_load(builder->graph, LDR, KIND_NUMBER, array, ARRAY_LENGTH_AT);
    length->range =
        array->range.low >= 0 && array->kind == KIND_REFERENCE ? array->range : (Range){0, LONGEST_ARRAY};
    length->flags |= NODE_IS_LENGTH;
    return length;
}

static Place element_of(Builder *builder, Node *array, Node *index, Routine routine) {
    Node *length = length_of(builder, array);
    if (index->kind == KIND_UNKNOWN)
        index->kind = KIND_NUMBER;
    Node *check = sites_check(builder, HS, routine, routine == ROUTINE_THROW_INDEX ? 2 : 1,
                              (Node *[]){index, length, index, length});
    return (Place){array, index, check, ARRAY_HEADER_SIZE, .flags = NODE_IS_ELEMENT};
}

static void set_scale(Place *place, uint32_t scale) {
    place->scale = scale;
    if (node_is_number(place->index) && (uint32_t)place->index->value <= LARGEST_FOLDED_INDEX) {
        place->offset += place->index->value << scale;
        place->index = NULL;
    }
}

static void check_store(Builder *builder, Node *array, Node *value) {
    Point here = builder_here(builder);
    const Class *class = facts_exact_class(array, here);
    /* What has come out of an array may go back in. */
    if (node_is(value, 0) || builder_verdict(builder) == VERDICT_PASSES ||
        (class != NULL && class_is_array(class) && facts_is_instance(value, class->element, here)) ||
        (value->operation == IR_LOAD && value->flags & NODE_IS_ELEMENT && value->inputs[0] == array))
        return;
    Edge *fits = NULL;
    if (class == NULL)
        fits = paths_fork(builder, EQ, objects_header(builder, array),
                          objects_constant(builder, known_classes[KNOWN_OBJECT_ARRAY]));
    if (builder->is_reachable)
        sites_call(builder, CALL_ROUTINE, ROUTINE_CHECK_STORE, 0, 2,
                   (Node *[]){array, node_as_reference(value)});
    paths_join(builder, fits, NULL);
}

/* A boolean[] keeps only the low bit. */
static Node *narrow_for(Builder *builder, Node *array, Node *value) {
    Graph *graph = builder->graph;
    const Class *bytes = known_classes[KNOWN_BYTE_ARRAY];
    if ((value->range.low >= 0 && value->range.high <= 1) ||
        facts_exact_class(array, builder_here(builder)) == bytes)
        return value;
    Node *mask = fold_select(graph, EQ, objects_class(builder, array), objects_constant(builder, bytes),
                             graph_number(graph, UINT8_MAX), graph_number(graph, 1));
    return fold_binary(graph, IR_AND, value, mask);
}

static void build_element(Builder *builder, const Step *step) {
    Opcode opcode = step->opcode;
    Node *array = sites_not_null(builder, builder->own[step->as.element.array]);
    Place place = element_of(builder, array, builder->own[step->as.element.index], ROUTINE_THROW_INDEX);
    uint32_t scale = opcode == OP_LOAD_LONG || opcode == OP_STORE_LONG ? 3
                     : opcode == OP_LOAD_WORD || opcode == OP_STORE_WORD || opcode == OP_STORE_REFERENCE
                         ? 2
                         : opcode == OP_LOAD_CHAR || opcode == OP_LOAD_SHORT || opcode == OP_STORE_SHORT;
    set_scale(&place, scale);
    place.alias = scale == 0 ? ALIAS_BYTES : scale == 1 ? ALIAS_SHORTS : ALIAS_WORDS;
    if (opcode_in(opcode, OPS_LOAD)) {
        place.alias |= opcode == OP_LOAD_WORD ? ALIAS_REFERENCES : 0;
        return load(builder, &place, opcode_width(OPS_LOAD, opcode), step);
    }
    if (opcode == OP_STORE_BYTE_CONST)
        return store_word(builder, &place, STRB, 0, graph_number(builder->graph, step->as.element.value));
    Node *value = builder->own[step->as.element.value];
    if (opcode == OP_STORE_BYTE_OR_BOOLEAN)
        return store_word(builder, &place, STRB, 0, narrow_for(builder, array, value));
    if (opcode == OP_STORE_REFERENCE) {
        check_store(builder, array, value);
        place.alias = ALIAS_REFERENCES;
        place.flags |= NODE_REFERENCE_STORE;
    }
    store(builder, &place, scale == 0 ? STRB : scale == 1 ? STRH : STR, step->reads[0]);
}

static void load_character(Builder *builder, const Step *step, Place place, uint32_t scale) {
    if (!builder->is_reachable)
        return;
    set_scale(&place, scale);
    place.alias = scale == 0 ? ALIAS_BYTES : ALIAS_SHORTS;
    /* Its check of the bounds does not cover the choice of width. */
    place.guard = NULL;
    builder->own[step->writes.first] = load_word(builder, &place, scale == 0 ? LDRB : LDRH, 0);
}

static void build_string(Builder *builder, const Step *step) {
    Node *string = sites_not_null(builder, builder->own[step->as.character.string]);
    Node *units = fold_load(builder->graph, LDR, KIND_REFERENCE, string, STRING_VALUE_AT);
    /* No program can ask for the hash of a string's array. */
    units->flags |= NODE_NOT_NULL | NODE_UNHASHED;
    if (step->opcode == OP_STRING_LENGTH) {
        builder->own[step->writes.first] = length_of(builder, units);
        return;
    }
    Place place =
        element_of(builder, units, builder->own[step->as.character.index], ROUTINE_THROW_STRING_INDEX);
    Edge *wide = paths_fork(builder, NE, objects_header(builder, units),
                            objects_constant(builder, known_classes[KNOWN_BYTE_ARRAY]));
    const Available *before = builder->available;
    bool is_either = wide != NULL && builder->is_reachable;
    load_character(builder, step, place, 0);
    if (wide == NULL)
        return;
    Edge *narrow = paths_leave(builder);
    paths_resume(builder, wide);
    wide->block->is_cold |= is_either;
    load_character(builder, step, place, 1);
    paths_join(builder, narrow, step + 1);
    builder->available = before;
}

static void build_device(Builder *builder, const Step *step) {
    Graph *graph = builder->graph;
    bool is_store = step->opcode == OP_POKE;
    Place place = {builder->own[is_store ? step->as.poke.address : step->as.unary.source],
                   .flags = NODE_ORDERED};
    Node *access = graph_append(graph, access_of(builder, &place, is_store ? STR : LDR, 0,
                                                 is_store ? builder->own[step->as.poke.value] : NULL));
    access->kind = KIND_NUMBER;
    access->alias = 0;
    if (!is_store)
        builder->own[step->writes.first] = access;
}

void storage_build(Builder *builder, const Step *step) {
    switch (step->opcode) {
    case ANY_OF(OPS_FIELD):
        return build_field(builder, step);
    case ANY_OF(OPS_STATIC):
        return build_static(builder, step);
    case ANY_OF(OPS_ELEMENT):
        return build_element(builder, step);
    case ANY_OF(OPS_STRING):
        return build_string(builder, step);
    case OP_ARRAY_LENGTH:
        builder->own[step->writes.first] =
            length_of(builder, sites_not_null(builder, builder->own[step->as.length.array]));
        return;
    default:
        return build_device(builder, step);
    }
}
