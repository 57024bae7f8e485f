/*
 * A search over points, each of which asks what one slot holds before one instruction. It knows nothing of
 * order or of which caller a method returns to, so it visits each point once and may find too much.
 */
#include "linker/link/origins.h"

#include "linker/link/calls.h"
#include "linker/link/operands.h"
#include "vm/model/known.h"
#include <stdlib.h>

typedef struct {
    const MethodItem *method;
    uint32_t offset;
} Place;

typedef struct {
    Place place;
    uint32_t slot;
    uint32_t is_table; /* The slot holds an array, and the string is one of its elements. */
} Point;

typedef struct {
    Link *link;
    List *literals;
    bool is_lost; /* The value may come from somewhere that cannot be followed. */
    List points;
    Map points_seen;
    Map predecessors; /* By MethodItem: for each offset, a List of the Places that lead there. */
    Map uses;         /* By Item: a List of the Places that call it directly, or store to it. */
    Map dispatches;   /* By name: a List of the Places that call such a method with a selection. */
    Map followed;     /* The fields whose stores, and the methods whose returns, have been asked about. */
} Search;

static Instruction instruction_of_place(const Place *place) {
    return instruction_at(method_item_code(place->method), place->offset);
}

static void add_place(List *places, const MethodItem *method, uint32_t offset) {
    Place *place = memory_allocate(sizeof *place);
    *place = (Place){method, offset};
    list_add(places, place);
}

static List *places_at(Map *map, Text key) {
    return map_record(map, key, sizeof(List), NULL);
}

static void ask(Search *search, Place place, uint32_t slot, bool is_table) {
    uint32_t key[] = {place.method->item.number, place.offset, slot, is_table};
    Point *point = map_record(&search->points_seen, MAP_KEY(key), sizeof *point, &search->points);
    *point = (Point){place, slot, is_table};
}

static void ask_operand(Search *search, const Place *place, uint32_t index, uint32_t above, bool is_table) {
    Instruction instruction = instruction_of_place(place);
    ask(search, *place, instruction_operand(&instruction, index) + above, is_table);
}

static bool is_first_visit(Search *search, const Item *item, bool is_table) {
    uint32_t key[] = {item->number, is_table};
    void **visit = map_place(&search->followed, MAP_KEY(key));
    bool is_first = *visit == NULL;
    *visit = search;
    return is_first;
}

static bool is_dispatch(Opcode opcode) {
    return opcode == OP_INVOKE_VIRTUAL || opcode == OP_INVOKE_INTERFACE;
}

static void index_uses(Search *search, const MethodItem *method) {
    for (Instruction instruction = {0}; instruction_next(method_item_code(method), &instruction);) {
        const Item *item = instruction_item(search->link, &instruction);
        if (is_dispatch(instruction.opcode)) {
            add_place(places_at(&search->dispatches, method_name(((const MethodItem *)item)->method)), method,
                      instruction.offset);
        } else if (instruction.format[0] == 'M' || instruction.opcode == OP_PUT_STATIC_REFERENCE) {
            add_place(places_at(&search->uses, MAP_KEY(item)), method, instruction.offset);
        } else if (instruction.opcode == OP_PUT_REFERENCE) {
            LIST_EACH(const FieldItem, field, &method->fields) {
                if (field->field->offset == instruction_operand(&instruction, OPERAND_INDEX(field.offset))) {
                    add_place(places_at(&search->uses, MAP_KEY(field)), method, instruction.offset);
                }
            }
        }
    }
}

static const List *predecessors_of(Search *search, Place place) {
    List **lists = (List **)map_place(&search->predecessors, MAP_KEY(place.method));
    if (*lists != NULL) {
        return *lists + place.offset;
    }
    const uint8_t *code = method_item_code(place.method);
    *lists = memory_allocate((code_length(code) + 1) * sizeof(List));
    for (Instruction instruction = {0}; instruction_next(code, &instruction);) {
        for (uint32_t i = 0; i < instruction_jump_count(&instruction); i++) {
            add_place(*lists + instruction_jump_target(&instruction, i), place.method, instruction.offset);
        }
        if (instruction_falls_through(&instruction)) {
            add_place(*lists + instruction.offset + instruction.length, place.method, instruction.offset);
        }
    }
    return *lists + place.offset;
}

/* What a call with a selection may run. The caller frees the list's items. */
static List targets_of(Search *search, const Place *place) {
    Instruction instruction = instruction_of_place(place);
    const MethodItem *declared = (const MethodItem *)instruction_item(search->link, &instruction);
    List targets = {0};
    LIST_EACH(const Call, call, &place->method->calls) {
        if (call->declared == declared) {
            calls_list_targets(search->link, call, &targets);
        }
    }
    return targets;
}

static bool has_unseen_callers(Link *link, const MethodItem *method) {
    bool has = method->exposure != EXPOSURE_NONE;
    for (KnownMethod known = 0; known < KNOWN_METHOD_COUNT; known++) {
        has |= method->method == known_methods[known];
    }
    List overrides = {0};
    LIST_EACH(const Call, call, &link->calls) {
        if (call->has_unseen_callers &&
            text_equal(method_name(call->declared->method), method_name(method->method))) {
            calls_list_targets(link, call, &overrides);
        }
    }
    has |= list_contains(&overrides, method);
    free(overrides.items);
    return has;
}

static void follow_argument(Search *search, const MethodItem *method, uint32_t slot, bool is_table) {
    search->is_lost |= has_unseen_callers(search->link, method);
    const List *direct = places_at(&search->uses, MAP_KEY(method));
    LIST_EACH(const Place, call, direct) {
        ask_operand(search, call, OPERAND_INDEX(call.arguments), slot, is_table);
    }
    const List *selecting = places_at(&search->dispatches, method_name(method->method));
    LIST_EACH(const Place, call, selecting) {
        List targets = targets_of(search, call);
        if (list_contains(&targets, method)) {
            ask_operand(search, call, OPERAND_INDEX(call.arguments), slot, is_table);
        }
        free(targets.items);
    }
}

static void follow_returns(Search *search, const MethodItem *method, bool is_table) {
    const uint8_t *code = method_item_code(method);
    search->is_lost |= code == NULL;
    if (code == NULL || !is_first_visit(search, &method->item, is_table)) {
        return;
    }
    for (Instruction instruction = {0}; instruction_next(code, &instruction);) {
        if (instruction.opcode == OP_RETURN) {
            ask_operand(search, &(Place){method, instruction.offset}, OPERAND_INDEX(single.value), 0,
                        is_table);
        }
    }
}

static void follow_result(Search *search, const Place *place, const Instruction *call, bool is_table) {
    if (!is_dispatch(call->opcode)) {
        follow_returns(search, (const MethodItem *)instruction_item(search->link, call), is_table);
        return;
    }
    List targets = targets_of(search, place);
    LIST_EACH(const MethodItem, target, &targets) {
        follow_returns(search, target, is_table);
    }
    free(targets.items);
}

static void add_object(Search *search, const Item *object, bool is_table) {
    if (object == NULL) {
        return;
    }
    const TableItem *table = (const TableItem *)object;
    if (is_table && object->kind == ITEM_TABLE && table->objects != NULL) {
        for (uint32_t i = 0; i < table->length; i++) {
            add_object(search, table->objects[i], false);
        }
    } else if (!is_table && object->kind == ITEM_STRING) {
        list_add(search->literals, object);
    } else {
        search->is_lost = true;
    }
}

static void add_from_instances(Search *search, const FieldItem *field, bool is_table) {
    LIST_EACH(const Item, item, &search->link->items) {
        if (item->kind == ITEM_INSTANCE && item->kept &&
            class_is_subtype(item_type(item), field->owner->class)) {
            add_object(search, ((const InstanceItem *)item)->references[field->field->offset / WORD_SIZE],
                       is_table);
        }
    }
}

static void follow_field(Search *search, const FieldItem *field, bool is_table) {
    if (!is_first_visit(search, &field->item, is_table)) {
        return;
    }
    /* Reflection writes fields unseen, and natives those of the library. */
    search->is_lost |= field->described || class_item_is_library(field->owner);
    if (field->field->access & ACCESS_STATIC) {
        add_object(search, field->object, is_table);
    } else {
        add_from_instances(search, field, is_table);
    }
    uint32_t value =
        field->field->access & ACCESS_STATIC ? OPERAND_INDEX(variable.value) : OPERAND_INDEX(field.value);
    const List *stores = places_at(&search->uses, MAP_KEY(field));
    LIST_EACH(const Place, store, stores) {
        ask_operand(search, store, value, 0, is_table);
    }
}

/* The verifier lets any object pass for an interface, so only a class's name rules a string out. */
static bool may_hold_string(const FieldItem *field) {
    Text type = class_symbol(field->owner->class, field->field->descriptor);
    if (type.bytes[0] != 'L') {
        return false;
    }
    const Class *class = loader_find(loader_of(field->owner->class), text_slice(type, 1, type.length - 1));
    return class == NULL || class_is_interface(class) || class_is_subtype(known_classes[KNOWN_STRING], class);
}

/* An instruction has only the offset, so it may mean any field there that its method names. */
static void follow_instance_field(Search *search, const MethodItem *reader, uint32_t offset) {
    bool is_named = false;
    LIST_EACH(const FieldItem, field, &reader->fields) {
        if (field->field->offset == offset && may_hold_string(field)) {
            is_named = true;
            follow_field(search, field, false);
        }
    }
    search->is_lost |= !is_named;
}

/* The instruction at the place gives the value. */
static void follow_source(Search *search, const Place *place, const Instruction *source, bool is_table) {
    const Item *item = instruction_item(search->link, source);
    if (source->opcode == OP_CONST_OBJECT) {
        add_object(search, item, is_table);
    } else if (source->opcode == OP_GET_STATIC) {
        follow_field(search, (const FieldItem *)item, is_table);
    } else if (source->opcode == OP_GET_WORD && !is_table) {
        follow_instance_field(search, place->method,
                              instruction_operand(source, OPERAND_INDEX(field.offset)));
    } else if (source->opcode == OP_LOAD_WORD && !is_table) {
        ask_operand(search, place, OPERAND_INDEX(element.array), 0, true);
    } else if (source->format[0] == 'M') {
        follow_result(search, place, source, is_table);
    } else {
        /* The one reference that is a number is null. */
        search->is_lost |= source->opcode != OP_CONST_BYTE;
    }
}

/* A handler finds the slots as they were before the instruction that threw. */
static void follow_throws(Search *search, const Point *point) {
    const uint8_t *code = method_item_code(point->place.method);
    HandlerCursor cursor = code_handlers(code);
    for (Handler handler; code_next_handler(&cursor, &handler);) {
        if (handler.target != point->place.offset) {
            continue;
        }
        search->is_lost |= point->slot == cursor.exception_slot;
        for (uint32_t at = handler.start; at < handler.end; at += instruction_at(code, at).length) {
            ask(search, (Place){point->place.method, at}, point->slot, point->is_table);
        }
    }
}

static void follow_point(Search *search, const Point *point) {
    if (point->place.offset == 0) {
        follow_argument(search, point->place.method, point->slot, point->is_table);
    }
    follow_throws(search, point);
    const List *predecessors = predecessors_of(search, point->place);
    LIST_EACH(const Place, place, predecessors) {
        Instruction instruction = instruction_of_place(place);
        uint32_t slot = operands_slot_before(&instruction, point->slot);
        if (slot == SLOT_IS_MADE) {
            follow_source(search, place, &instruction, point->is_table);
        } else {
            ask(search, *place, slot, point->is_table);
        }
    }
}

bool origins_of_argument(Link *link, const MethodItem *method, uint32_t slot, List *literals) {
    Search search = {.link = link, .literals = literals};
    LIST_EACH(const MethodItem, running, &link->running) {
        if (method_item_code(running) != NULL) {
            index_uses(&search, running);
        }
    }
    follow_argument(&search, method, slot, false);
    for (size_t i = 0; i < search.points.count && !search.is_lost; i++) {
        follow_point(&search, search.points.items[i]);
    }
    return !search.is_lost;
}
