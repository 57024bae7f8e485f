#include "linker/link/aot_weights.h"

#include "vm/model/known.h"

#include <glib.h>

/* Of the runs of a loop's round, or of the method outside its loops. */
static const float LEAST_SHARE = 1.F / 32, RARE_SHARE = 1.F / 256, LEAVING_SHARE = 1.F / WEIGHT_OF_LOOP;

enum { DEEPEST_LOOP = 4 };

typedef struct {
    bool is_doomed; /* Every way from here throws. */
    bool is_thrown; /* It makes the exception that its block throws. */
    bool is_target;
    uint32_t depth;
    uint32_t top; /* Of its innermost loop, if it has a depth. */
    float share;
} Mark;

typedef struct {
    Link *link;
    const MethodItem *method;
    GArray *instructions;
    Weight *weights;
    Mark *marks;
    bool returns;
} Shape;

static const Instruction *instruction_number(const Shape *shape, uint32_t index) {
    return &g_array_index(shape->instructions, Instruction, index);
}

static uint32_t way_count(const Instruction *instruction) {
    return instruction_jump_count(instruction) + instruction_falls_through(instruction);
}

static uint32_t way_out(const Instruction *instruction, uint32_t which) {
    return which < instruction_jump_count(instruction) ? instruction_jump_target(instruction, which)
                                                       : instruction->offset + instruction->length;
}

static void find_loops(Shape *shape, uint32_t length) {
    for (uint32_t i = 0; i < shape->instructions->len; i++) {
        const Instruction *each = instruction_number(shape, i);
        shape->returns |= opcode_in(each->opcode, OPS_RETURN);
        for (uint32_t which = 0; which < instruction_jump_count(each); which++) {
            uint32_t target = instruction_jump_target(each, which);
            shape->marks[target].is_target = true;
            if (target <= each->offset) {
                shape->weights[target].loop_end = each->offset + each->length;
            }
        }
    }
    for (uint32_t top = 0; top < length; top++) {
        for (uint32_t offset = top; offset < shape->weights[top].loop_end; offset++) {
            shape->marks[offset].depth++;
            shape->marks[offset].top = top;
        }
    }
}

static bool is_throwable(const Item *item) {
    return class_is_subtype(item_class(item)->class, known_classes[KNOWN_THROWABLE]);
}

/* A helper that does nothing but make an exception and throw it. */
static bool only_throws(const MethodItem *method) {
    const uint8_t *code = method_item_code(method);
    for (Instruction each = {0}; code != NULL && instruction_next(code, &each);) {
        if (way_count(&each) != 1 || !instruction_falls_through(&each)) {
            return each.opcode == OP_THROW;
        }
    }
    return false;
}

static void find_throws(Shape *shape) {
    for (uint32_t i = shape->instructions->len, thrower = 0; i-- > 0;) {
        const Instruction *each = instruction_number(shape, i);
        Mark *mark = &shape->marks[each->offset];
        mark->is_doomed = !opcode_in(each->opcode, OPS_RETURN);
        for (uint32_t which = 0; which < way_count(each); which++) {
            mark->is_doomed &=
                way_out(each, which) > each->offset && shape->marks[way_out(each, which)].is_doomed;
        }
        if (each->opcode == OP_INVOKE_STATIC || each->opcode == OP_INVOKE_DIRECT) {
            mark->is_doomed |= only_throws((const MethodItem *)instruction_item(shape->link, each));
        }
        thrower = each->opcode == OP_THROW ? i : instruction_jump_count(each) != 0 ? 0 : thrower;
        if (each->opcode == OP_NEW && is_throwable(instruction_item(shape->link, each))) {
            for (; thrower > i; thrower--) {
                shape->marks[instruction_number(shape, thrower)->offset].is_thrown = true;
            }
        }
        thrower = mark->is_target ? 0 : thrower;
    }
}

/* Where a method can only end by throwing, work may well come before the throw. */
static bool is_unlikely(const Shape *shape, uint32_t offset) {
    return shape->marks[offset].is_thrown || (shape->returns && shape->marks[offset].is_doomed);
}

static void mark_usual_from(Shape *shape, uint32_t start) {
    List waiting = {0};
    list_add(&waiting, &shape->weights[start]);
    LIST_EACH(Weight, weight, &waiting) {
        uint32_t offset = (uint32_t)(weight - shape->weights);
        if (!weight->is_rare || is_unlikely(shape, offset)) {
            continue;
        }
        weight->is_rare = false;
        Instruction each = instruction_at(method_item_code(shape->method), offset);
        for (uint32_t which = 0; which < way_count(&each); which++) {
            list_add(&waiting, &shape->weights[way_out(&each, which)]);
        }
    }
    free(waiting.items);
}

static float likelihood(const Shape *shape, const Instruction *from, uint32_t to) {
    const Mark *mark = &shape->marks[from->offset];
    bool leaves_loop = mark->depth != 0 && to >= shape->weights[mark->top].loop_end;
    return shape->weights[to].is_rare ? 0 : leaves_loop ? LEAVING_SHARE : 1;
}

/* What goes back to a loop's top comes out at its end, and what enters a loop lower down counts from its top.
 */
static void pass_share_on(Shape *shape, const Instruction *from) {
    float whole = 0;
    for (uint32_t which = 0; which < way_count(from); which++) {
        whole += likelihood(shape, from, way_out(from, which));
    }
    for (uint32_t which = 0; whole != 0 && which < way_count(from); which++) {
        uint32_t to = way_out(from, which);
        float share = shape->marks[from->offset].share * likelihood(shape, from, to) / whole;
        if (to <= from->offset) {
            to = shape->weights[to].loop_end;
        } else if (shape->marks[to].depth != 0 && shape->marks[to].top > from->offset) {
            to = shape->marks[to].top;
        }
        shape->marks[to].share += share;
    }
}

Weight *weights_of_method(Link *link, const MethodItem *method) {
    const uint8_t *code = method_item_code(method);
    uint32_t length = code_length(code);
    Shape shape = {link,
                   method,
                   g_array_new(false, false, sizeof(Instruction)),
                   g_new0(Weight, length + 1),
                   g_new0(Mark, length + 1),
                   false};
    for (Instruction each = {0}; instruction_next(code, &each);) {
        g_array_append_val(shape.instructions, each);
        shape.weights[each.offset].is_rare = true;
    }
    find_loops(&shape, length);
    find_throws(&shape);
    mark_usual_from(&shape, 0);
    /* An application's loop is there for a reason, even in a handler. */
    for (uint32_t top = 0; top < length && !class_item_is_library(method->owner); top++) {
        if (shape.weights[top].loop_end != 0) {
            mark_usual_from(&shape, top);
        }
    }
    shape.marks[0].share = 1;
    for (uint32_t i = 0; i < shape.instructions->len; i++) {
        const Instruction *each = instruction_number(&shape, i);
        const Mark *mark = &shape.marks[each->offset];
        Weight *weight = &shape.weights[each->offset];
        pass_share_on(&shape, each);
        weight->is_in_loop = mark->depth != 0;
        weight->runs = weight->is_rare ? RARE_SHARE : CLAMP(mark->share, LEAST_SHARE, 1);
        for (uint32_t depth = 0; depth < MIN(mark->depth, DEEPEST_LOOP); depth++) {
            weight->runs *= WEIGHT_OF_LOOP;
        }
    }
    g_array_unref(shape.instructions);
    g_free(shape.marks);
    return shape.weights;
}
