/*
 * Replaces the subroutines of old class files by copies, one for each chain of jsr instructions.
 *
 *   jsr S   becomes   aconst_null; goto_w (a fresh copy of S)
 *   ret n   becomes   goto_w (what follows that jsr)
 *
 * The result is verified like any other code, so a wrong guess here can only cause a VerifyError. The
 * verifier looks up the origin of those instructions, to keep return addresses apart from null.
 */
#pragma once

#include "vm/front/classfile/classfile.h"

/* The bytes that a jsr becomes. */
enum { SUBROUTINE_CALL_LENGTH = 6 };

/* Safe on unverified code. Leaves code without jsr as it is. False with an action pending. */
bool subroutines_inline(const ClassFile *file, const Member *method, Bytecode *code);

/* The local that the instruction at an offset reads if it is a ret, and otherwise -1. */
int32_t subroutines_return_local(const uint8_t *code, uint32_t offset);
