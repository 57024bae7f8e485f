/* What fields and elements hold, and who must know when that grows. */
#include "linker/link/infer/inference.h"
#include "vm/model/known.h"

/* A range that grows more often than this, as a counter's does, skips ahead. */
enum { MOST_EXACT_GROWTHS = 6 };

void cells_schedule(Inference *inference, Unit *unit) {
    if (!unit->is_pending) {
        unit->is_pending = true;
        list_add(&inference->queues[63 - __builtin_clzll(unit->work | 1)], unit);
    }
}

void cells_wake_readers(Inference *inference, Cell *cell) {
    LIST_EACH(Unit, reader, &cell->readers) {
        cells_schedule(inference, reader);
    }
    cell->readers.count = 0;
}

const Value *cell_read(Inference *inference, Cell *cell) {
    List *readers = &cell->readers;
    if (inference->current != NULL &&
        (readers->count == 0 || readers->items[readers->count - 1] != inference->current)) {
        list_add(readers, inference->current);
    }
    return &cell->value;
}

static void skip_ahead(Cell *cell, Range *range, Range before) {
    if (range_equal(*range, before) || ++cell->growths <= MOST_EXACT_GROWTHS) {
        return;
    }
    if (range->low < before.low) {
        range->low = range->low >= 0 ? 0 : INT32_MIN;
    }
    if (range->high > before.high) {
        range->high = range->high <= UINT8_MAX       ? UINT8_MAX
                      : range->high <= LONGEST_ARRAY ? LONGEST_ARRAY
                                                     : INT32_MAX;
    }
}

bool cell_add(Inference *inference, Cell *cell, const Value *value) {
    Value *held = &cell->value;
    Value before = *held,
          added = cell->type != NULL ? value_cast(inference->link, value, cell->type) : *value;
    if (!value_join(inference->link, held, &added, &inference->escaping)) {
        return false;
    }
    /* The supertype that two have in common may have overshot. */
    if (held->wide != NULL && cell->type != NULL && !class_is_subtype(held->wide->class, cell->type->class)) {
        held->wide = cell->type;
        if (before.wide == held->wide && !before.is_exact && range_equal(before.number, held->number) &&
            range_equal(before.length, held->length)) {
            return false;
        }
    }
    skip_ahead(cell, &held->number, before.number);
    skip_ahead(cell, &held->length, before.length);
    cells_wake_readers(inference, cell);
    return true;
}

static void add_word(Inference *inference, FieldItem *field, Item *object, uint32_t bits) {
    Value value = object != NULL ? cells_constant(inference, object) : value_of_number((int32_t)bits);
    cells_store_field(inference, field, &value);
}

Cell *cell_of_field(Inference *inference, FieldItem *field) {
    if (field->facts.cell != NULL) {
        return field->facts.cell;
    }
    Text descriptor = field_item_type(field);
    Cell *cell = field->facts.cell = memory_allocate(sizeof *cell);
    *cell = (Cell){value_in(NO_RANGE),
                   .type = value_declared_type(inference->link, field->owner->class, descriptor)};
    if (field->facts.is_open) {
        Value anything = value_of_descriptor(inference->link, field->owner->class, descriptor);
        cells_store_field(inference, field, &anything);
    } else if (field->has_value) {
        add_word(inference, field, field->object, (uint32_t)field->bits);
    } else if (field->facts.may_be_blank) {
        add_word(inference, field, NULL, 0);
    }
    return cell;
}

void cells_store_field(Inference *inference, FieldItem *field, const Value *value) {
    Value stored = *value;
    stored.number = arithmetic_narrow(field_item_type(field).bytes[0], stored.number);
    cell_add(inference, cell_of_field(inference, field), &stored);
}

void cells_begin_array(Inference *inference, Origin *origin, ClassItem *class) {
    *origin = (Origin){class, memory_allocate(sizeof(Cell)), false};
    *origin->elements =
        (Cell){value_in(NO_RANGE), .type = class_item(inference->link, class->class->element)};
}

static Value any_element(Link *link, const Class *array) {
    bool holds_references = class_holds_references(array);
    if (class_is_array(array) && !holds_references) {
        return value_in(ANY_RANGE);
    }
    Value value = value_of_type(
        link, class_item(link, holds_references ? array->element : known_classes[KNOWN_OBJECT]));
    value.number = holds_references ? (Range){0, 0} : ANY_RANGE;
    return value;
}

Value cells_load_element(Inference *inference, const Value *array) {
    Value element =
        array->wide != NULL ? any_element(inference->link, array->wide->class) : value_in(NO_RANGE);
    for (uint32_t i = 0; i < array->count; i++) {
        const Origin *origin = array->origins[i];
        if (origin->elements != NULL) {
            value_join(inference->link, &element, cell_read(inference, origin->elements),
                       &inference->escaping);
        } else if (class_is_array(origin->class->class)) {
            element.number = ANY_RANGE;
        }
    }
    return element;
}

void cells_store_element(Inference *inference, const Value *array, const Value *element) {
    if (array->wide != NULL) {
        value_escape(element, &inference->escaping);
    }
    for (uint32_t i = 0; i < array->count; i++) {
        if (array->origins[i]->elements != NULL) {
            cell_add(inference, array->origins[i]->elements, element);
        }
    }
}

Value cells_constant(Inference *inference, Item *object) {
    ClassItem *class = class_item(inference->link, item_type(object));
    if (object->kind != ITEM_TABLE) {
        return value_of_origin(origin_of_class(class), NO_RANGE);
    }
    int32_t length = (int32_t)((const TableItem *)object)->length;
    if (!class_holds_references(class->class)) {
        return value_of_origin(origin_of_class(class), (Range){length, length});
    }
    Origin *origin = map_record(&inference->tables, MAP_KEY(object), sizeof *origin, NULL);
    if (origin->class == NULL) {
        cells_begin_array(inference, origin, class);
    }
    return value_of_origin(origin, (Range){length, length});
}

static void read_instance(Inference *inference, const InstanceItem *instance) {
    for (const Class *class = instance->class->class; class != NULL; class = class->super) {
        CLASS_EACH_FIELD(field, class_item(inference->link, class)) {
            uint8_t letter = field_item_type(field).bytes[0];
            uint32_t offset = field->field->offset;
            if (!(field->field->access & ACCESS_STATIC) && descriptor_slots(letter) == 1) {
                add_word(inference, field, instance->references[offset / WORD_SIZE],
                         (uint32_t)instance_item_bits(instance, offset, letter));
            }
        }
    }
}

static void read_table(Inference *inference, TableItem *table) {
    Value array = cells_constant(inference, &table->item);
    for (uint32_t i = 0; table->objects != NULL && i < table->length; i++) {
        Value element =
            table->objects[i] != NULL ? cells_constant(inference, table->objects[i]) : value_of_number(0);
        cells_store_element(inference, &array, &element);
    }
}

void cells_read_flash(Inference *inference) {
    LIST_EACH(Item, item, &inference->link->items) {
        if (item->kept && item->kind == ITEM_INSTANCE) {
            read_instance(inference, (const InstanceItem *)item);
        } else if (item->kept && item->kind == ITEM_TABLE) {
            read_table(inference, (TableItem *)item);
        }
    }
}

void cells_settle_escapes(Inference *inference) {
    while (inference->escaping.count > 0) {
        const Origin *origin = inference->escaping.items[--inference->escaping.count];
        Value anything = any_element(inference->link, origin->class->class);
        cell_add(inference, origin->elements, &anything);
    }
}
