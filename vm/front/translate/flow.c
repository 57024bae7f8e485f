#include "vm/front/translate/flow.h"

#include "vm/front/classfile/bytecodes.h"
#include "vm/front/services.h"
#include "vm/front/translate/bits.h"

enum { LONGEST_REPEATED_TEST = 16, WORK_LIMIT = 1 << 28, EDGE_STEPS = 8 };

extern inline LocalAccess flow_local_access(const uint8_t *instruction);

LocalAccess flow_spelled_access(const uint8_t *instruction) {
    uint32_t opcode = instruction[0];
    uint32_t index = instruction[1];
    if (opcode == BYTECODE_WIDE) {
        opcode = index;
        index = classfile_u2(instruction + 2);
    }
    if (opcode <= BYTECODE_ALOAD)
        return (LocalAccess){LOCAL_LOAD, opcode - BYTECODE_ILOAD, index};
    if (opcode <= BYTECODE_ASTORE)
        return (LocalAccess){LOCAL_STORE, opcode - BYTECODE_ISTORE, index};
    return (LocalAccess){LOCAL_INCREMENT, TYPE_INT, index};
}

Block *flow_block_at(const Flow *flow, uint32_t offset) {
    uint32_t low = 0;
    uint32_t high = flow->block_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (flow->blocks[middle].start < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return &flow->blocks[low];
}

static bool covers(const Flow *flow, uint32_t index, const Block *block) {
    BytecodeHandler handler = classfile_handler(&flow->code, index);
    return handler.start <= block->start && block->start < handler.end;
}

Block *flow_handler(const Flow *flow, uint32_t index, const Block *block) {
    return covers(flow, index, block) ? flow_block_at(flow, classfile_handler(&flow->code, index).target)
                                      : NULL;
}

static void add_leader(Flow *flow, uint8_t *leaders, uint32_t offset) {
    if (!bits_has(leaders, offset)) {
        bits_add(leaders, offset);
        flow->block_count++;
    }
}

static void find_leaders(Flow *flow, uint8_t *leaders) {
    const uint8_t *bytes = flow->code.bytes;
    bits_add(leaders, flow->code.length);
    add_leader(flow, leaders, 0);
    for (uint32_t at = 0, next, length = flow->code.length; at < length; at = next) {
        uint32_t traits = bytecode_traits[bytes[at]];
        next = at + bytecode_length(bytes, at);
        if (traits & TRAIT_LOCAL) {
            LocalAccess access = flow_local_access(bytes + at);
            uint32_t end = access.index + flow_type_slots(access.type);
            if (end > flow->local_count)
                flow->local_count = end;
            if (access.action == LOCAL_STORE && access.index == 0)
                flow->assigns_first_local = true;
        } else if (traits & (TRAIT_JUMPS | TRAIT_STOPS)) {
            for (uint32_t i = bytecode_target_count(bytes, at); i-- > 0; flow->jump_count++) {
                uint32_t target = bytecode_target(bytes, at, i);
                flow->goes_back |= target <= at;
                add_leader(flow, leaders, target);
            }
            add_leader(flow, leaders, next);
        }
    }
    for (uint32_t i = 0; i < flow->code.handler_count; i++) {
        BytecodeHandler handler = classfile_handler(&flow->code, i);
        flow->goes_back |= handler.target < handler.end;
        add_leader(flow, leaders, handler.start);
        add_leader(flow, leaders, handler.end);
        add_leader(flow, leaders, handler.target);
    }
}

/* Sets the block's last instruction, the locals it reads before storing them, and those it stores. Returns
 * its end. */
static uint32_t scan_block(Flow *flow, Block *block, uint32_t at, const uint8_t *leaders, uint8_t *stored) {
    const uint8_t *bytes = flow->code.bytes;
    uint8_t *live = flow_live(flow, block);
    do {
        block->last = (uint16_t)at;
        uint32_t next = at + bytecode_length(bytes, at);
        if (bytecode_traits[bytes[at]] & TRAIT_LOCAL) {
            LocalAccess access = flow_local_access(bytes + at);
            if (access.action == LOCAL_STORE) {
                bits_add(stored, access.index);
                bits_add(stored, access.index + flow_type_slots(access.type) - 1);
            } else if (access.type == TYPE_REFERENCE) {
                block->flags |= BLOCK_LOADS_REFERENCE;
                if (!bits_has(stored, access.index))
                    bits_add(live, access.index);
            }
        }
        at = next;
    } while (!bits_has(leaders, at));
    return at;
}

static bool add_live(const Flow *flow, uint8_t *into, const uint8_t *live, const uint8_t *except) {
    bool grew = false;
    for (uint32_t i = 0; i < flow->local_bytes; i++) {
        uint8_t added = live[i] & ~into[i] & (except != NULL ? ~except[i] : 0xFF);
        into[i] |= added;
        grew |= added != 0;
    }
    return grew;
}

/* A handler may be entered before the block's stores, so they hide nothing from it. */
static bool add_successors(const Flow *flow, const Block *block, uint8_t *into, const uint8_t *stored) {
    const uint8_t *bytes = flow->code.bytes;
    bool grew = bytecode_falls_through(bytes[block->last]) &&
                add_live(flow, into, flow_live(flow, block + 1), stored);
    for (uint32_t i = bytecode_target_count(bytes, block->last); i-- > 0;)
        grew |= add_live(
            flow, into, flow_live(flow, flow_block_at(flow, bytecode_target(bytes, block->last, i))), stored);
    for (uint32_t i = 0; i < flow->code.handler_count; i++) {
        const Block *handler = flow_handler(flow, i, block);
        grew |= handler != NULL && add_live(flow, into, flow_live(flow, handler), NULL);
    }
    return grew;
}

void flow_live_after(const Flow *flow, const Block *block, uint8_t *live) {
    memset(live, 0, flow->local_bytes);
    add_successors(flow, block, live, NULL);
}

static bool is_cheap(const uint8_t *instruction) {
    uint8_t opcode = *instruction;
    return opcode <= BYTECODE_SIPUSH || (opcode >= BYTECODE_LDC2_W && opcode <= BYTECODE_SALOAD) ||
           opcode == BYTECODE_ARRAYLENGTH || opcode == BYTECODE_GETFIELD || opcode == BYTECODE_LCMP ||
           opcode == BYTECODE_LDC || opcode == BYTECODE_IADD || opcode == BYTECODE_ISUB;
}

const Block *flow_repeated_test(const Flow *flow, const Block *block) {
    const uint8_t *bytes = flow->code.bytes;
    if (bytes[block->last] != BYTECODE_GOTO)
        return NULL;
    const Block *test = flow_block_at(flow, bytecode_target(bytes, block->last, 0));
    if (test >= block || test->last - test->start > LONGEST_REPEATED_TEST ||
        !bytecode_falls_through(bytes[test->last]) || bytecode_target_count(bytes, test->last) != 1 ||
        bytecode_target(bytes, test->last, 0) <= block->last)
        return NULL;
    for (uint32_t at = test->start; at < test->last; at += bytecode_length(bytes, at))
        if (!is_cheap(bytes + at))
            return NULL;
    for (uint32_t i = 0; i < flow->code.handler_count; i++)
        if (covers(flow, i, test) != covers(flow, i, block))
            return NULL;
    return test;
}

static void mark_loops(const Flow *flow) {
    const uint8_t *bytes = flow->code.bytes;
    for (uint32_t i = 0; i < flow->code.handler_count; i++) {
        BytecodeHandler handler = classfile_handler(&flow->code, i);
        if (handler.target < handler.end)
            flow_block_at(flow, handler.target)->flags |= BLOCK_LOOP;
    }
    for (const Block *block = flow->blocks; block < flow->blocks + flow->block_count; block++) {
        const Block *test = flow_repeated_test(flow, block);
        if (test != NULL) {
            ((Block *)test)[1].flags |= BLOCK_LOOP;
            continue;
        }
        for (uint32_t i = bytecode_target_count(bytes, block->last); i-- > 0;) {
            uint32_t target = bytecode_target(bytes, block->last, i);
            if (target <= block->last)
                flow_block_at(flow, target)->flags |= BLOCK_LOOP;
        }
    }
}

bool flow_spend(Flow *flow, uint32_t steps_per_byte) {
    uint64_t edges = flow->block_count * (uint64_t)flow->code.handler_count + flow->code.length;
    uint64_t work =
        flow->work + edges * (flow->local_bytes + EDGE_STEPS) + (uint64_t)flow->code.length * steps_per_byte;
    flow->work = work < WORK_LIMIT ? (uint32_t)work : WORK_LIMIT;
    return work < WORK_LIMIT;
}

bool flow_analyze(Flow *flow, uint32_t argument_slots) {
    uint8_t *leaders = scratch_allocate(bits_size(flow->code.length + 1));
    if (leaders == NULL)
        return false;
    flow->local_count = argument_slots;
    find_leaders(flow, leaders);
    flow->local_bytes = bits_size(flow->local_count);
    flow->stack_bytes = bits_size(flow->code.max_stack);
    uint32_t count = flow->block_count + 1;
    flow->blocks = scratch_allocate(count * (sizeof(Block) + flow->local_bytes + flow->stack_bytes));
    size_t mark = scratch_mark();
    uint8_t *stored = flow->blocks != NULL ? scratch_allocate(count * flow->local_bytes) : NULL;
    if (stored == NULL)
        return false;
    flow->bits = (uint8_t *)(flow->blocks + count);
    for (uint32_t i = 0; i < flow->block_count; i++)
        flow->blocks[i + 1].start = (uint16_t)scan_block(flow, &flow->blocks[i], flow->blocks[i].start,
                                                         leaders, stored + i * flow->local_bytes);
    /* The sweep goes backwards, so one is enough unless something leads back. */
    for (bool grew = flow->block_count > 1; grew && flow_spend(flow, 0); grew &= flow->goes_back) {
        grew = false;
        for (uint32_t i = flow->block_count; i-- > 0;)
            grew |= add_successors(flow, &flow->blocks[i], flow_live(flow, &flow->blocks[i]),
                                   stored + i * flow->local_bytes);
    }
    scratch_release(mark);
    if (flow->goes_back)
        mark_loops(flow);
    return true;
}
