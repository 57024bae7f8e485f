#include "vm/compile/construct/flow.h"

#include "vm/front/load/loader.h"
#include "vm/front/translate/translate.h"
#include "vm/model/code/variants.h"
#include "vm/model/descriptor.h"

enum { DEEPEST_LOOP = 15 };

/* Until all is decoded, a jump's `target` is an offset. Returns where the operands end. */
static const uint8_t *read_operands(Step *step, const uint8_t *at) {
    Slots *read = step->reads;
    int32_t *operand = step->operands;
    at++;
    for (const char *format = instruction_info[step->opcode].format; *format != '\0'; format++) {
        char letter = *format;
        if (letter == 's' || letter == 'd') {
            *(letter == 's' ? read++ : &step->writes) = (Slots){*at, 1};
            *operand++ = *at++;
            continue;
        }
        uint32_t size = instruction_operand_size(letter);
        int32_t value = size == 1 ? *at : size == 2 ? code_u16(at) : (int32_t)code_u32(at);
        at += size;
        if (letter == 'b')
            value = (int8_t)value;
        else if (letter == 'h')
            value = (int16_t)value;
        else if (letter == 'j' || letter == 'J')
            step->target = (Step *)(uintptr_t)((letter == 'j' ? (int16_t)value : value) + step->offset + 1);
        if (letter == 'S' || letter == 'G' || letter == 'u')
            *read++ = (Slots){(uint16_t)value, letter == 'S' ? 2 : 1};
        if (letter == 'D' || letter == 'F' || letter == 'u')
            step->writes = (Slots){(uint16_t)value, letter == 'D' ? 2 : 1};
        *operand++ = value;
    }
    return at;
}

static void set_call_shape(Step *step, uint32_t arguments, uint32_t results) {
    step->reads[0] = (Slots){(uint16_t)step->as.call.arguments, (uint16_t)arguments};
    step->writes = (Slots){(uint16_t)step->as.call.arguments, (uint16_t)results};
}

/* The interpreter links and runs these. Their operands still matter, for what must be in the frame by then.
 */
static void read_unlinked(const Method *method, Step *step, const uint8_t *at) {
    step->flags = STEP_UNLINKED;
    if (*at == OP_LINK && !opcode_in(step->opcode, OPS_CALL))
        return;
    Text descriptor =
        classfile_reference(&class_loaded(method->owner)->file, OPERAND_OF(at, LINK, constant)).descriptor;
    if (*at != OP_LINK) {
        (*at == OP_LINK_PUT ? step->reads : &step->writes)->count =
            (uint16_t)descriptor_slots(descriptor.bytes[0]);
        return;
    }
    bool is_constant = descriptor.bytes[0] != '(';
    set_call_shape(
        step, is_constant ? 0 : descriptor_argument_slots(descriptor) + (step->opcode != OP_INVOKE_STATIC),
        descriptor_slots((is_constant ? descriptor : descriptor_result(descriptor)).bytes[0]));
}

static const uint8_t *decode(const Method *method, Step *step, const uint8_t *at) {
    step->opcode = *at == OP_LINK ? OPERAND_OF(at, LINK, linked) : instruction_opcode(at);
    const uint8_t *next = read_operands(step, at);
    if (step->opcode == OP_NEW_MULTI_ARRAY)
        set_call_shape(step, (uint32_t)step->as.nested_creation.dimensions, 1);
    if (opcode_in(*at, OPS_UNLINKED)) {
        read_unlinked(method, step, at);
    } else if (opcode_in(step->opcode, OPS_CALL)) {
        const Method *callee = linkage_decode((uint32_t)step->as.call.method);
        MethodShape shape = method_shape(callee);
        set_call_shape(step, shape.arguments + !(callee->access & ACCESS_STATIC), shape.results);
    } else if (opcode_in(step->opcode, OPS_SWITCH)) {
        step->target = NULL;
        return at + instruction_length(at);
    }
    return next;
}

Step *flow_step_at(const Flow *flow, uint32_t offset) {
    Step *low = flow->steps;
    for (uint32_t count = (uint32_t)(flow->end - low); count > 0;) {
        uint32_t half = count / 2;
        bool is_beyond = low[half].offset < offset;
        low += is_beyond ? half + 1 : 0;
        count = is_beyond ? count - half - 1 : half;
    }
    return low;
}

Step *flow_case(const Flow *flow, const Step *step, uint32_t which) {
    return flow_step_at(flow, step->offset + code_u32(flow_instruction(flow, step) +
                                                      layout_switch_jump(step->opcode, which)));
}

static uint32_t case_count(const Step *step) {
    return opcode_in(step->opcode, OPS_SWITCH) ? (uint32_t)step->as.lookup.count + 1 : 0;
}

/* Going backwards, the first jump to a step is its last. Returns whether the jump is bound to throw. */
static bool note_jump(Flow *flow, Step *from, Step *to) {
    if (to > from)
        return to->flags & STEP_DOOMED;
    to->flags |= STEP_REVISITED;
    to->loop_end = to->loop_end != NULL ? to->loop_end : from;
    flow->has_loop = true;
    return false;
}

static void follow_jumps(Flow *flow, uint32_t length) {
    for (Step *step = flow->end; step-- > flow->steps; length = step->offset) {
        bool is_doomed = step_falls_through(step) ? step + 1 < flow->end && step[1].flags & STEP_DOOMED
                                                  : !opcode_in(step->opcode, OPS_RETURN);
        if (step->target != NULL) {
            step->target = flow_step_at(flow, (uint32_t)(uintptr_t)step->target - 1);
            is_doomed &= note_jump(flow, step, step->target);
        }
        for (uint32_t which = case_count(step); which-- > 0;)
            is_doomed &= note_jump(flow, step, flow_case(flow, step, which));
        if (is_doomed) {
            step->flags |= STEP_DOOMED;
        } else {
            flow->bytes += length - step->offset;
            flow->makes_calls |= opcode_in(step->opcode, OPS_CALL);
        }
    }
}

/* A loop that begins within another and ends beyond it may still lead back into that. */
static void measure_loops(Flow *flow) {
    for (Step *top = flow->end; top-- > flow->steps;) {
        for (Step *step = top; top->loop_end != NULL && step <= top->loop_end; step++) {
            step->depth += step->depth < DEEPEST_LOOP;
            if (step->loop_end > top->loop_end)
                top->loop_end = step->loop_end;
        }
    }
}

static void mark_handlers(Flow *flow) {
    HandlerCursor handlers = code_handlers(flow->method->code);
    for (Handler handler; code_next_handler(&handlers, &handler);) {
        Step *target = flow_step_at(flow, handler.target);
        target->flags |= STEP_REVISITED;
        flow->has_handlers = true;
        flow->recovers |= !(target->flags & STEP_DOOMED);
        for (Step *step = flow_step_at(flow, handler.start); step < flow->end && step->offset < handler.end;
             step++)
            step->flags |= STEP_COVERED;
    }
}

void flow_read(Graph *graph, Flow *flow, const Method *method) {
    const uint8_t *code = method->code;
    uint32_t length = code_length(code);
    uint32_t count = 0;
    for (const uint8_t *at = code; at < code + length; at += instruction_length(at), count++)
        if (opcode_in(*at, OPS_UNLINKED) && graph->options->link != NULL)
            graph->options->link(method, (uint8_t *)at);
    Step *step = graph_allocate(graph, count * sizeof *step);
    uint32_t slot_count = (uint32_t)method->frame_slots - CALL_RECORD_SLOTS;
    *flow = (Flow){method, step, step + count, slot_count, .words = slot_count / 32 + 1};
    for (const uint8_t *at = code; step < flow->end; step++) {
        step->offset = (uint16_t)(at - code);
        at = decode(method, step, at);
    }
    follow_jumps(flow, length);
    if (flow->has_loop)
        measure_loops(flow);
    mark_handlers(flow);
}

/* The part of a run that lies in the word whose first slot is `base`. */
static ALWAYS_INLINE uint32_t mask_of(Slots slots, uint32_t base) {
    if (slots.count <= 1)
        return slots.first - base < 32 ? (uint32_t)slots.count << (slots.first - base) : 0;
    uint32_t mask = 0;
    for (uint32_t slot = slots.first - base, left = slots.count; left > 0; slot++, left--)
        mask |= slot < 32 ? 1U << slot : 0;
    return mask;
}

/* These three work on one word of every set. A set starts with what its step reads. */
static void begin_sets(const Flow *flow, uint32_t word, uint32_t *kept) {
    uint32_t *set = flow->live + word, base = word * 32;
    for (const Step *step = flow->steps, *end = flow->end; step < end; step++, set += flow->words) {
        uint32_t reads = 0;
        for (const Slots *read = step->reads; read < step->reads + MOST_READS && read->count != 0; read++)
            reads |= mask_of(*read, base);
        *set = reads;
        *kept++ = ~mask_of(step->writes, base);
    }
}

/* Returns whether another round is needed. */
static bool sweep(const Flow *flow, uint32_t word, const uint32_t *kept) {
    const Step *first = flow->steps;
    uint32_t *sets = flow->live + word, words = flow->words, live = 0, flags_of_grown = 0;
    uint32_t *set = sets + (flow->end - first) * words;
    kept += flow->end - first;
    for (const Step *step = flow->end; step-- != first;) {
        if (!step_falls_through(step)) {
            live = 0;
            for (uint32_t which = case_count(step); which-- > 0;)
                live |= sets[(flow_case(flow, step, which) - first) * words];
        }
        if (step->target != NULL)
            live |= sets[(step->target - first) * words];
        set -= words;
        live = (live & *--kept) | *set;
        flags_of_grown |= live != *set ? step->flags : 0;
        *set = live;
    }
    return flags_of_grown & STEP_REVISITED;
}

static void add_handlers(const Flow *flow, uint32_t word) {
    uint32_t *sets = flow->live + word;
    HandlerCursor handlers = code_handlers(flow->method->code);
    for (Handler handler; code_next_handler(&handlers, &handler);) {
        uint32_t needed = sets[(flow_step_at(flow, handler.target) - flow->steps) * flow->words] &
                          ~mask_of((Slots){(uint16_t)handlers.exception_slot, 1}, word * 32);
        for (Step *step = flow_step_at(flow, handler.start); step < flow->end && step->offset < handler.end;
             step++)
            if (instruction_info[step->opcode].traits & THROWS || step->flags & STEP_UNLINKED)
                sets[(step - flow->steps) * flow->words] |= needed;
    }
}

const uint32_t *flow_slots_alive(Graph *graph, Flow *flow, const Step *step) {
    if (flow->live == NULL) {
        size_t count = (size_t)(flow->end - flow->steps);
        flow->live = graph_allocate(graph, count * (flow->words + 1) * sizeof(uint32_t));
        uint32_t *kept = flow->live + count * flow->words;
        for (uint32_t word = 0; word < flow->words; word++) {
            begin_sets(flow, word, kept);
            /* What handlers add reaches a loop's top a round later, and only then shows as growth. */
            for (uint32_t quiet = 0; quiet < 1U + flow->has_handlers;) {
                quiet = sweep(flow, word, kept) ? 0 : quiet + 1;
                if (flow->has_handlers)
                    add_handlers(flow, word);
            }
        }
    }
    return flow->live + (step - flow->steps) * flow->words;
}
