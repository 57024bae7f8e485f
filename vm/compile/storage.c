#include "vm/compile/storage.h"

enum { FARTHEST_OFFSET = 4095, FARTHEST_PAIR = 1020 };

Address storage_within_reach(Compiler *compiler, Width width, Address address) {
    if (address.offset <= (width == WIDTH_LONG ? FARTHEST_PAIR : FARTHEST_OFFSET))
        return address;
    integers_alu(compiler, ALU_ADD, R12, address.base, (Operand){address.offset, true, NO_REGISTER});
    return (Address){R12, NO_REGISTER, 0};
}

static void transfer(Compiler *compiler, Transfer kind, Register value, Address address) {
    if (address.index != NO_REGISTER)
        thumb_transfer_indexed(compiler->code, kind, value, address.base, address.index,
                               (uint32_t)address.offset);
    else
        thumb_transfer(compiler->code, kind, value, address.base, address.offset);
}

void storage_load(Compiler *compiler, Width width, int32_t slot, Address address) {
    static const struct {
        Transfer kind;
        int32_t low;
        int32_t high;
    } forms[] = {{LDRSB, INT8_MIN, INT8_MAX},
                 {LDRH, 0, UINT16_MAX},
                 {LDRSH, INT16_MIN, INT16_MAX},
                 {LDR, INT32_MIN, INT32_MAX}};

    address = storage_within_reach(compiler, width, address);
    if (width == WIDTH_LONG) {
        Register low = registers_define(compiler, slot, fact_unknown,
                                        1U << address.base); /* Cortex-M3 erratum 602117. */
        thumb_transfer_pair(compiler->code, true, low, registers_define(compiler, slot + 1, fact_unknown, 0),
                            address.base, address.offset);
        return;
    }
    /* A byte that is at once masked to eight bits is loaded without its sign. */
    Node *next = compiler->node + 1;
    if (width == WIDTH_BYTE && next->opcode == OP_AND && next->flags == NODE_CONSTANT &&
        next->as.binary.left == slot && next->as.binary.right == UINT8_MAX &&
        !slots_have(next->live_after & ~next->defines, (uint32_t)slot)) {
        compiler->node = next;
        return transfer(compiler, LDRB,
                        registers_define(compiler, next->as.binary.result, fact_between(0, UINT8_MAX), 0),
                        address);
    }
    transfer(compiler, forms[width].kind,
             registers_define(compiler, slot, fact_between(forms[width].low, forms[width].high), 0), address);
}

StoredValue storage_fetch(Compiler *compiler, Width width, Operand first_word, int32_t slot) {
    if (width != WIDTH_LONG)
        return (StoredValue){{registers_fetch(compiler, first_word)}};
    Register low = registers_use(compiler, slot);
    return (StoredValue){{{.holder = low}, {.holder = registers_use(compiler, slot + 1)}}};
}

void storage_store(Compiler *compiler, Width width, StoredValue value, Address address) {
    address = storage_within_reach(compiler, width, address);
    if (width == WIDTH_LONG)
        thumb_transfer_pair(compiler->code, false, value.words[0].holder, value.words[1].holder, address.base,
                            address.offset);
    else
        transfer(compiler,
                 width == WIDTH_BYTE   ? STRB
                 : width == WIDTH_WORD ? STR
                                       : STRH,
                 registers_operand(compiler, value.words[0], LR), address);
}
