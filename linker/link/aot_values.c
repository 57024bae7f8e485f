#include "linker/link/aot_values.h"

#include "linker/link/infer/infer.h"
#include "linker/link/infer/listing.h"
#include "linker/link/places.h"

#include <glib.h>

/* Of the aliases of fields, the collector writes the second. Fields that never change share the first. */
enum { STABLE_ALIAS = ALIAS_FIRST_FIELD, FIRST_FREE_ALIAS = ALIAS_FIRST_FIELD + 2 };

static Node *describe_constant(Link *link, Node *node) {
    const Item *item = item_of_handle(link, (uint32_t)node->value);
    node->flags |= NODE_EXACT;
    node->class = item_type(item);
    if (item->kind == ITEM_TABLE) {
        node->range.low = node->range.high = (int32_t)((const TableItem *)item)->length;
    }
    return node;
}

static bool is_constant(const Value *value) {
    return !value_has_objects(value) && value->number.low == value->number.high;
}

static Node *describe_value(Link *link, Graph *graph, Node *node, const Value *value) {
    Range number = value->number;
    if (is_constant(value)) {
        return graph_number(graph, number.low);
    }
    if (!value_has_objects(value) && !range_is_empty(number)) {
        number = (Range){MAX(number.low, node->range.low), MIN(number.high, node->range.high)};
        node->range = range_is_empty(number) ? node->range : number;
        node->kind = KIND_NUMBER;
    }
    /* An element of an array whose type is not known may be a number or an object. */
    if (!value_has_objects(value) || number.low < number.high) {
        return node;
    }
    bool is_exact = false;
    const ClassItem *type = value_common_type(link, value, &is_exact);
    node->kind = KIND_REFERENCE;
    node->flags |= (value_may_be_zero(value) ? 0 : NODE_NOT_NULL) |
                   (infer_may_be_hashed(link, value) ? 0 : NODE_UNHASHED);
    if (place_exists(link, &type->item)) {
        node->class = type->class;
        node->flags |= is_exact ? NODE_EXACT : 0;
    }
    if (class_is_array(type->class) && !range_is_empty(value->length)) {
        node->range = value->length;
    }
    return node;
}

/* Fields that are first compiled one after another, as those of one loop are, get different aliases. */
static uint32_t alias_of(Link *link, FieldItem *field) {
    FieldFacts *facts = &field->facts;
    if (facts->alias == 0 && !facts->is_reassigned) {
        facts->alias = 1U << STABLE_ALIAS;
    } else if (facts->alias == 0 && field->field->access & ACCESS_STATIC) {
        facts->alias =
            1U << (ALIAS_FIRST_STATIC + link->aliased_statics++ % (ALIAS_FIRST_FIELD - ALIAS_FIRST_STATIC));
    } else if (facts->alias == 0) {
        facts->alias = 1U << (FIRST_FREE_ALIAS + link->aliased_fields++ % (32 - FIRST_FREE_ALIAS));
    }
    return facts->alias;
}

/* A static that only its initializer writes cannot change while code runs that began after the check. */
static bool is_stable(Link *link, const Graph *graph, const FieldItem *field) {
    const Method *root = graph->root->method;
    if (field->facts.is_reassigned || !(field->field->access & ACCESS_STATIC)) {
        return !field->facts.is_reassigned;
    }
    return !field->written ||
           (infer_is_initialized(link, method_item(link, root), field->owner) &&
            (root->owner != field->owner->class || method_role(root) != METHOD_CLASS_INITIALIZER));
}

/*
 * For a static whose class is not checked. The compiler may load it before a loop, ahead of the test that
 * meets an object of the class, when there may be none yet. Early classes are also initialized one after
 * another.
 */
static bool may_load_too_soon(Link *link, const Graph *graph, const FieldItem *field) {
    const MethodItem *root = method_item(link, graph->root->method);
    const Class *host = class_identity(root->owner->class), *owner = field->owner->class;
    if (!field->written || host == owner) {
        return false;
    }
    return field->owner->is_early ? root->is_evaluated || class_item_is_library(root->owner)
                                  : class_is_interface(owner) || !class_is_subtype(host, owner);
}

static Value or_blank(Value value) {
    if (!is_constant(&value)) {
        value.number = range_join(value.number, (Range){0, 0});
    }
    return value;
}

/* Nothing writes an object in flash. Code that never runs may look for the field in another class's. */
static Node *read_flash(Link *link, Graph *graph, Node *load, const FieldItem *field) {
    const Node *base = load->inputs[0];
    const Item *object = base->operation == IR_CONSTANT && base->detail == CONSTANT_POINTER
                             ? item_of_handle(link, (uint32_t)base->value)
                             : NULL;
    if (object == NULL || object->kind != ITEM_INSTANCE ||
        !class_is_subtype(item_type(object), field->owner->class)) {
        return load;
    }
    const InstanceItem *instance = (const InstanceItem *)object;
    const Item *held = instance->references[load->value / WORD_SIZE];
    if (held == NULL) {
        return graph_number(
            graph, instance_item_bits(instance, (uint32_t)load->value, field_item_type(field).bytes[0]));
    }
    return describe_constant(link, graph_constant(graph, CONSTANT_POINTER, (int32_t)item_handle(held)));
}

static void describe_access(Link *link, const Graph *graph, Node *node, FieldItem *field) {
    if (!field->facts.is_open) {
        node->alias = alias_of(link, field);
        node->flags |= is_stable(link, graph, field) ? NODE_STABLE : 0;
    }
}

Node *aot_describe(void *context, Graph *graph, const Activation *activation, const uint8_t *instruction,
                   Node *node) {
    Link *link = context;
    MethodItem *method = method_item(link, activation->method);
    if (node->operation == IR_CONSTANT) {
        return describe_constant(link, node);
    }
    if (instruction == NULL) {
        const Value *parameter = infer_parameter(link, method, (uint32_t)node->value);
        return parameter != NULL ? describe_value(link, graph, node, parameter) : node;
    }
    if (!link->has_inferred || !method_item_is_followed(link, method)) {
        return node;
    }
    const Listing *listing = listing_of(link, method);
    Item *operand =
        listing->lines[listing_index(listing, (uint32_t)(instruction - method_item_code(method)))].operand;
    FieldItem *field = operand != NULL && operand->kind == ITEM_FIELD ? (FieldItem *)operand : NULL;
    if (field != NULL) {
        describe_access(link, graph, node, field);
        node = node->operation == IR_LOAD ? read_flash(link, graph, node, field) : node;
    }
    const Finding *finding = infer_finding(link, method, instruction);
    if (finding == NULL || finding->result == NULL || node->operation == IR_CONSTANT) {
        return node;
    }
    Value value = finding->is_unchecked && may_load_too_soon(link, graph, field) ? or_blank(*finding->result)
                                                                                 : *finding->result;
    return describe_value(link, graph, node, &value);
}

Verdict aot_judge(void *link, const Method *method, const uint8_t *instruction) {
    const Finding *finding = infer_finding(link, method_item(link, method), instruction);
    return finding != NULL ? finding->verdict : VERDICT_OPEN;
}

const Class *aot_only_passer(void *link, const Method *method, const uint8_t *instruction) {
    const Finding *finding = infer_finding(link, method_item(link, method), instruction);
    if (finding == NULL || finding->result == NULL || !value_has_objects(finding->result)) {
        return NULL;
    }
    bool is_exact = false;
    const ClassItem *type = value_common_type(link, finding->result, &is_exact);
    return is_exact && place_exists(link, &type->item) ? type->class : NULL;
}

bool aot_is_unhashed(void *link, const Class *class) {
    return class != NULL && !infer_type_may_be_hashed(link, class_item(link, class));
}
