/* The items that translated code names, and what it does to slots. */
#pragma once

#include "linker/link/items.h"
#include "vm/model/code/decoder.h"

/* What the instruction's pointer operand names, or NULL. */
static inline Item *instruction_item(Link *link, const Instruction *instruction) {
    return operand_is_pointer(instruction->format[0])
               ? item_of_handle(link, instruction_operand(instruction, 0))
               : NULL;
}

/* The method's register code, or NULL if it has none. */
static inline const uint8_t *method_item_code(const MethodItem *method) {
    return method->method->code;
}

#define SLOT_IS_MADE UINT32_MAX

/* Where the value that a slot holds after the instruction lay before it, or SLOT_IS_MADE if it is new. */
uint32_t operands_slot_before(const Instruction *instruction, uint32_t slot);
