#include "vm/compile/graph/fold.h"

static const Range any = {INT32_MIN, INT32_MAX};

static int32_t lesser(int32_t one, int32_t other) {
    return one < other ? one : other;
}

static int32_t greater(int32_t one, int32_t other) {
    return one > other ? one : other;
}

/* All ones from the highest bit of a number that is not negative. */
static int32_t filled(int32_t number) {
    return number == 0 ? 0 : (int32_t)(UINT32_MAX >> __builtin_clz((uint32_t)number));
}

static Range range_of_product(Range left, Range right) {
    if (left.low < INT16_MIN || left.high > UINT16_MAX || right.low < -INT16_MAX || right.high > INT16_MAX)
        return any;
    int32_t a = left.low * right.low, b = left.low * right.high, c = left.high * right.low,
            d = left.high * right.high;
    return (Range){lesser(lesser(a, b), lesser(c, d)), greater(greater(a, b), greater(c, d))};
}

static Range range_of_shift(Operation operation, Range left, Range right) {
    int32_t least = right.low > 0 && right.low < 32 ? right.low : 0;
    if (operation == IR_SHL) {
        bool fits =
            right.low == right.high && left.low >= INT32_MIN >> least && left.high <= INT32_MAX >> least;
        return fits ? (Range){(int32_t)((uint32_t)left.low << least), (int32_t)((uint32_t)left.high << least)}
                    : any;
    }
    if (operation == IR_USHR && left.low < 0)
        return least == 0 ? any : (Range){0, (int32_t)(UINT32_MAX >> least)};
    if (right.low == right.high)
        return (Range){left.low >> least, left.high >> least};
    return (Range){lesser(left.low >> least, 0), greater(left.high >> least, -1)};
}

Range fold_range(Operation operation, Range left, Range right) {
    Range range;
    switch (operation) {
    case IR_ADD:
        return __builtin_add_overflow(left.low, right.low, &range.low) ||
                       __builtin_add_overflow(left.high, right.high, &range.high)
                   ? any
                   : range;
    case IR_SUB:
        return __builtin_sub_overflow(left.low, right.high, &range.low) ||
                       __builtin_sub_overflow(left.high, right.low, &range.high)
                   ? any
                   : range;
    case IR_MUL:
        return range_of_product(left, right);
    case IR_AND:
        return left.low < 0 && right.low < 0 ? any
                                             : (Range){0, lesser(left.low < 0 ? INT32_MAX : left.high,
                                                                 right.low < 0 ? INT32_MAX : right.high)};
    case IR_OR:
    case IR_XOR:
        return left.low < 0 || right.low < 0 ? any : (Range){0, filled(left.high | right.high)};
    case IR_SHL:
    case IR_USHR:
    case IR_SHR:
        return range_of_shift(operation, left, right);
    case IR_DIV:
        return right.low <= 0 ? any
                              : (Range){lesser(left.low / right.low, 0), greater(left.high / right.low, 0)};
    default:
        return any;
    }
}

Range fold_transfer_range(Transfer transfer) {
    return transfer == LDRSB   ? (Range){INT8_MIN, INT8_MAX}
           : transfer == LDRB  ? (Range){0, UINT8_MAX}
           : transfer == LDRSH ? (Range){INT16_MIN, INT16_MAX}
           : transfer == LDRH  ? (Range){0, UINT16_MAX}
                               : any;
}

Node *fold_plain(Graph *graph, Operation operation, uint32_t detail, int32_t value, uint32_t count,
                 Node *const *inputs) {
    /* Only these members are read, and clearing the rest would take longer than the search. */
    Node model;
    model.operation = operation;
    model.detail = (uint8_t)detail;
    model.shift = 0;
    model.kind = KIND_NUMBER;
    model.value = value;
    model.count = (uint16_t)count;
    model.inputs = (Node **)inputs;
    return graph_share(graph, &model, true);
}

Pair fold_pair(Graph *graph, Operation operation, uint32_t detail, int32_t value, uint32_t count,
               Node *const *inputs) {
    Node *low = fold_plain(graph, operation, detail, value, count, inputs);
    return (Pair){low, fold_plain(graph, IR_HIGH, 0, 0, 1, &low)};
}

static int32_t evaluate(Operation operation, uint32_t left, uint32_t right) {
    switch (operation) {
    case IR_ADD:
        return (int32_t)(left + right);
    case IR_SUB:
        return (int32_t)(left - right);
    case IR_MUL:
        return (int32_t)(left * right);
    case IR_AND:
        return (int32_t)(left & right);
    case IR_OR:
        return (int32_t)(left | right);
    case IR_XOR:
        return (int32_t)(left ^ right);
    case IR_SHL:
        return (int32_t)(left << right);
    case IR_USHR:
        return (int32_t)(left >> right);
    case IR_SHR:
        return (int32_t)left >> right;
    case IR_ROTATE:
        return (int32_t)(left >> right | left << (-right & 31));
    default:
        return right == 0 ? 0 : right == UINT32_MAX ? (int32_t)-left : (int32_t)left / (int32_t)right;
    }
}

typedef struct {
    Operation operation;
    Node *left, *right;
} Binary;

/* Rewrites an operation with a number. Returns its result if that needs no node. */
static Node *simplify_with_number(Graph *graph, Binary *binary) {
    Operation operation = binary->operation;
    Node *left = binary->left;
    int32_t number = binary->right->value;
    if (operation == IR_SUB) {
        operation = IR_ADD;
        number = (int32_t) - (uint32_t)number;
    } else if (operation == IR_MUL && number > 0 && (number & (number - 1)) == 0) {
        operation = IR_SHL;
        number = __builtin_ctz((uint32_t)number);
    } else if (operation == IR_SHR && left->range.low >= 0) {
        operation = IR_USHR;
    }
    if (node_has_number(left, operation) && operation <= IR_XOR) {
        number = evaluate(operation, (uint32_t)left->inputs[1]->value, (uint32_t)number);
        left = node_input(left, 0);
    } else if (operation == IR_AND && left->operation == IR_EXTEND &&
               (uint32_t)number <= (left->detail & 1 ? UINT8_MAX : UINT16_MAX)) {
        left = node_input(left, 0);
    }
    if (number == 0)
        return operation == IR_MUL || operation == IR_AND || operation == IR_DIV ? graph_number(graph, 0)
                                                                                 : left;
    if (operation == IR_AND &&
        (left->range.low >= 0 ? (filled(left->range.high) & ~number) == 0 : number == -1))
        return left;
    *binary = (Binary){operation, left, graph_number(graph, number)};
    return NULL;
}

/* Two shifts of one word that together keep all its bits. */
static void find_rotation(Binary *binary) {
    Node *up = binary->left->operation == IR_SHL ? binary->left : binary->right;
    Node *down = up == binary->left ? binary->right : binary->left;
    if (node_has_number(up, IR_SHL) && node_has_number(down, IR_USHR) &&
        node_input(up, 0) == node_input(down, 0) && up->inputs[1]->value + down->inputs[1]->value == 32)
        *binary = (Binary){IR_ROTATE, node_input(down, 0), down->inputs[1]};
}

static void mark_number(Node *node) {
    node->kind = node->kind == KIND_UNKNOWN ? KIND_NUMBER : node->kind;
}

Node *fold_binary(Graph *graph, Operation operation, Node *left, Node *right) {
    mark_number(left);
    mark_number(right);
    if (node_is_number(left) && node_is_number(right))
        return graph_number(graph, evaluate(operation, (uint32_t)left->value, (uint32_t)right->value));
    bool swaps = operation <= IR_XOR && node_is_number(left);
    Binary binary = {operation, swaps ? right : left, swaps ? left : right};
    if (node_is_number(binary.right)) {
        Node *result = simplify_with_number(graph, &binary);
        if (result != NULL)
            return result;
    } else if (left == right && operation >= IR_AND && operation <= IR_SUB) {
        return operation >= IR_XOR ? graph_number(graph, 0) : left;
    } else if (operation == IR_OR || operation == IR_XOR) {
        find_rotation(&binary);
    }
    Range range = fold_range(binary.operation, binary.left->range, binary.right->range);
    if (range.low == range.high)
        return graph_number(graph, range.low);
    Node *node = fold_plain(graph, binary.operation, 0, 0, 2, (Node *[]){binary.left, binary.right});
    if (node->range.low == INT32_MIN && node->range.high == INT32_MAX)
        node->range = range;
    return node;
}

Node *fold_with_number(Graph *graph, Operation operation, Node *left, int32_t right) {
    return fold_binary(graph, operation, left, graph_number(graph, right));
}

Node *fold_extend(Graph *graph, Widening widening, Node *value) {
    static const uint8_t transfers[] = {[SXTH] = LDRSH, [SXTB] = LDRSB, [UXTH] = LDRH, [UXTB] = LDRB};
    Range range = fold_transfer_range(transfers[widening]);
    mark_number(value);
    if (value->range.low >= range.low && value->range.high <= range.high)
        return value;
    if (range.low == 0)
        return fold_with_number(graph, IR_AND, value, range.high);
    if (node_is_number(value))
        return graph_number(graph, widening == SXTB ? (int8_t)value->value : (int16_t)value->value);
    Node *node = fold_plain(graph, IR_EXTEND, widening, 0, 1, &value);
    node->range = range;
    return node;
}

Node *fold_select(Graph *graph, Condition condition, Node *left, Node *right, Node *if_so, Node *if_not) {
    if (if_so == if_not)
        return if_so;
    Node *node = fold_plain(graph, IR_SELECT, condition, 0, 4, (Node *[]){left, right, if_so, if_not});
    node->range =
        (Range){lesser(if_so->range.low, if_not->range.low), greater(if_so->range.high, if_not->range.high)};
    if (if_so == left && if_not == right && condition == LT)
        node->range.high = lesser(left->range.high, right->range.high);
    if (if_so == left && if_not == right && condition == GT)
        node->range.low = greater(left->range.low, right->range.low);
    return node;
}

Node *fold_load(Graph *graph, Transfer transfer, Kind kind, Node *base, int32_t offset) {
    Node model;
    model.operation = IR_LOAD;
    model.detail = transfer;
    model.shift = 0;
    model.kind = kind;
    model.value = offset;
    model.count = 1;
    model.inputs = &base;
    return graph_share(graph, &model, true);
}
