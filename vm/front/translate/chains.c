/* Chooses the variant of each instruction as it is written (vm/model/code/variants.h). */
#include "vm/front/translate/translator.h"

enum { NO_RESULT = -1 };

/* The plain opcode if it has no such variant. */
static uint8_t variant_of(uint8_t plain, uint32_t form) {
    uint32_t wanted = VARIANT_KEY((uint32_t)plain, form);
    for (uint32_t low = 0, high = sizeof variants / sizeof *variants; low < high;) {
        uint32_t middle = (low + high) / 2;
        uint32_t found = VARIANT_KEY((uint32_t)variants[middle].plain, variants[middle].form);
        if (found == wanted)
            return (uint8_t)(OPCODE_COUNT + middle);
        if (found < wanted)
            low = middle + 1;
        else
            high = middle;
    }
    return plain;
}

/* The slot whose value the instruction's handler leaves in the register. */
static int32_t result_of(const Instruction *instruction) {
    switch (instruction->opcode) {
    case OP_MOVE:
    case ANY_OF(OPS_INT_CONSTANT):
    case ANY_OF(OPS_INT_ARITHMETIC):
    case ANY_OF(OPS_NARROWING):
    case OP_ARRAY_LENGTH:
    case ANY_OF(OPS_ONE_SLOT_LOAD):
    case ANY_OF(OPS_STRING):
    case ANY_OF(OPS_INT_INTRINSIC):
        return NAMED(instruction, unary.result);
    case OP_CONST_OBJECT:
    case ANY_OF(OPS_ONE_SLOT_GET):
    case OP_GET_STATIC:
    case OP_CHECK_CAST:
    case ANY_OF(OPS_CALL):
        return NAMED(instruction, field.value);
    default:
        return NO_RESULT;
    }
}

/* Where the order of its sources does not matter, an instruction has a variant only for taking the first. */
static void put_first(Instruction *instruction, int32_t slot) {
    Opcode opcode = instruction->opcode;
    bool compares = opcode == OP_IF_EQ || opcode == OP_IF_NE;
    int32_t *sources = compares ? &NAMED(instruction, branch.left) : &NAMED(instruction, binary.left);
    if ((compares || opcode == OP_ADD || opcode_in(opcode, OPS_BITWISE)) && sources[1] == slot) {
        sources[1] = sources[0];
        sources[0] = slot;
    }
}

static bool uses_own_word(const Translator *translator, const Instruction *instruction) {
    return (instruction->opcode == OP_GET_WORD || instruction->opcode == OP_PUT_WORD) &&
           NAMED(instruction, field.object) == 0 && translator->keeps_this;
}

static uint32_t choose_form(const Translator *translator, Instruction *instruction) {
    uint32_t own = uses_own_word(translator, instruction) ? OWN : 0;
    int32_t result = translator->chain.result;
    if (result == NO_RESULT)
        return own;
    put_first(instruction, result);
    const char *format = instruction_info[instruction->opcode].format;
    for (uint32_t i = 0; i < 3 && format[i] != '\0'; i++) {
        uint32_t form = own | TAKE_0 * (i + 1);
        if (format[i] == 's' && instruction->operands[i] == result &&
            variant_of(instruction->opcode, form) != instruction->opcode)
            return form;
    }
    return own;
}

/* Those that take a value from the operand stack use it up, except for these. */
static bool consumes(Opcode opcode) {
    return opcode != OP_MOVE && opcode != OP_CHECK_CAST;
}

void chains_link(Translator *translator) {
    Instruction *held = &translator->held;
    Chain *chain = &translator->chain;
    bool is_linked = held->stored_opcode == held->opcode;
    uint32_t form = is_linked ? choose_form(translator, held) : 0;
    if (form & TAKE_MASK && chain->may_give && consumes(held->opcode)) {
        uint8_t *giver = translator->code.bytes + chain->offset;
        Opcode plain = instruction_opcode(giver);
        uint8_t giving = variant_of(plain, chain->form | GIVE);
        *giver = giving != plain ? giving : *giver;
    }
    if (form != 0)
        held->stored_opcode = variant_of(held->opcode, form);
    int32_t result = result_of(held);
    *chain = (Chain){result, translator->code.size, (uint8_t)form,
                     is_linked && !translator->is_shared && result >= (int32_t)translator->stack_base};
}

void chains_break(Translator *translator) {
    translator->chain.result = NO_RESULT;
}
