#include "linker/link/late_binding.h"

#include "linker/link/assembly.h"
#include "linker/link/failure.h"
#include "linker/link/symbols.h"
#include "linker/support/report.h"
#include "vm/front/lower/writer.h"
#include "vm/front/translate/translate.h"
#include "vm/model/descriptor.h"

enum { STUB_FILE_SIZE = 4096 };

typedef struct {
    uint8_t bytecode;
    const char *class_name;
    Text name; /* These two are the member's, or empty. */
    Text descriptor;
    MethodItem *stub;
} Late;

static List references;
static Map by_key;

/* The descriptor of a static method with the instruction's effect on the operand stack. */
static const char *stub_descriptor(const Late *late) {
    const char *own = string_of_text(late->descriptor);
    switch (late->bytecode) {
    case BYTECODE_INVOKESTATIC:
        return own;
    case BYTECODE_GETSTATIC:
        return string_format("()%s", own);
    case BYTECODE_PUTSTATIC:
        return string_format("(%s)V", own);
    case BYTECODE_LDC:
    case BYTECODE_NEW:
        return "()Ljava/lang/Object;";
    case BYTECODE_ANEWARRAY:
        return "(I)Ljava/lang/Object;";
    case BYTECODE_CHECKCAST:
        return "(Ljava/lang/Object;)Ljava/lang/Object;";
    case BYTECODE_INSTANCEOF:
        return "(Ljava/lang/Object;)Z";
    default:
        return string_format("(Ljava/lang/Object;%s", own + 1);
    }
}

/* The translator reads a callee's descriptor from its class file, so the stub needs one. It is never emitted.
 */
static MethodItem *define_stub(const Late *late) {
    ClassWriter writer;
    writer_begin(&writer, memory_allocate(STUB_FILE_SIZE), STUB_FILE_SIZE,
                 text_of_string(string_format("barebean/vm/Late$%zu", references.count)));
    writer_next_table(&writer);
    writer_next_table(&writer);
    writer_begin_method(&writer, ACCESS_STATIC, TEXT("run"),
                        writer_text(&writer, text_of_string(stub_descriptor(late))), 1, UINT8_MAX);
    writer_put(&writer, BYTECODE_ACONST_NULL);
    writer_put(&writer, BYTECODE_ATHROW);
    writer_end_method(&writer);
    const Class *class = loader_define_synthetic(known_classes[KNOWN_OBJECT], writer_finish(&writer));
    if (class == NULL) {
        report_fatal("cannot refer to %s from flash: %s", late->class_name, failure_describe(failure_take()));
    }
    MethodItem *stub = method_item(class->methods);
    stub->method->access |= ACCESS_NATIVE;
    stub->is_late = true;
    return stub;
}

static const Method *stub_for(Late wanted) {
    const char *key =
        failure_format("%d %s %t %t", wanted.bytecode, wanted.class_name, wanted.name, wanted.descriptor);
    void **place = map_place(&by_key, text_of_string(key));
    if (*place == NULL) {
        wanted.stub = define_stub(&wanted);
        *place = memcpy(memory_allocate(sizeof wanted), &wanted, sizeof wanted);
        list_add(&references, *place);
    }
    return ((Late *)*place)->stub->method;
}

static bool is_absent(const Class *class) {
    while (class_is_array(class)) {
        class = class->element;
    }
    return class_item(class)->absent;
}

void late_binding_apply(uint8_t bytecode, Binding *binding) {
    Late late = {.bytecode = bytecode == BYTECODE_LDC_W ? BYTECODE_LDC : bytecode,
                 .name = TEXT(""),
                 .descriptor = TEXT("")};
    const Class *class = binding->target;
    if (binding->kind == BIND_STATIC) {
        class = binding->field_owner;
        late.name = class_symbol(class, binding->field->name);
        late.descriptor = class_symbol(class, binding->field->descriptor);
    } else if (binding->kind >= BIND_DIRECT) {
        const Method *method = binding->target;
        if (translate_is_intrinsic(method)) {
            return;
        }
        class = method->owner;
        late.name = method_name(method);
        late.descriptor = method_descriptor(method);
        late.bytecode = method->access & ACCESS_STATIC ? BYTECODE_INVOKESTATIC
                        : binding->kind == BIND_DIRECT ? BYTECODE_INVOKESPECIAL
                        : class_is_interface(class)    ? BYTECODE_INVOKEINTERFACE
                                                       : BYTECODE_INVOKEVIRTUAL;
    } else if (binding->kind != BIND_CLASS || bytecode == BYTECODE_MULTIANEWARRAY) {
        return;
    } else if (bytecode == BYTECODE_CHECKCAST && class_is_subtype(class, known_classes[KNOWN_THROWABLE])) {
        /* A handler's class is bound in this way too, and a handler cannot call. */
        return;
    }
    if (is_absent(class)) {
        late.class_name = string_replacing(failure_format("%c", class), '.', '/');
        *binding = (Binding){.kind = BIND_DIRECT, .target = stub_for(late)};
    }
}

void late_binding_emit(void) {
    LIST_EACH(const Late, late, &references) {
        if (!late->stub->item.kept) {
            continue;
        }
        assembly_label("", &late->stub->item);
        assembly_address("late_run");
        assembly_pointer("", &class_item(known_classes[KNOWN_CLASS])->item);
        assembly_half((uint16_t)FRAME_NOT_READY);
        assembly_half(ACCESS_STATIC | ACCESS_NATIVE);
        assembly_half(symbols_add(late->name));
        assembly_half(symbols_add(late->descriptor));
        assembly_half(symbols_add(text_of_string(late->class_name)));
        assembly_byte(late->bytecode);
        assembly_byte(descriptor_argument_slots(method_descriptor(late->stub->method)));
    }
}
