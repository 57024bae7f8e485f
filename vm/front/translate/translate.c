/* Drives the passes over a method, and adds what surrounds its bytecode: prologue, handlers and length. */
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/load/loader.h"
#include "vm/front/services.h"
#include "vm/front/translate/bits.h"
#include "vm/front/translate/translator.h"
#include "vm/front/verify/verify.h"
#include "vm/model/descriptor.h"

/* A concatenation's builder and one piece, a swap's spare, or an inlined frame lie above the declared stack.
 */
enum { EXTRA_STACK_SLOTS = 10 };

/* A draft has this many bytes for each one of the bytecode, and more for what a call or a concatenation
 * becomes. */
enum { DRAFT_CODE_FACTOR = 3, DRAFT_SPARE = 96, DRAFT_HANDLER_SIZE = 16 };

static void translate_goto(Translator *translator) {
    const Flow *flow = &translator->flow;
    const Block *test = flow_repeated_test(flow, translator->block);
    if (test != NULL)
        operands_enter(translator, test);
    else
        branches_jump(translator, flow_block_at(flow, bytecode_target(flow->code.bytes, translator->at, 0)));
}

static void translate_object_instruction(Translator *translator, const uint8_t *instruction) {
    uint8_t bytecode = *instruction;
    switch (bytecode) {
    case BYTECODE_ARRAYLENGTH:
        return operands_apply(translator, instruction_of(OP_ARRAY_LENGTH, 0), false);
    case BYTECODE_ATHROW:
        return operands_apply(translator, instruction_of(OP_THROW, 0), false);
    case BYTECODE_MONITORENTER:
        return operands_apply(translator, instruction_of(OP_MONITOR_ENTER, 0), false);
    case BYTECODE_MONITOREXIT:
        return operands_apply(translator, instruction_of(OP_MONITOR_EXIT, 0), false);
    case BYTECODE_NEWARRAY:
        return named_class(translator, bytecode, instruction[1]);
    default:
        return named_class(translator, bytecode, classfile_u2(instruction + 1));
    }
}

static void translate_instruction(Translator *translator, const uint8_t *instruction) {
    uint8_t bytecode = *instruction;
    switch (bytecode) {
    case BYTECODE_NOP:
        return;
    case BYTECODE_ACONST_NULL ... BYTECODE_LDC2_W:
        if (!values_constant(translator, bytecode))
            named_loadable(translator, bytecode,
                           bytecode == BYTECODE_LDC ? instruction[1] : classfile_u2(instruction + 1));
        return;
    case BYTECODE_IALOAD ... BYTECODE_SALOAD:
        return values_array_load(translator, bytecode);
    case BYTECODE_IASTORE ... BYTECODE_SASTORE:
        return values_array_store(translator, bytecode, false);
    case BYTECODE_POP ... BYTECODE_SWAP:
        return operands_shuffle(translator, bytecode);
    case BYTECODE_IADD ... BYTECODE_DCMPG:
        return values_arithmetic(translator, bytecode);
    case BYTECODE_IFEQ ... BYTECODE_IF_ACMPNE:
    case BYTECODE_IFNULL ... BYTECODE_IFNONNULL:
        return branches_conditional(translator, bytecode);
    case BYTECODE_GOTO:
    case BYTECODE_GOTO_W:
        return translate_goto(translator);
    case BYTECODE_TABLESWITCH ... BYTECODE_LOOKUPSWITCH:
        return branches_switch(translator);
    case BYTECODE_IRETURN ... BYTECODE_RETURN:
        return branches_return(translator, bytecode);
    case BYTECODE_GETSTATIC ... BYTECODE_PUTFIELD:
        return named_field(translator, bytecode, classfile_u2(instruction + 1));
    case BYTECODE_INVOKEVIRTUAL ... BYTECODE_INVOKEDYNAMIC:
        return named_invoke(translator, bytecode, classfile_u2(instruction + 1));
    default:
        return translate_object_instruction(translator, instruction);
    }
}

static void translate_block(Translator *translator, Block *block) {
    const uint8_t *bytes = translator->flow.code.bytes;
    const uint8_t *references = flow_stack_references(&translator->flow, block);
    translator->block = block;
    translator->reachable = true;
    translator->depth = 0;
    for (uint32_t i = 0; i < block->depth; i++)
        operands_replace(translator, 0, bits_has(references, i) ? 'L' : 'I');
    operands_enter(translator, block);
    branches_reach_handlers(translator);
    if (block->flags & BLOCK_LOOP)
        emit_loop_site(translator);
    while (translator->reachable && !translator->failed && translator->next <= translator->source->last) {
        translator->at = translator->next;
        const uint8_t *instruction = bytes + translator->at;
        uint32_t traits = bytecode_traits[*instruction];
        translator->next += bytecode_length(bytes, translator->at);
        if (traits & TRAIT_LOCAL)
            operands_local(translator, flow_local_access(instruction));
        else
            translate_instruction(translator, instruction);
        if (traits & TRAIT_NARROW)
            narrowing_note(translator, instruction);
    }
    if (translator->reachable && !translator->failed)
        branches_jump(translator, block + 1);
}

static void emit_prologue(Translator *translator, uint32_t argument_slots) {
    int32_t first_local = (int32_t)translator->first_local;
    for (int32_t i = first_local != 0 ? (int32_t)argument_slots : 0; i-- > 0;)
        emit(translator, OP_MOVE_FAR, first_local + i, i, 0);
#if defined(SERVES_EVERY_CORE)
    const Class *class;
    for (uint32_t i = 0;
         linkage_in_use->first_initialized != NULL &&
         (class = linkage_in_use->first_initialized(linkage_in_use, translator->method, i)) != NULL;
         i++) {
        translator->depth = 0;
        operands_enter(translator, translator->flow.blocks);
        emit(translator, OP_INITIALIZE, (int32_t)linkage_encode(class), 0, 0);
    }
#endif
    if (!translator_is_synchronized(translator))
        return;
    int32_t lock = (int32_t)translator->stack_base - 1;
    translator->depth = 0;
    operands_enter(translator, translator->flow.blocks);
    if (translator->method->access & ACCESS_STATIC)
        emit(translator, OP_CONST_OBJECT, (int32_t)linkage_encode(translator->method->owner), lock, 0);
    else
        emit(translator, OP_MOVE, lock, first_local, 0);
    emit(translator, OP_MONITOR_ENTER, lock, 0, 0);
}

static void put_handler(Translator *translator, const Block *start, const Block *end, const Block *target,
                        uint32_t type) {
    Section *table = &translator->handlers;
    section_put_number(table, start->offset);
    section_put_number(table, end->offset);
    section_put_number(table, target->offset);
    section_put(table, type, 4);
    operands_map_locals(translator, flow_live(&translator->flow, target));
    section_put_map(table, translator->map, translator->map_bytes);
}

static bool is_handler_reached(const Flow *flow, uint32_t index) {
    return flow_block_at(flow, classfile_handler(&flow->code, index).target)->flags & BLOCK_REACHED;
}

static void put_declared_handler(Translator *translator, uint32_t index) {
    const Flow *flow = &translator->flow;
    BytecodeHandler handler = classfile_handler(&flow->code, index);
    const Block *start = flow_block_at(flow, handler.start);
    uint16_t constant = handler.type;
    Binding binding = {.kind = BIND_OBJECT};
    if (constant != 0 && !linkage_bind(translator->method, BYTECODE_CHECKCAST, constant, &binding))
        translator->failed = true;
    uint32_t type = binding.kind == BIND_LATER   ? 2U * constant + 1
                    : binding.kind == BIND_CLASS ? linkage_encode(binding.target)
                                                 : 0;
    /* A class that cannot be loaded has no instances, so its handler covers nothing. */
    put_handler(translator, start, binding.kind == BIND_FAILED ? start : flow_block_at(flow, handler.end),
                flow_block_at(flow, handler.target), type);
}

/* A synchronized method gets a last handler, after its code, that unlocks and throws again. */
static void put_handlers(Translator *translator) {
    const Flow *flow = &translator->flow;
    uint32_t count = translator_is_synchronized(translator);
    for (uint32_t i = 0; i < flow->code.handler_count; i++)
        count += is_handler_reached(flow, i);
    section_put_number(&translator->handlers, count);
    if (count > 0)
        section_put_number(&translator->handlers, translator->stack_base);
    for (uint32_t i = 0; i < flow->code.handler_count && !translator->failed; i++)
        if (is_handler_reached(flow, i))
            put_declared_handler(translator, i);
    if (translator_is_synchronized(translator)) {
        const Block *end = flow->blocks + flow->block_count;
        put_handler(translator, flow->blocks, end, end, 0);
        translator->depth = 0;
        operands_replace(translator, 0, 'L');
        emit(translator, OP_MONITOR_EXIT, (int32_t)translator->stack_base - 1, 0, 0);
        operands_apply(translator, instruction_of(OP_THROW, 0), false);
    }
}

static void run_pass(Translator *translator, uint32_t argument_slots) {
    const Flow *flow = &translator->flow;
    translator->code.size = translator->handlers.size = translator->sites.size = 0;
    translator->site_offset = translator->site_line = 0;
    translator->unsettled = false;
    memset(translator->site_map, 0, translator->map_bytes);
    chains_break(translator);
    emit_prologue(translator, argument_slots);
    for (Block *block = flow->blocks; block <= flow->blocks + flow->block_count && !translator->failed;
         block++) {
        uint32_t offset = emit_flush(translator);
        translator->unsettled |=
            translator->code.bytes != NULL && !translator->is_draft && offset != block->offset;
        block->offset = offset;
        chains_break(translator);
        if (block->flags & BLOCK_REACHED && block < flow->blocks + flow->block_count)
            translate_block(translator, block);
    }
    if (!translator->failed)
        put_handlers(translator);
    section_put(&translator->sites, 0, 1);
    if (emit_flush(translator) > INT16_MAX && !translator->far_jumps)
        translator->far_jumps = translator->unsettled = true;
}

static uint8_t *place(Section *section, uint8_t *at) {
    section->bytes = at;
    section->capacity = at != NULL ? section->size : 0;
    return at != NULL ? at + section->size : NULL;
}

static void place_sections(Translator *translator, uint8_t *code) {
    place(&translator->sites, place(&translator->handlers, place(&translator->code, code)));
}

static bool is_exactly_full(const Section *section) {
    return section->size == section->capacity;
}

static uint8_t *allocate_output(Translator *translator) {
    uint32_t length = translator->code.size;
    uint32_t head = length < CODE_LONG_LENGTH ? 2 : 6;
    uint8_t *block = front_allocate_code(loader_of(translator->method->owner),
                                         head + length + translator->handlers.size + translator->sites.size);
    if (block != NULL) {
        if (head == 6)
            code_set_u32(block, length);
        code_set_u16(block + head - 2, head == 6 ? CODE_LONG_LENGTH : length);
        place_sections(translator, block + head);
    }
    return block;
}

/* Every offset in a draft fits a near jump. */
static void begin_draft(Translator *translator) {
    const Flow *flow = &translator->flow;
    translator->code.size = DRAFT_CODE_FACTOR * flow->code.length + DRAFT_SPARE;
    if (translator->code.size > INT16_MAX)
        translator->code.size = INT16_MAX;
    translator->handlers.size = DRAFT_HANDLER_SIZE * (flow->code.handler_count + 1U);
    translator->sites.size = flow->code.length + DRAFT_SPARE;
    uint32_t jumps_size = flow->jump_count * sizeof(uint32_t);
    uint8_t *draft = scratch_allocate_if_ample(jumps_size + translator->code.size +
                                               translator->handlers.size + translator->sites.size);
    if (draft == NULL)
        return;
    translator->is_draft = true;
    translator->jumps = (Section){draft, jumps_size, 0};
    place_sections(translator, draft + jumps_size);
}

/* False if one cannot reach. Until now each operand is minus the offset of its instruction. */
static bool complete_jumps(Translator *translator) {
    uint8_t *code = translator->code.bytes;
    for (uint32_t i = 0; i < translator->jumps.size; i += sizeof(uint32_t)) {
        uint32_t jump = code_u32(translator->jumps.bytes + i);
        uint8_t *operand = code + jump % LATER_BLOCK;
        uint32_t start = (uint16_t)-code_u16(operand);
        uint32_t distance = translator->flow.blocks[jump / LATER_BLOCK].offset - start;
        if (HAS_NARROW_VARIANTS && !chains_reaches(code + start, distance))
            return false;
        code_set_u16(operand, distance);
    }
    return true;
}

static bool has_held_all(const Section *section) {
    return section->size <= section->capacity;
}

static bool keep_draft(Translator *translator) {
    const uint8_t *code = translator->code.bytes, *handlers = translator->handlers.bytes,
                  *sites = translator->sites.bytes;
    if (allocate_output(translator) == NULL)
        return false;
    memmove(translator->code.bytes, code, translator->code.size);
    memmove(translator->handlers.bytes, handlers, translator->handlers.size);
    memmove(translator->sites.bytes, sites, translator->sites.size);
    return true;
}

static bool run_passes(Translator *translator, uint32_t argument_slots) {
    Flow *flow = &translator->flow;
    begin_draft(translator);
    for (uint8_t *block = NULL;;) {
        if (flow_spend(flow, flow->local_count + flow->code.max_stack))
            run_pass(translator, argument_slots);
        else
            translator->failed =
                !front_throw(KNOWN_LINKAGE, "%m is too complex to translate", translator->method);
        if (block != NULL) {
            if (!translator->failed && !translator->unsettled && is_exactly_full(&translator->code) &&
                is_exactly_full(&translator->handlers) && is_exactly_full(&translator->sites))
                return true;
            front_free(block);
            block = NULL;
            place_sections(translator, NULL);
        }
        if (translator->failed)
            return false;
        if (translator->frame_slots + CALL_RECORD_SLOTS > INT16_MAX)
            return front_throw(KNOWN_LINKAGE, "%m needs more than %d slots", translator->method,
                               INT16_MAX - CALL_RECORD_SLOTS);
        if (translator->is_draft && !translator->unsettled && has_held_all(&translator->code) &&
            has_held_all(&translator->handlers) && has_held_all(&translator->sites) &&
            has_held_all(&translator->jumps) && complete_jumps(translator))
            return keep_draft(translator);
        translator->is_draft = false;
        place_sections(translator, NULL);
        if (!translator->unsettled && (block = allocate_output(translator)) == NULL)
            return false;
    }
}

static bool allocate_model(Translator *translator) {
    const Flow *flow = &translator->flow;
    uint32_t stack_slots = translator->stack_capacity = flow->code.max_stack + EXTRA_STACK_SLOTS;
    uint32_t own_slots = flow->local_count + translator_is_synchronized(translator);
    translator->first_local = own_slots + stack_slots > UINT8_MAX + 1 ? FAR_SCRATCH_SLOTS : 0;
    translator->keeps_this = !(translator->method->access & ACCESS_STATIC) && !flow->assigns_first_local &&
                             translator->first_local == 0;
    translator->frame_slots = translator->stack_base = translator->first_local + own_slots;
    translator->map_bytes = bits_size(translator->stack_base + stack_slots);
    translator->stack =
        scratch_allocate(stack_slots * sizeof(Operand) + flow->local_count * sizeof(uint16_t) +
                         2 * (flow->local_bytes + translator->map_bytes));
    if (translator->stack == NULL)
        return false;
    translator->last_load = (uint16_t *)(translator->stack + stack_slots);
    translator->holds_reference = (uint8_t *)(translator->last_load + flow->local_count);
    translator->live_after = translator->holds_reference + flow->local_bytes;
    translator->map = translator->live_after + flow->local_bytes;
    translator->site_map = translator->map + translator->map_bytes;
    flow->blocks[0].flags |= BLOCK_REACHED;
    return true;
}

bool translate_method(Method *method) {
    if (!verify_postponed(method))
        return false;
    size_t mark = scratch_mark();
    Translator *translator = scratch_allocate(sizeof *translator);
    if (translator == NULL)
        return false;
    translator->method = method;
    translator->file = &class_loaded(method->owner)->file;
    Member member = loader_method_member(method);
    uint32_t argument_slots =
        descriptor_argument_slots(method_descriptor(method)) + !(method->access & ACCESS_STATIC);
    bool done = classfile_bytecode(translator->file, &member, &translator->flow.code);
    if (done && linkage_in_use->revise != NULL)
        linkage_in_use->revise(linkage_in_use, method, &translator->flow.code);
    done = done && flow_analyze(&translator->flow, argument_slots) && allocate_model(translator) &&
           run_passes(translator, argument_slots);
    if (done) {
        method->code = translator->code.bytes;
        method->frame_slots = (int16_t)(translator->frame_slots + CALL_RECORD_SLOTS);
    }
    scratch_release(mark);
    return done;
}

void translate_discard(Method *method) {
    front_free((void *)code_start(method->code));
    method->code = NULL;
    method->frame_slots = FRAME_NOT_READY;
}
