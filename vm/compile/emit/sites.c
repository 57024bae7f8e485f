/* Writes the sites of vm/model/code/machine.h. */
#include "vm/compile/emit/emitter.h"
#include "vm/model/code/code.h"

enum { LONGEST_NUMBER = 5, LONGEST_HEAD = 3, MAP_BYTES = COMPILED_MOST_FRAME / CODE_MAP_SLOTS_PER_BYTE + 1 };

/* One that fits two bytes of a location. */
enum { LARGEST_NUMBER = 4095 };

static uint32_t add_constant(Emitter *emitter, const Node *node, const Activation *activation) {
    Constant *constant = graph_allocate(emitter->graph, sizeof *constant);
    *constant = (Constant){emitter->inlined, node, activation};
    emitter->inlined = constant;
    return emitter->inlined_count++;
}

static uint32_t index_of_activation(Emitter *emitter, Activation *innermost) {
    for (Activation *each = innermost; each->caller != NULL && each->index == 0; each = each->caller)
        each->index = (uint16_t)(add_constant(emitter, NULL, each) + 1);
    return innermost->index - 1U;
}

static uint32_t index_of_constant(Emitter *emitter, const Node *node) {
    uint32_t index = emitter->inlined_count;
    for (const Constant *constant = emitter->inlined; index-- > 0; constant = constant->next)
        if (constant->node == node)
            return index;
    return add_constant(emitter, node, NULL);
}

/* What is in the FPU has been stored by now. */
static uint32_t location_of(Emitter *emitter, Node *value) {
    if (node_is_number(value) && (uint32_t)value->value <= LARGEST_NUMBER)
        return (uint32_t)value->value * 4 + LOCATION_NUMBER;
    if (value->block == NULL)
        return index_of_constant(emitter, value) * 4 + LOCATION_CONSTANT;
    if (value->holder < S0)
        return compiled_register_index(value->holder) * 4 + LOCATION_REGISTER;
    return (registers_home(emitter, value) - FRAME_WORDS) * 4 + LOCATION_FRAME;
}

typedef struct {
    uint32_t registers;
    uint32_t length; /* Of the map. */
    uint8_t map[MAP_BYTES];
} References;

static void add_reference(References *references, Location location) {
    if (location < FRAME_WORDS) {
        references->registers |= 1U << compiled_register_index(location);
        return;
    }
    uint32_t word = location - FRAME_WORDS, byte = word / CODE_MAP_SLOTS_PER_BYTE;
    while (references->length <= byte)
        references->map[references->length++] = 0;
    references->map[byte] |= (uint8_t)(1U << (word - byte * CODE_MAP_SLOTS_PER_BYTE));
}

/* Both copies, if there are two. */
static void add_value(Emitter *emitter, References *references, Node *value) {
    if (value->kind != KIND_REFERENCE)
        return;
    if (value->holder != NO_REGISTER)
        add_reference(references, value->holder);
    if (value->holder == NO_REGISTER || emitter->now.stored >> value->holder & 1)
        add_reference(references, registers_home(emitter, value));
}

static void find_references(Emitter *emitter, const Node *node, uint32_t argument_count,
                            References *references) {
    references->registers = references->length = 0;
    if (node->operation != IR_CALL && (node->value == ROUTINE_EXIT || node->value == ROUTINE_MISGUESSED))
        return;
    for (uint32_t i = node->operands; i < node->count; i++)
        add_value(emitter, references, node->inputs[i]);
    if (!node_moves_objects(node))
        return;
    for (uint32_t i = 0; i < argument_count; i++)
        if (node->inputs[i]->kind == KIND_REFERENCE)
            add_reference(references, i < COMPILED_REGISTER_ARGUMENTS
                                          ? i
                                          : FRAME_WORDS + i - COMPILED_REGISTER_ARGUMENTS);
    EACH_REGISTER(holder, emitter->now.occupied) {
        add_value(emitter, references, emitter->now.values[holder]);
    }
    /* Those that are dead for good leave the list, so that it stays short. */
    for (uint32_t i = emitter->spilled_count; i-- > 0;) {
        Node *value = emitter->spilled[i];
        if (value->kind != KIND_REFERENCE || value->end < emitter->position)
            emitter->spilled[i] = emitter->spilled[--emitter->spilled_count];
        else if (value->position < emitter->position && liveness_outlasts(emitter, value))
            add_value(emitter, references, value);
    }
}

static uint8_t *put_map(uint8_t *at, const References *references) {
    for (uint32_t i = 0; i + 1 < references->length; i++)
        *at++ = references->map[i] | 0x80;
    *at++ = references->length > 0 ? references->map[references->length - 1] : 0;
    return at;
}

const uint8_t *sites_encode(Emitter *emitter, const Node *node, uint32_t argument_count) {
    const NodeSite *site = node->site;
    uint32_t capacity = LONGEST_HEAD + MAP_BYTES + LONGEST_NUMBER * (4 + 2 * (uint32_t)node->count);
    if (capacity > emitter->site_capacity)
        emitter->site_bytes = graph_allocate(emitter->graph, emitter->site_capacity = 2 * capacity);
    uint8_t *start = emitter->site_bytes + LONGEST_HEAD, *at = start;
    uint32_t flags = site->flags | (site->activation->caller != NULL ? SITE_INLINED : 0);
    if (flags & SITE_INLINED)
        at = code_put_number(at, index_of_activation(emitter, site->activation));
    at = code_put_number(at, site->offset);
    References references;
    find_references(emitter, node, argument_count, &references);
    bool records = site->slot_count != 0 || node->count > node->operands;
    if (records || references.registers != 0 || references.length != 0)
        at = code_put_number(at, references.registers);
    if (records || references.length != 0)
        at = put_map(at, &references);
    if (records)
        at = code_put_number(at, site->slot_count);
    for (uint32_t i = node->operands; i < node->count; i++)
        at = code_put_number(code_put_number(at, site->slots[i - node->operands]),
                             location_of(emitter, node->inputs[i]));
    uint32_t length = (uint32_t)(at - start);
    if (length >= SITE_LONG)
        code_set_u16(start -= sizeof(uint16_t), length);
    *--start = (uint8_t)(flags | (length < SITE_LONG ? length : SITE_LONG));
    return memmove(graph_allocate(emitter->graph, (size_t)(at - start)), start, (size_t)(at - start));
}

uint32_t sites_size(const uint8_t *site) {
    return (*site & SITE_LONG) == SITE_LONG ? LONGEST_HEAD + (uint32_t)code_u16(site + 1)
                                            : 1U + (*site & SITE_LONG);
}
