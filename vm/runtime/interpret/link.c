/* Instructions in RAM that resolve their constant when first run, and then rewrite themselves. */
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/translate/translate.h"
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/interpret/interpreter.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/thread/stack.h"

static uint8_t bytecode_of(const uint8_t *instruction) {
    return instruction[0] == OP_LINK       ? OPERAND_OF(instruction, LINK, bytecode)
           : instruction[0] == OP_LINK_PUT ? BYTECODE_PUTFIELD
                                           : BYTECODE_GETFIELD;
}

static void link_field(uint8_t *instruction, const Binding *binding) {
    instruction[0] =
        translate_field_opcode(instruction[0] == OP_LINK_PUT,
                               class_symbol(binding->field_owner, binding->field->descriptor).bytes[0]);
    code_set_u16(instruction + OPERAND_AT(GET_WORD, offset), binding->offset);
}

void attempt_link_field(void) {
    Binding binding;
    if (resolve_instruction(stack_method(vm.calls), bytecode_of(vm.ip), OPERAND_OF(vm.ip, LINK, constant),
                            &binding))
        link_field((uint8_t *)vm.ip, &binding);
}

/* While its own thread initializes the class, the instruction runs unlinked, so that other threads still
 * wait. */
static void run_unlinked(Opcode opcode, const Binding *binding) {
    if (opcode == OP_INVOKE_STATIC)
        return calls_enter(binding->target, OPERAND_OF(vm.ip, INVOKE_STATIC, arguments),
                           instruction_length(vm.ip));
    Slot *slot = &ATTEMPT_SLOT(GET_STATIC, value); /* Or NEW's result. */
    size_t size =
        opcode == OP_GET_STATIC_LONG || opcode == OP_PUT_STATIC_LONG ? 2 * sizeof(Slot) : sizeof(Slot);
    if (opcode == OP_NEW) {
        Object *object = heap_new(binding->target);
        if (object == NULL)
            return;
        slot->reference = object;
    } else if (opcode == OP_GET_STATIC || opcode == OP_GET_STATIC_LONG) {
        memcpy(slot, binding->target, size);
    } else if (opcode == OP_PUT_STATIC_REFERENCE) {
        object_store((void *)binding->target, slot->reference);
    } else {
        memcpy((void *)binding->target, slot, size);
    }
    vm.ip += instruction_length(vm.ip);
}

/* An invokevirtual has room for a vtable index, which is spare if its method turns out to be final. */
static Opcode link_call(uint8_t *instruction, Opcode placeholder, const Binding *binding) {
    const Method *method = binding->target;
    if (binding->kind == BIND_VIRTUAL) {
        code_set_u16(instruction + OPERAND_AT(INVOKE_VIRTUAL, index), binding->offset);
        return OP_INVOKE_VIRTUAL;
    }
    if (placeholder == OP_INVOKE_VIRTUAL)
        instruction[LENGTH_OF(INVOKE_DIRECT)] = OP_SKIP;
    if (binding->kind == BIND_INTERFACE)
        return OP_INVOKE_INTERFACE;
    if (method->access & ACCESS_NATIVE)
        return OP_INVOKE_NATIVE;
    return method->access & ACCESS_STATIC ? OP_INVOKE_STATIC : OP_INVOKE_DIRECT;
}

static void link_pointer(uint8_t *instruction, const Binding *binding) {
    Opcode opcode = OPERAND_OF(instruction, LINK, linked);
    instruction[0] = binding->kind >= BIND_DIRECT ? link_call(instruction, opcode, binding) : opcode;
    code_set_u32(instruction + POINTER_AT, linkage_encode(binding->target));
}

/* Testing null resolves nothing, so it succeeds even against a missing class. */
static bool passes_null(Opcode opcode) {
    if (opcode == OP_INSTANCE_OF && ATTEMPT_SLOT(INSTANCE_OF, object).reference == NULL)
        ATTEMPT_SLOT(INSTANCE_OF, result).integer = 0;
    else if (opcode != OP_CHECK_CAST || ATTEMPT_SLOT(CHECK_CAST, object).reference != NULL)
        return false;
    vm.ip += instruction_length(vm.ip);
    return true;
}

void attempt_link(void) {
    uint8_t *instruction = (uint8_t *)vm.ip;
    Opcode opcode = OPERAND_OF(instruction, LINK, linked);
    Binding binding;
    if (passes_null(opcode) ||
        !resolve_instruction(stack_method(vm.calls), OPERAND_OF(instruction, LINK, bytecode),
                             OPERAND_OF(instruction, LINK, constant), &binding))
        return;
    if (binding.initialize != NULL) {
        if (!interpreter_initialize(binding.initialize))
            return;
        if (*binding.initialize->state != STATE_INITIALIZED)
            return run_unlinked(opcode, &binding);
    }
    link_pointer(instruction, &binding);
}

void interpreter_link_early(const Method *method, uint8_t *instruction) {
    Binding binding;
    linkage_bind(method, bytecode_of(instruction), OPERAND_OF(instruction, LINK, constant), &binding);
    if (binding.kind != BIND_LATER)
        (instruction[0] == OP_LINK ? link_pointer : link_field)(instruction, &binding);
}
