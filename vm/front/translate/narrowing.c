/*
 * A result or a static field of type boolean, byte, char or short keeps only the bits of its type (JVMS 6.5).
 * Compilers narrow such values themselves, so an instruction is spent only on one of unknown origin.
 */
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/load/loader.h"
#include "vm/front/translate/translator.h"
#include "vm/model/descriptor.h"

static uint8_t produced_letter(const Translator *translator, const uint8_t *instruction) {
    switch (*instruction) {
    case BYTECODE_INSTANCEOF:
        return 'Z';
    case BYTECODE_BALOAD ... BYTECODE_SALOAD:
        return "BCS"[*instruction - BYTECODE_BALOAD];
    case BYTECODE_I2B ... BYTECODE_I2S:
        return "BCS"[*instruction - BYTECODE_I2B];
    default: {
        Text type = classfile_descriptor(translator->file, classfile_u2(instruction + 1));
        return type.bytes[type.length - 1] != 'V' ? type.bytes[type.length - 1] : 0;
    }
    }
}

void narrowing_note(Translator *translator, const uint8_t *instruction) {
    uint8_t letter = produced_letter(translator, instruction);
    if (letter != 0 && translator->reachable && instruction == translator->flow.code.bytes + translator->at)
        operand_at(translator, 1)->letter = letter;
}

void narrowing_apply(Translator *translator, uint8_t letter) {
    if (descriptor_narrow(letter, INT32_MAX) == INT32_MAX ||
        loader_of(translator->method->owner) == &loader_bootstrap)
        return;
    Operand *operand = operand_at(translator, 1);
    if (operand->is_constant) {
        operand->value = descriptor_narrow(letter, operand->value);
    } else if (operand->letter != letter && letter == 'Z') {
        emit(translator, OP_AND_CONST, operand_home(translator, 1), operand->value, 1);
        operands_replace(translator, 1, 'I');
    } else if (operand->letter != letter) {
        Opcode opcode = letter == 'B' ? OP_INT_TO_BYTE : letter == 'C' ? OP_INT_TO_CHAR : OP_INT_TO_SHORT;
        operands_apply(translator, instruction_of(opcode, 0), false);
    }
}
