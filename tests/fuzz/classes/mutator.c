/* Changes of whole instructions and constants, which get past the format check far more often than bytes. */
#include "tests/fuzz/classes/input.h"
#include "tests/fuzz/classes/machine.h"
#include "vm/front/classfile/bytecodes.h"
#include "vm/model/class.h"
#include <stdlib.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

enum { MAJOR_VERSION_LOW_BYTE = 7, CODE_HEADER_SIZE = 8, LONGEST_MOVE = 16, BYTEWISE_SHARE = 8 };

static uint32_t below(uint32_t limit) {
    return (uint32_t)random() % limit;
}

static void set_u2(const uint8_t *at, uint32_t value) {
    ((uint8_t *)at)[0] = (uint8_t)(value >> 8);
    ((uint8_t *)at)[1] = (uint8_t)value;
}

static void nudge_u2(const uint8_t *at) {
    set_u2(at, classfile_u2(at) + below(9) - 4);
}

/* Changes an index to that of another constant of the same kind. */
static void redirect(const ClassFile *file, const uint8_t *at) {
    ConstantTag tag = classfile_tag(file, classfile_u2(at));
    for (uint32_t tries = 0; tries < file->constant_count; tries++) {
        uint16_t other = (uint16_t)below(file->constant_count);
        if (classfile_tag(file, other) == tag)
            return set_u2(at, other);
    }
}

static void mutate_constant(const ClassFile *file) {
    uint16_t constant = (uint16_t)below(file->constant_count);
    ConstantTag tag = classfile_tag(file, constant);
    uint8_t *body = (uint8_t *)classfile_constant(file, constant);
    if (tag == CONSTANT_UTF8 && classfile_u2(body) > 0)
        body[2 + below(classfile_u2(body))] = (uint8_t) "IJFDZBCSVL[;()/\1\2"[below(17)];
    else if (tag == CONSTANT_METHOD_HANDLE && below(2))
        body[0] = (uint8_t)(1 + below(HANDLE_INVOKE_INTERFACE));
    else if (tag == CONSTANT_METHOD_HANDLE)
        redirect(file, body + 1);
    else if (tag == CONSTANT_CLASS || tag == CONSTANT_STRING || tag == CONSTANT_METHOD_TYPE)
        redirect(file, body);
    else if (tag >= CONSTANT_FIELD)
        redirect(file, body + 2 * below(2));
    else if (tag > CONSTANT_UTF8)
        LLVMFuzzerMutate(body, 4, 4);
}

static uint32_t any_instruction(const Bytecode *code) {
    uint32_t offset = 0;
    for (uint32_t wanted = below(code->length), length;
         (length = bytecode_checked_length(code, offset)) != 0 && offset + length <= wanted;)
        offset += length;
    return offset;
}

static void mutate_instruction(const ClassFile *file, const Bytecode *code) {
    uint32_t offset = any_instruction(code);
    uint32_t other = any_instruction(code);
    uint32_t length = bytecode_checked_length(code, offset);
    uint8_t *at = (uint8_t *)code->bytes + offset;
    uint32_t next = offset + length < code->length ? bytecode_checked_length(code, offset + length) : 0;
    uint8_t saved[LONGEST_MOVE];
    uint32_t choice = below(7);
    if (choice == 0 && length + next <= LONGEST_MOVE) {
        memcpy(saved, at, length);
        memmove(at, at + length, next);
        memcpy(at + next, saved, length);
    } else if (choice == 1) {
        memset(at, BYTECODE_NOP, length + below(2) * next);
        *at = below(2) ? BYTECODE_NOP : (uint8_t)(BYTECODE_POP + below(BYTECODE_IADD - BYTECODE_POP));
    } else if (choice == 2 && bytecode_checked_length(code, other) <= length + next) {
        uint32_t copied = bytecode_checked_length(code, other);
        memmove(at, code->bytes + other, copied);
        memset(at + copied, BYTECODE_NOP, (copied <= length ? length : length + next) - copied);
    } else if (choice == 3 && length == 3 && bytecode_target_count(code->bytes, offset) > 0) {
        set_u2(at + 1, other - offset);
    } else if (choice <= 4 && length >= 3) {
        redirect(file, at + 1);
    } else if (choice == 5 && length > 1) {
        at[1 + below(length - 1)] += below(5) - 2;
    } else {
        *at = below(4) ? (uint8_t)(*at + below(9) - 4) : (uint8_t)below(BYTECODE_COUNT);
    }
}

static void mutate_member(const ClassFile *file, const uint8_t *table) {
    const uint8_t *at = table + 2;
    Member member = {0};
    for (uint32_t count = classfile_u2(table) > 0 ? 1 + below(classfile_u2(table)) : 0; count > 0; count--)
        at = classfile_member(at, &member);
    if (member.attributes == NULL)
        return;
    const uint8_t *body = classfile_attribute(file, member.attributes, TEXT("Code")).bytes;
    uint32_t choice = below(16);
    if (choice == 0)
        return set_u2(member.attributes - 6, member.access ^ 1U << below(16));
    if (choice == 1 || body == NULL || table != file->methods)
        return redirect(file, member.attributes - 2 - 2 * below(2));
    Bytecode code = {.bytes = body + CODE_HEADER_SIZE, .length = classfile_u4(body + 4)};
    const uint8_t *handlers = code.bytes + code.length;
    if (choice == 2)
        set_u2(body + 2 * below(2), 1U << below(11));
    else if (choice == 3)
        nudge_u2(body + 2 * below(2));
    else if (choice <= 5 && classfile_u2(handlers) > 0)
        set_u2(handlers + 2 + HANDLER_SIZE * below(classfile_u2(handlers)) + 2 * below(3),
               any_instruction(&code));
    else
        mutate_instruction(file, &code);
}

static void mutate_class(const ClassFile *file) {
    uint32_t choice = below(16);
    uint8_t *bytes = (uint8_t *)file->bytes;
    uint32_t attributes_size = (uint32_t)(bytes + file->size - file->attributes);
    if (choice == 0)
        /* Without stack maps, many more changes of code still verify. */
        bytes[MAJOR_VERSION_LOW_BYTE] = below(2) ? VERSION_JAVA_5 : (uint8_t)(VERSION_JAVA_1 + below(25));
    else if (choice <= 3)
        mutate_constant(file);
    else if (choice == 4)
        redirect(file, below(2) ? file->interfaces - 2 : file->attributes + 2 * below(attributes_size / 2));
    else
        mutate_member(file, choice == 5 ? file->fields : file->methods);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    srandom(seed);
    Text files[INPUT_MOST_CLASSES];
    uint32_t count = input_split((Text){data, (uint32_t)size}, files);
    machine_reset();
    machine_prepare_heap();
    ClassFile file;
    if (count == 0 || below(BYTEWISE_SHARE) == 0 || !input_parse(files[below(2) ? 0 : below(count)], &file))
        return LLVMFuzzerMutate(data, size, max_size);
    mutate_class(&file);
    return size;
}
