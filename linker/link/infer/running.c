/* Runs a method's register code on values, until what its slots may hold stops growing. */
#include "linker/link/infer/inference.h"
#include "vm/model/known.h"

#include <glib.h>

/* For one method's states. Only thousands of slots and of branches together take this, and end the analysis.
 */
enum { MOST_BYTES = 128 << 20 };

typedef struct {
    Unchecked unchecked;
    bool is_new; /* It has grown since the code after it last ran. */
    Value slots[];
} State;

typedef struct {
    Inference *inference;
    Unit *unit;
    const Listing *listing;
    State **before; /* By line, for those that are targets. */
    State *state;
    size_t state_size, bytes;
    /* By slot, since the last target: one more than the slot that it is a copy of, if that still holds the
     * same. */
    uint16_t *originals;
    uint32_t index;
    uint32_t restart; /* The first line behind the present one that must run again. */
} Run;

/* These expect `run` and `line`. */
#define SLOT(name) (&run->state->slots[LINE_OPERAND(line, name)])
#define SIGNED(name) instruction_signed_operand(&line->instruction, OPERAND_INDEX(name))

static void stretch(Range *range, Range before, Range limit) {
    if (!range_is_empty(before)) {
        *range = (Range){range->low < before.low ? limit.low : range->low,
                         range->high > before.high ? limit.high : range->high};
    }
}

static void flow_to(Run *run, uint32_t target) {
    Inference *inference = run->inference;
    State *known = run->before[target];
    bool grew = known == NULL, is_backward = target <= run->index;
    inference->work += run->listing->slot_count;
    if (known == NULL) {
        run->bytes += run->state_size;
        inference->work = run->bytes > MOST_BYTES ? inference->most_work : inference->work;
        known = run->before[target] = g_memdup2(run->state, run->state_size);
    }
    grew |= unchecked_join(&known->unchecked, &run->state->unchecked);
    for (uint32_t i = 0; i < run->listing->slot_count; i++) {
        Value *slot = &known->slots[i];
        Range number = slot->number, length = slot->length;
        grew |= value_join(inference->link, slot, &run->state->slots[i], &inference->escaping);
        /* What grows round a loop might do so for ever. */
        if (is_backward) {
            stretch(&slot->number, number, ANY_RANGE);
            stretch(&slot->length, length, ANY_LENGTH);
        }
    }
    known->is_new |= grew;
    if (grew && is_backward) {
        run->restart = MIN(run->restart, target);
    }
}

static void flow_with(Run *run, uint32_t target, Value *slot, Value value) {
    Value before = *slot;
    *slot = value;
    flow_to(run, target);
    *slot = before;
}

static void keep(Value **kept, const Value *value) {
    *kept = *kept != NULL ? *kept : memory_allocate(sizeof *value);
    **kept = *value;
}

static void give(Finding *finding, Value *slot, const Value *result) {
    *slot = *result;
    keep(&finding->result, slot);
}

/* What follows a use of an object can count on it, also where it was copied from. */
static Value *dereference(Run *run, Value *object) {
    uint32_t original = run->originals[object - run->state->slots];
    if (original != 0) {
        run->state->slots[original - 1].number = NO_RANGE;
    }
    object->number = NO_RANGE;
    return object;
}

static void note_copies(Run *run, const Line *line) {
    const Instruction *instruction = &line->instruction;
    for (uint32_t i = 0; instruction->format[i] != '\0'; i++) {
        char kind = instruction->format[i];
        uint32_t first = instruction_operand(instruction, i), slots = run->listing->slot_count;
        if (kind != 'd' && kind != 'D' && kind != 'u' && kind != 'F' && kind != 'a') {
            continue;
        }
        uint32_t end = kind == 'a' ? slots : first + (kind == 'D' ? 2 : 1);
        for (uint32_t slot = 0; slot < slots; slot++) {
            bool is_written = slot >= first && slot < end;
            uint32_t original =
                is_written ? operands_slot_before(instruction, slot) + 1 : run->originals[slot];
            run->originals[slot] = original > first && original <= end ? 0 : (uint16_t)original;
        }
        run->inference->work += slots / 16;
    }
}

static Range valid_lengths(const Value *length) {
    Range range = {MAX(length->number.low, 0), MIN(length->number.high, LONGEST_ARRAY)};
    return range_is_empty(range) ? NO_RANGE : range;
}

static Value make_arrays(Run *run, Origin *origin, ClassItem *class, const Value *lengths,
                         uint32_t dimensions) {
    if (!class_holds_references(class->class)) {
        return value_of_origin(origin_of_class(class), valid_lengths(lengths));
    }
    if (origin->class == NULL) {
        cells_begin_array(run->inference, origin, class);
    }
    Value element = dimensions > 1
                        ? make_arrays(run, origin + 1, origin->elements->type, lengths + 1, dimensions - 1)
                        : value_of_number(0);
    cell_add(run->inference, origin->elements, &element);
    return value_of_origin(origin, valid_lengths(lengths));
}

static Value create(Run *run, const Line *line, Finding *finding, const Value *lengths, uint32_t dimensions) {
    finding->made = finding->made != NULL ? finding->made : memory_allocate(dimensions * sizeof(Origin));
    return make_arrays(run, finding->made, (ClassItem *)line->operand, lengths, dimensions);
}

static bool always_admits(const Value *array, const Value *element) {
    const Class *wide = array->wide != NULL ? array->wide->class : NULL;
    bool admits =
        wide == NULL || (array->is_exact && class_is_array(wide) && value_fits(element, wide->element));
    for (uint32_t i = 0; admits && i < array->count; i++) {
        const Cell *elements = array->origins[i]->elements;
        admits = elements == NULL || value_fits(element, elements->type->class);
    }
    return admits;
}

static void call(Run *run, const Line *line, Finding *finding) {
    MethodItem *method = (MethodItem *)line->operand;
    Value *arguments = SLOT(call.arguments);
    Unchecked *unchecked = &run->state->unchecked;
    Outcome outcome = {.result = value_in(NO_RANGE)};
    if (opcode_in(line->instruction.opcode, OPS_DISPATCHED_CALL)) {
        keep(&finding->receiver, arguments);
        invocation_dispatched(run->inference, method, arguments, unchecked, &outcome);
    } else {
        invocation_direct(run->inference, method, arguments, unchecked, &outcome);
    }
    for (uint32_t i = 0; i < UNCHECKED_WORDS; i++) {
        unchecked->words[i] &= outcome.unchecked.words[i];
    }
    for (Value *slot = arguments; slot < arguments + line->argument_count; slot++) {
        uint32_t place = (uint32_t)(slot - arguments);
        bool is_refused = place < 32 && !(outcome.nulls_accepted >> place & 1);
        if ((place == 0 && !(method->method->access & ACCESS_STATIC)) ||
            (is_refused && value_has_objects(slot))) {
            dereference(run, slot);
        }
        *slot = value_in(NO_RANGE);
    }
    uint32_t results = descriptor_slots(descriptor_result(method_descriptor(method->method)).bytes[0]);
    if (results == 1) {
        give(finding, arguments, &outcome.result);
    } else if (results == 2) {
        arguments[0] = arguments[1] = value_in(ANY_RANGE);
    }
}

static void leave(Run *run, Value result) {
    Outcome outcome = {result, run->state->unchecked, UINT32_MAX};
    for (uint32_t i = MIN(run->listing->parameter_count, 32); i-- > 0;) {
        bool is_refused = run->unit->parameters[i].type != NULL && !(run->listing->overwritten >> i & 1) &&
                          !value_may_be_zero(&run->state->slots[i]);
        outcome.nulls_accepted &= ~((uint32_t)is_refused << i);
    }
    invocation_return(run->inference, run->unit, &outcome);
}

static bool is_possible(const Value *value) {
    return value_has_objects(value) || !range_is_empty(value->number);
}

/* What of the value meets a test against the number. Objects are compared only with zero. */
static Value meeting(Value value, BranchTest test, int32_t number) {
    Range *range = &value.number;
    if (test == TEST_EQ) {
        return value_in(range->low <= number && range->high >= number ? (Range){number, number} : NO_RANGE);
    }
    *range = test == TEST_NE
                 ? (Range){range->low + (range->low == number), range->high - (range->high == number)}
             : test == TEST_LT ? (Range){range->low, MIN(range->high, number - 1)}
                               : (Range){MAX(range->low, number), range->high};
    *range = range_is_empty(*range) ? NO_RANGE : *range;
    return value;
}

/* A branch on zero or on a constant. Returns whether it may fall through. */
static bool branch(Run *run, const Line *line, Finding *finding) {
    Opcode opcode = line->instruction.opcode;
    bool is_on_zero = opcode_in(opcode, OPS_ZERO_BRANCH);
    BranchTest test = opcode_test(is_on_zero ? OPS_ZERO_BRANCH : OPS_CONSTANT_BRANCH, opcode);
    int32_t number = is_on_zero ? 0 : SIGNED(branch.right);
    Value *slot = SLOT(branch.left);
    Value taken = meeting(*slot, test, number), passed = meeting(*slot, test ^ 1, number);
    if (is_possible(&taken)) {
        flow_with(run, listing_jump(run->listing, line, 0), slot, taken);
    }
    *slot = passed;
    finding->verdict = !is_possible(&taken)   ? VERDICT_PASSES
                       : is_possible(&passed) ? VERDICT_OPEN
                                              : VERDICT_JUMPS;
    return is_possible(&passed);
}

/* Returns what passes. */
static const Value *test_class(Run *run, const Value *object, ClassItem *class, Finding *finding) {
    Value passed = value_cast(run->inference->link, object, class);
    finding->verdict = value_fits(object, class->class) ? VERDICT_PASSES : VERDICT_OPEN;
    keep(&finding->result, &passed);
    return finding->result;
}

static Range instance_of(Run *run, const Value *object, ClassItem *class, Finding *finding) {
    bool may_pass = value_has_objects(test_class(run, object, class, finding));
    Range range = {finding->verdict == VERDICT_PASSES && !value_may_be_zero(object), may_pass};
    return range_is_empty(range) ? NO_RANGE : range;
}

/* Any instruction that makes nothing but numbers. */
static void compute(Run *run, const Line *line) {
    const Instruction *instruction = &line->instruction;
    for (uint32_t i = 0; instruction->format[i] != '\0'; i++) {
        char kind = instruction->format[i];
        if (kind == 'd' || kind == 'D' || kind == 'u') {
            Value *result = &run->state->slots[instruction_operand(instruction, i)];
            result[0] = result[kind == 'D'] =
                value_in(kind == 'd' ? arithmetic_range(instruction, run->state->slots) : ANY_RANGE);
        }
    }
}

static void use_storage(Run *run, const Line *line, Finding *finding) {
    Opcode opcode = line->instruction.opcode;
    FieldItem *field = (FieldItem *)line->operand;
    if (opcode_in(opcode, OPS_FIELD)) {
        dereference(run, SLOT(field.object));
    } else {
        finding->is_unchecked = unchecked_has(&run->state->unchecked, field->owner);
    }
    if (line->instruction.format[OPERAND_INDEX(field.value)] == 'd') {
        give(finding, SLOT(field.value), cell_read(run->inference, cell_of_field(run->inference, field)));
    } else if (line->instruction.format[OPERAND_INDEX(field.value)] == 's') {
        cells_store_field(run->inference, field, SLOT(field.value));
    } else {
        compute(run, line);
    }
}

static void use_element(Run *run, const Line *line, Finding *finding) {
    const Value *array = dereference(run, SLOT(element.array));
    if (line->instruction.opcode == OP_LOAD_WORD) {
        Value element = cells_load_element(run->inference, array);
        give(finding, SLOT(element.value), &element);
    } else if (line->instruction.opcode == OP_STORE_REFERENCE) {
        finding->verdict = always_admits(array, SLOT(element.value)) ? VERDICT_PASSES : VERDICT_OPEN;
        cells_store_element(run->inference, array, SLOT(element.value));
    } else {
        compute(run, line);
    }
}

static void copy_pair(Value *result, Value low, Value high) {
    result[0] = low;
    result[1] = high;
}

static void step(Run *run, const Line *line, Finding *finding) {
    ClassItem *class = (ClassItem *)line->operand;
    switch (line->instruction.opcode) {
    case OP_MOVE:
    case OP_MOVE_FAR:
        *SLOT(unary.result) = *SLOT(unary.source);
        return;
    case OP_MOVE_TWO:
        return copy_pair(SLOT(pair.result), *SLOT(pair.low), *SLOT(pair.high));
    case OP_MOVE_LONG:
        return copy_pair(SLOT(unary.result), SLOT(unary.source)[0], SLOT(unary.source)[1]);
    /* These may also be two ints. */
    case OP_CONST_LONG:
        return copy_pair(SLOT(pair.result), value_of_number(SIGNED(pair.low)),
                         value_of_number(SIGNED(pair.high)));
    case OP_CONST_LONG_BYTE:
        return copy_pair(SLOT(unary.result), value_of_number(SIGNED(unary.source)),
                         value_of_number(SIGNED(unary.source) >> 31));
    case OP_CONST_OBJECT:
        *SLOT(literal.result) =
            line->operand != NULL ? cells_constant(run->inference, line->operand) : value_of_number(0);
        return;
    case OP_ARRAY_LENGTH:
        *SLOT(length.result) = value_in(dereference(run, SLOT(length.array))->length);
        return;
    case ANY_OF(OPS_ELEMENT):
        return use_element(run, line, finding);
    case ANY_OF(OPS_FIELD):
    case ANY_OF(OPS_STATIC):
        return use_storage(run, line, finding);
    case OP_INITIALIZE:
        finding->verdict = unchecked_has(&run->state->unchecked, class) ? VERDICT_OPEN : VERDICT_PASSES;
        return unchecked_remove(&run->state->unchecked, class);
    case OP_NEW:
        *SLOT(creation.result) = value_of_origin(origin_of_class(class), NO_RANGE);
        return;
    case OP_NEW_ARRAY:
        *SLOT(array_creation.result) = create(run, line, finding, SLOT(array_creation.length), 1);
        return;
    case OP_NEW_MULTI_ARRAY:
        *SLOT(nested_creation.lengths) =
            create(run, line, finding, SLOT(nested_creation.lengths), line->argument_count);
        return;
    case OP_CHECK_CAST:
        *SLOT(cast.object) = *test_class(run, SLOT(cast.object), class, finding);
        return;
    case OP_INSTANCE_OF:
        *SLOT(type_test.result) = value_in(instance_of(run, SLOT(type_test.object), class, finding));
        return;
    case OP_NULL_CHECK:
        dereference(run, SLOT(single.value));
        return;
    case ANY_OF(OPS_CALL):
        return call(run, line, finding);
    case OP_RETURN:
        return leave(run, *SLOT(single.value));
    case OP_RETURN_CONST:
        return leave(run, value_of_number(SIGNED(single.value)));
    case OP_RETURN_LONG:
    case OP_RETURN_VOID:
        return leave(run, value_in(NO_RANGE));
    default:
        return compute(run, line);
    }
}

/* Returns whether it may fall through. */
static bool run_line(Run *run) {
    const Listing *listing = run->listing;
    const Line *line = &listing->lines[run->index];
    Finding *finding = &run->unit->findings[run->index];
    run->inference->work += 1 + listing->catch_count / 16;
    EACH_CATCH(catch, listing) {
        if (listing_may_catch(listing, catch, run->index)) {
            ClassItem *throwable = class_item(run->inference->link, known_classes[KNOWN_THROWABLE]);
            flow_with(run, catch->target, &run->state->slots[listing->exception_slot],
                      value_of_type(run->inference->link, catch->type != NULL ? catch->type : throwable));
        }
    }
    finding->verdict = VERDICT_OPEN;
    if (opcode_in(line->instruction.opcode, OPS_ZERO_BRANCH) ||
        opcode_in(line->instruction.opcode, OPS_CONSTANT_BRANCH)) {
        return branch(run, line, finding);
    }
    step(run, line, finding);
    note_copies(run, line);
    for (uint32_t which = instruction_jump_count(&line->instruction); which-- > 0;) {
        flow_to(run, listing_jump(listing, line, which));
    }
    return instruction_falls_through(&line->instruction);
}

static void run_from(Run *run, uint32_t first) {
    bool is_live = false;
    for (run->index = first; run->index < run->listing->count; run->index++) {
        State *known = run->before[run->index];
        if (known != NULL && known->is_new) {
            known->is_new = false;
            memcpy(run->state, known, run->state_size);
            memset(run->originals, 0, run->listing->slot_count * sizeof *run->originals);
            is_live = true;
        }
        if (!is_live || run->inference->work >= run->inference->most_work) {
            continue;
        }
        /* Code after a call that has yet to return runs all the same, or each call would take another round.
         */
        bool is_reached = run->state->unchecked.words[0] & UNCHECKED_IS_REACHED;
        is_live = run_line(run);
        if (!is_reached) {
            run->unit->findings[run->index].verdict = VERDICT_UNREACHED;
        }
        if (is_live && run->index + 1 < run->listing->count &&
            line_is_target(&run->listing->lines[run->index + 1])) {
            flow_to(run, run->index + 1);
            is_live = false;
        }
    }
}

void running_run(Inference *inference, Unit *unit) {
    const Listing *listing = listing_of(inference->link, unit->method);
    if (unit->findings == NULL) {
        unit->findings = memory_allocate(listing->count * sizeof(Finding));
        for (uint32_t i = 0; i < listing->count; i++) {
            unit->findings[i].verdict = VERDICT_UNREACHED;
        }
    }
    Run run = {inference, unit, listing, memory_allocate(listing->count * sizeof(State *)),
               .state_size = sizeof(State) + listing->slot_count * sizeof(Value)};
    run.state = memory_allocate(run.state_size);
    run.originals = memory_allocate(listing->slot_count * sizeof *run.originals);
    run.state->unchecked = unit->at_entry;
    for (uint32_t i = 0; i < listing->slot_count; i++) {
        run.state->slots[i] = i < listing->parameter_count ? unit->parameters[i].value : value_in(NO_RANGE);
    }
    flow_to(&run, 0);
    while (run.restart < listing->count) {
        uint32_t first = run.restart;
        run.restart = listing->count;
        run_from(&run, first);
    }
    for (uint32_t i = 0; i < listing->count; i++) {
        free(run.before[i]);
    }
    free(run.before);
    free(run.originals);
    free(run.state);
}
