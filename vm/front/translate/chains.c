/* Chooses the variant of each instruction as it is written (vm/model/code/variants.h). */
#include "vm/front/translate/translator.h"

enum { NO_RESULT = -1 };

/* An instruction's variants end with its last, and the one before them belongs to another. */
#define EACH_VARIANT(index, plain) \
    for (int32_t index = variant_lasts[plain] - OPCODE_COUNT; \
         index >= 0 && variant_plains[index] == (plain); index--)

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

/* The forms that the instruction's own operands allow. */
static uint32_t forms_allowed(const Translator *translator, const Instruction *instruction) {
    uint32_t forms = 0;
    if (opcode_in(instruction->opcode, OPS_FIELD) && NAMED(instruction, field.object) == 0 &&
        translator->keeps_this)
        forms = OWN;
    const char *format = instruction_info[instruction->opcode].format;
    for (uint32_t i = 0; HAS_NARROW_VARIANTS && format[i] != '\0'; i++) {
        uint32_t value = (uint32_t)instruction->operands[i];
        if (format[i] == 'f' || format[i] == 'h' || format[i] == 'w')
            forms |= (value <= UINT8_MAX ? SMALL : 0) | (value <= UINT16_MAX ? HALF : 0);
        int32_t distance = (int32_t)(value - translator->code.size);
        bool is_hoped_near = translator->is_draft && value >= LATER_BLOCK;
        if (format[i] == 'j' && (is_hoped_near || (distance != 0 && distance == (int8_t)distance)))
            forms |= NEAR;
    }
    return forms;
}

/* Stores the last variant that fits, which is the fastest, and returns its form. */
static uint32_t choose_form(const Translator *translator, Instruction *instruction) {
    if (variant_lasts[instruction->opcode] == 0)
        return 0;
    int32_t result = translator->chain.result;
    put_first(instruction, result);
    uint32_t allowed = forms_allowed(translator, instruction) | TAKE_MASK;
    EACH_VARIANT(index, instruction->opcode) {
        uint32_t form = variant_forms[index], taken = (form & TAKE_MASK) / TAKE_0;
        if ((form & ~allowed) == 0 && (taken == 0 || instruction->operands[taken - 1] == result)) {
            instruction->stored_opcode = (uint8_t)(OPCODE_COUNT + index);
            return form;
        }
    }
    return 0;
}

static void make_giver(uint8_t *instruction, uint32_t form) {
    Opcode plain = instruction_opcode(instruction);
    EACH_VARIANT(index, plain) {
        if (variant_forms[index] == (form | GIVE))
            *instruction = (uint8_t)(OPCODE_COUNT + index);
    }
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
    if (form & TAKE_MASK && chain->may_give && consumes(held->opcode))
        make_giver(translator->code.bytes + chain->offset, chain->form);
    int32_t result = result_of(held);
    *chain = (Chain){result, translator->code.size, (uint8_t)form,
                     is_linked && !translator->is_shared && result >= (int32_t)translator->stack_base};
}

bool chains_reaches(const uint8_t *jump, uint32_t distance) {
    return distance <= INT8_MAX || *jump < OPCODE_COUNT || !(variant_forms[*jump - OPCODE_COUNT] & NEAR);
}

void chains_break(Translator *translator) {
    translator->chain.result = NO_RESULT;
}
