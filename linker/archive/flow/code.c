/*
 * Following values through one method's locals and operands. Where paths meet, each slot gets a value of its
 * own that all of them flow to, so each instruction is visited once. Code that would not verify gives a
 * useless answer, but is safe to follow.
 */
#include "linker/archive/flow/flow.h"

#include "vm/front/classfile/bytecodes.h"
#include <stdlib.h>

/* Past this product of locals and bytes of code, a local stands for all that is ever stored in it. */
enum { LARGEST_TRACKED_METHOD = 1 << 20 };

/* The types of the load and store instructions come in this order. */
enum { TYPE_LONG = 1, TYPE_DOUBLE = 3, SHORT_FORMS = 4 };

/* The values at the start of a run of instructions: the tracked locals, and then the operands. */
typedef struct {
    uint32_t offset;
    uint32_t count;
    Value slots[];
} Block;

typedef struct {
    Flow *flow;
    const ClassFile *file;
    const FlowMethod *method;
    Bytecode code;
    Value *ever;      /* For each local, all that it ever holds. */
    uint32_t tracked; /* How many locals the slots begin with. */
    bool *is_target;  /* By offset, as is the next. */
    Block **block_at;
    List blocks;
    Value *slots;
    uint32_t count;
} Walk;

static void push(Walk *walk, Value value, uint32_t width) {
    for (; width != 0 && walk->count < walk->tracked + walk->code.max_stack; width--, value = VALUE_NONE)
        walk->slots[walk->count++] = value;
}

/* Returns the deepest of the slots. */
static Value pop(Walk *walk, uint32_t width) {
    Value value = VALUE_NONE;
    for (; width != 0 && walk->count > walk->tracked; width--)
        value = walk->slots[--walk->count];
    return value;
}

static void go_to(Walk *walk, uint32_t offset) {
    if (offset >= walk->code.length)
        return;
    Block *block = walk->block_at[offset];
    if (block == NULL) {
        block = walk->block_at[offset] = memory_allocate(sizeof *block + walk->count * sizeof(Value));
        block->offset = offset;
        while (block->count < walk->count)
            block->slots[block->count++] = graph_object(&walk->flow->graph);
        list_add(&walk->blocks, block);
    }
    for (uint32_t i = 0; i < block->count && i < walk->count; i++)
        graph_offer(&walk->flow->graph, walk->slots[i], block->slots[i]);
}

static void forget_locals(Walk *walk) {
    memcpy(walk->slots, walk->ever, walk->tracked * sizeof(Value));
}

static void set_local(Walk *walk, uint32_t local, Value value) {
    if (local < walk->code.max_locals)
        graph_offer(&walk->flow->graph, value, walk->ever[local]);
    if (local < walk->tracked)
        walk->slots[local] = value;
}

static Value get_local(const Walk *walk, uint32_t local) {
    if (local >= walk->code.max_locals)
        return VALUE_NONE;
    Value value = local < walk->tracked ? walk->slots[local] : walk->ever[local];
    graph_use(&walk->flow->graph, value);
    return value;
}

static uint32_t width_of(uint32_t type) {
    return type == TYPE_LONG || type == TYPE_DOUBLE ? 2 : 1;
}

/* Each of the next functions returns whether the instruction is of its kind. */
static bool move_local(Walk *walk, const uint8_t *at) {
    bool is_wide = at[0] == BYTECODE_WIDE;
    uint32_t opcode = at[is_wide];
    bool stores = opcode >= BYTECODE_ISTORE;
    uint32_t form = opcode - (stores ? BYTECODE_ISTORE : BYTECODE_ILOAD);
    if (form > BYTECODE_ALOAD_3 - BYTECODE_ILOAD)
        return false;
    bool is_short = form >= BYTECODE_ILOAD_0 - BYTECODE_ILOAD;
    form -= is_short ? BYTECODE_ILOAD_0 - BYTECODE_ILOAD : 0;
    uint32_t width = width_of(is_short ? form / SHORT_FORMS : form);
    uint32_t local = is_short ? form % SHORT_FORMS : is_wide ? classfile_u2(at + 2) : at[1];
    if (stores)
        set_local(walk, local, pop(walk, width));
    else
        push(walk, get_local(walk, local), width);
    return true;
}

static bool move_element(Walk *walk, uint8_t opcode) {
    Graph *graph = &walk->flow->graph;
    if (opcode >= BYTECODE_IALOAD && opcode <= BYTECODE_SALOAD) {
        Value contents = graph_contents(graph, pop(walk, 2));
        bool may_name = opcode == BYTECODE_AALOAD || opcode == BYTECODE_CALOAD;
        push(walk, may_name ? contents : VALUE_NONE, width_of(opcode - BYTECODE_IALOAD));
    } else if (opcode >= BYTECODE_IASTORE && opcode <= BYTECODE_SASTORE) {
        Value value = pop(walk, width_of(opcode - BYTECODE_IASTORE));
        Value contents = graph_contents(graph, pop(walk, 2));
        if (opcode == BYTECODE_AASTORE || opcode == BYTECODE_CASTORE)
            graph_flow(graph, value, contents);
    } else {
        return false;
    }
    return true;
}

static bool shuffle(Walk *walk, uint8_t opcode) {
    /* From DUP to SWAP: how many slots are taken, and which of them are put back, the deepest as 0. */
    static const struct {
        uint32_t taken;
        const char *order;
    } forms[] = {{1, "00"}, {2, "101"}, {3, "2012"}, {2, "0101"}, {3, "12012"}, {4, "230123"}, {2, "10"}};

    if (opcode < BYTECODE_DUP || opcode > BYTECODE_SWAP)
        return false;
    Value taken[4] = {0};
    for (uint32_t i = forms[opcode - BYTECODE_DUP].taken; i-- > 0;)
        taken[i] = pop(walk, 1);
    for (const char *which = forms[opcode - BYTECODE_DUP].order; *which != '\0'; which++)
        push(walk, taken[*which - '0'], 1);
    return true;
}

static bool move_field(Walk *walk, const uint8_t *at) {
    if (at[0] < BYTECODE_GETSTATIC || at[0] > BYTECODE_PUTFIELD ||
        classfile_tag(walk->file, classfile_u2(at + 1)) != CONSTANT_FIELD)
        return false;
    bool is_static = at[0] < BYTECODE_GETFIELD;
    Value field = flow_field(walk->flow, walk->file, classfile_u2(at + 1), is_static);
    uint32_t width = flow_width(classfile_reference(walk->file, classfile_u2(at + 1)).descriptor.bytes);
    bool stores = at[0] == BYTECODE_PUTSTATIC || at[0] == BYTECODE_PUTFIELD;
    if (stores)
        graph_flow(&walk->flow->graph, pop(walk, width), field);
    pop(walk, !is_static);
    push(walk, field, stores ? 0 : width);
    return true;
}

static bool invoke(Walk *walk, const uint8_t *at) {
    if (at[0] < BYTECODE_INVOKEVIRTUAL || at[0] > BYTECODE_INVOKEDYNAMIC)
        return false;
    uint16_t index = classfile_u2(at + 1);
    ConstantTag tag = classfile_tag(walk->file, index);
    bool is_dynamic = tag == CONSTANT_INVOKE_DYNAMIC;
    if (!is_dynamic && tag != CONSTANT_METHOD && tag != CONSTANT_INTERFACE_METHOD)
        return false;
    Text descriptor = classfile_reference(walk->file, index).descriptor;
    bool has_receiver = !is_dynamic && at[0] != BYTECODE_INVOKESTATIC;
    uint32_t count = flow_parameter_slots(descriptor) + has_receiver;
    if (count > walk->count - walk->tracked || count > FLOW_MOST_SLOTS)
        return false;
    walk->count -= count;
    const Value *arguments = walk->slots + walk->count;
    Value result = is_dynamic ? flow_dynamic_call(walk->flow, walk->file, index, arguments)
                              : flow_call(walk->flow, walk->file, index, has_receiver, arguments);
    push(walk, result, flow_width(flow_result_type(descriptor)));
    return true;
}

/* Empty unless the constant has the tag. */
static Text constant_text(const Walk *walk, uint16_t index, ConstantTag tag) {
    return classfile_tag(walk->file, index) == tag ? classfile_indirect_utf8(walk->file, index) : TEXT("");
}

/*
 * How an instruction that follows no value changes the stack's depth. Arithmetic leaves its first operand in
 * place, so a character that it changes still counts as from the same string.
 */
static int growth(uint8_t opcode) {
    switch (opcode) {
    case BYTECODE_LCONST_0 ... BYTECODE_LCONST_1:
    case BYTECODE_DCONST_0 ... BYTECODE_DCONST_1:
    case BYTECODE_LDC2_W:
        return 2;
    case BYTECODE_ACONST_NULL ... BYTECODE_ICONST_5:
    case BYTECODE_FCONST_0 ... BYTECODE_FCONST_2:
    case BYTECODE_BIPUSH ... BYTECODE_SIPUSH:
    case BYTECODE_I2L:
    case BYTECODE_I2D:
    case BYTECODE_F2L ... BYTECODE_F2D:
    case BYTECODE_JSR:
    case BYTECODE_JSR_W:
        return 1;
    case BYTECODE_POP:
    case BYTECODE_ISHL ... BYTECODE_LUSHR:
    case BYTECODE_L2I ... BYTECODE_L2F:
    case BYTECODE_D2I:
    case BYTECODE_D2F:
    case BYTECODE_FCMPL ... BYTECODE_FCMPG:
    case BYTECODE_IFEQ ... BYTECODE_IFLE:
    case BYTECODE_TABLESWITCH ... BYTECODE_LOOKUPSWITCH:
    case BYTECODE_MONITORENTER ... BYTECODE_MONITOREXIT:
    case BYTECODE_IFNULL ... BYTECODE_IFNONNULL:
        return -1;
    case BYTECODE_POP2:
    case BYTECODE_IF_ICMPEQ ... BYTECODE_IF_ACMPNE:
        return -2;
    case BYTECODE_LCMP:
    case BYTECODE_DCMPL ... BYTECODE_DCMPG:
        return -3;
    /* Narrow and wide types take turns. */
    case BYTECODE_IADD ... BYTECODE_DREM:
    case BYTECODE_IAND ... BYTECODE_LXOR:
        return -1 - (opcode - BYTECODE_IADD) % 2;
    default:
        return 0;
    }
}

static void execute(Walk *walk, const uint8_t *at) {
    Flow *flow = walk->flow;
    if (move_local(walk, at) || move_element(walk, at[0]) || shuffle(walk, at[0]) || move_field(walk, at) ||
        invoke(walk, at))
        return;
    switch (at[0]) {
    case BYTECODE_LDC:
    case BYTECODE_LDC_W: {
        Text text =
            constant_text(walk, at[0] == BYTECODE_LDC ? at[1] : classfile_u2(at + 1), CONSTANT_STRING);
        push(walk, text.length != 0 ? flow_literal(flow, text) : VALUE_NONE, 1);
        break;
    }
    case BYTECODE_NEW:
        push(walk, flow_new(flow, constant_text(walk, classfile_u2(at + 1), CONSTANT_CLASS)), 1);
        break;
    case BYTECODE_NEWARRAY:
    case BYTECODE_ANEWARRAY:
    case BYTECODE_MULTIANEWARRAY:
        pop(walk, at[0] == BYTECODE_MULTIANEWARRAY ? at[3] : 1);
        push(walk, graph_object(&flow->graph), 1);
        break;
    case BYTECODE_ARRAYLENGTH:
    case BYTECODE_INSTANCEOF:
        pop(walk, 1);
        push(walk, VALUE_NONE, 1);
        break;
    case BYTECODE_IRETURN:
    case BYTECODE_ARETURN:
        graph_flow(&flow->graph, pop(walk, 1), walk->method->result);
        break;
    case BYTECODE_ATHROW:
        graph_flow(&flow->graph, pop(walk, 1), flow->thrown);
        break;
    default:
        if (growth(at[0]) > 0)
            push(walk, VALUE_NONE, (uint32_t)growth(at[0]));
        else
            pop(walk, (uint32_t)-growth(at[0]));
    }
}

static void follow_block(Walk *walk, const Block *block) {
    walk->flow->block++;
    walk->count = block->count;
    memcpy(walk->slots, block->slots, block->count * sizeof(Value));
    for (uint32_t i = walk->tracked; i < block->count; i++)
        graph_use(&walk->flow->graph, block->slots[i]);
    const uint8_t *bytes = walk->code.bytes;
    for (uint32_t offset = block->offset, length;
         offset < walk->code.length && (length = bytecode_checked_length(&walk->code, offset)) != 0;
         offset += length) {
        execute(walk, bytes + offset);
        uint32_t target_count = bytecode_target_count(bytes, offset);
        for (uint32_t i = 0; i < target_count; i++)
            go_to(walk, bytecode_target(bytes, offset, i));
        if (!bytecode_falls_through(bytes[offset + (bytes[offset] == BYTECODE_WIDE)]))
            return;
        if (bytes[offset] == BYTECODE_JSR || bytes[offset] == BYTECODE_JSR_W) {
            pop(walk, 1);
            forget_locals(walk);
        }
        if (target_count != 0 || walk->is_target[offset + length]) {
            go_to(walk, offset + length);
            return;
        }
    }
}

static void mark_targets(Walk *walk) {
    const Bytecode *code = &walk->code;
    for (uint32_t offset = 0, length;
         offset < code->length && (length = bytecode_checked_length(code, offset)) != 0; offset += length)
        for (uint32_t i = 0; i < bytecode_target_count(code->bytes, offset); i++)
            if (bytecode_target(code->bytes, offset, i) < code->length)
                walk->is_target[bytecode_target(code->bytes, offset, i)] = true;
    for (uint32_t i = 0; i < code->handler_count; i++)
        if (classfile_handler(code, i).target < code->length)
            walk->is_target[classfile_handler(code, i).target] = true;
}

void flow_follow_code(Flow *flow, const ClassFile *file, const Member *member, const FlowMethod *method,
                      const Value *receiver) {
    Walk walk = {.flow = flow, .file = file, .method = method};
    classfile_stored_bytecode(file, member, &walk.code);
    const Bytecode *code = &walk.code;
    walk.tracked = (uint64_t)code->max_locals * code->length <= LARGEST_TRACKED_METHOD ? code->max_locals : 0;
    walk.count = walk.tracked;
    walk.slots = memory_allocate((walk.tracked + code->max_stack) * sizeof(Value));
    walk.is_target = memory_allocate(code->length + 1);
    walk.block_at = memory_allocate(code->length * sizeof(Block *));
    walk.ever = memory_allocate(code->max_locals * sizeof(Value));
    for (uint32_t i = 0; i < code->max_locals; i++)
        walk.ever[i] = graph_object(&flow->graph);
    mark_targets(&walk);

    if (receiver != NULL)
        set_local(&walk, 0, *receiver);
    for (uint32_t i = 0; i < method->slot_count; i++)
        set_local(&walk, (receiver != NULL) + i, method->parameters[i]);
    go_to(&walk, 0);
    forget_locals(&walk);
    push(&walk, flow->thrown, 1);
    for (uint32_t i = 0; i < code->handler_count; i++)
        go_to(&walk, classfile_handler(code, i).target);
    LIST_EACH(const Block, block, &walk.blocks) {
        follow_block(&walk, block);
    }

    LIST_EACH(Block, block, &walk.blocks) {
        free(block);
    }
    free(walk.blocks.items);
    free(walk.slots);
    free(walk.is_target);
    free(walk.block_at);
    free(walk.ever);
}
