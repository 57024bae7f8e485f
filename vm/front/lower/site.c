#include "vm/front/lower/site.h"

#include "vm/front/load/loader.h"
#include "vm/model/descriptor.h"

CallSite site_of(const Class *host, uint16_t constant) {
    const ClassFile *file = &class_loaded(host)->file;
    MemberReference reference = classfile_reference(file, constant);
    return (CallSite){host, file, reference.name, reference.descriptor,
                      classfile_bootstrap(file, reference.owner)};
}

void site_name(const Class *host, uint16_t constant, SiteName *name) {
    uint32_t first = sizeof name->digits;
    for (; constant > 0; constant /= 10)
        name->digits[--first] = (uint8_t)('0' + constant % 10);
    name->parts[0] = class_name(host);
    name->parts[1] = TEXT("$$Lambda$");
    name->parts[2] = (Text){name->digits + first, sizeof name->digits - first};
}

uint32_t site_argument_count(const CallSite *site) {
    return classfile_u2(site->bootstrap + 2);
}

uint16_t site_argument(const CallSite *site, uint32_t which) {
    return which < site_argument_count(site) ? classfile_u2(site->bootstrap + 4 + 2 * which) : 0;
}

bool site_text(const CallSite *site, uint32_t which, ConstantTag tag, Text *text) {
    uint16_t constant = site_argument(site, which);
    if (classfile_tag(site->file, constant) != tag)
        return false;
    *text = classfile_indirect_utf8(site->file, constant);
    return true;
}

bool site_handle(const CallSite *site, uint16_t constant, Handle *handle) {
    const ClassFile *file = site->file;
    if (classfile_tag(file, constant) != CONSTANT_METHOD_HANDLE)
        return false;
    const uint8_t *body = classfile_constant(file, constant);
    uint16_t member = classfile_u2(body + 1);
    MemberReference reference = classfile_reference(file, member);
    *handle = (Handle){body[0], classfile_tag(file, member), classfile_indirect_utf8(file, reference.owner),
                       reference.name, reference.descriptor};
    return true;
}

bool site_is_static_method(const CallSite *site, uint16_t constant, const char *method) {
    Handle handle;
    Text whole = {(const uint8_t *)method, (uint32_t)strlen(method)};
    return site_handle(site, constant, &handle) && handle.kind == HANDLE_INVOKE_STATIC &&
           handle.owner.length + 1 + handle.name.length == whole.length &&
           method[handle.owner.length] == '.' &&
           text_equal(handle.name, text_slice(whole, handle.owner.length + 1, whole.length)) &&
           text_starts_with(whole, handle.owner);
}

void site_begin_method(const CallSite *site, ClassWriter *writer, uint32_t max_stack) {
    writer_begin_method(writer, ACCESS_PRIVATE | ACCESS_STATIC, TEXT(SITE_METHOD_NAME),
                        writer_text(writer, site->descriptor), max_stack,
                        descriptor_argument_slots(site->descriptor));
}

bool site_push_constant(const CallSite *site, ClassWriter *writer, uint16_t constant, Text *type) {
    ConstantTag tag = classfile_tag(site->file, constant);
    if (tag == CONSTANT_CLASS || tag == CONSTANT_STRING) {
        *type = tag == CONSTANT_CLASS ? TEXT("Ljava/lang/Class;") : TEXT(STRING_TYPE);
        uint16_t text = writer_text(writer, classfile_indirect_utf8(site->file, constant));
        writer_put_with(writer, BYTECODE_LDC_W, writer_indirect(writer, tag, text));
        return true;
    }
    if (tag < CONSTANT_INTEGER || tag > CONSTANT_DOUBLE)
        return false;
    *type = text_slice(TEXT("IFJD"), tag - CONSTANT_INTEGER, tag - CONSTANT_INTEGER + 1);
    bool is_wide = tag >= CONSTANT_LONG;
    writer_put_with(writer, is_wide ? BYTECODE_LDC2_W : BYTECODE_LDC_W,
                    writer_constant(writer, tag, classfile_constant(site->file, constant), is_wide ? 8 : 4));
    return true;
}

void site_prepare_call(ClassWriter *writer, const Handle *handle) {
    if (handle->kind == HANDLE_NEW) {
        emit_on_class(writer, BYTECODE_NEW, handle->owner);
        writer_put(writer, BYTECODE_DUP);
    }
}

void site_call(ClassWriter *writer, const Handle *handle) {
    static const uint8_t opcodes[] = {
        [HANDLE_GET_FIELD] = BYTECODE_GETFIELD,
        [HANDLE_GET_STATIC] = BYTECODE_GETSTATIC,
        [HANDLE_PUT_FIELD] = BYTECODE_PUTFIELD,
        [HANDLE_PUT_STATIC] = BYTECODE_PUTSTATIC,
        [HANDLE_INVOKE_VIRTUAL] = BYTECODE_INVOKEVIRTUAL,
        [HANDLE_INVOKE_STATIC] = BYTECODE_INVOKESTATIC,
        [HANDLE_INVOKE_SPECIAL] = BYTECODE_INVOKESPECIAL,
        [HANDLE_NEW] = BYTECODE_INVOKESPECIAL,
        [HANDLE_INVOKE_INTERFACE] = BYTECODE_INVOKEINTERFACE,
    };
    uint16_t descriptor = writer_text(writer, handle->descriptor);
    writer_put_with(
        writer, opcodes[handle->kind],
        writer_reference(writer, handle->tag, writer_class(writer, handle->owner), handle->name, descriptor));
    if (handle->kind == HANDLE_INVOKE_INTERFACE) {
        writer_put(writer, descriptor_argument_slots(handle->descriptor) + 1);
        writer_put(writer, 0);
    }
}

Parameters site_parameters(const Handle *handle) {
    bool has_receiver = handle->kind != HANDLE_INVOKE_STATIC && handle->kind != HANDLE_NEW;
    return (Parameters){handle->descriptor.bytes + 1, has_receiver};
}

bool site_next_parameter(Parameters *parameters, Text *type) {
    if (parameters->receiver_is_next) {
        parameters->receiver_is_next = false;
        *type = TEXT(OBJECT_TYPE);
        return true;
    }
    if (*parameters->next == ')')
        return false;
    *type = descriptor_type_at(parameters->next);
    parameters->next += type->length;
    return true;
}

uint32_t site_call_slots(const Handle *handle) {
    uint32_t leading = handle->kind == HANDLE_NEW ? 2 : handle->kind != HANDLE_INVOKE_STATIC;
    uint32_t slots = leading + descriptor_argument_slots(handle->descriptor) + 1;
    return slots > 2 ? slots : 2;
}

bool site_convert_result(ClassWriter *writer, const Handle *handle, Text to) {
    Text from = handle->kind == HANDLE_NEW ? TEXT(OBJECT_TYPE) : descriptor_result(handle->descriptor);
    return emit_checked_conversion(writer, from, to);
}
