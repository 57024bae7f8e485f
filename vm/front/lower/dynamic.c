/* ConstantBootstraps. The method of a dynamic constant computes its value at the first call, and keeps it. */
#include "vm/front/lower/site.h"
#include "vm/model/descriptor.h"

enum { FIELD_SLOTS = 2 };

static uint16_t getter_descriptor(ClassWriter *writer, Text type) {
    return writer_joined_text(writer, (Text[]){TEXT("()"), type}, 2);
}

static void begin_getter(const CallSite *site, ClassWriter *writer, uint32_t max_stack) {
    writer_next_table(writer);
    writer_begin_method(writer, ACCESS_PRIVATE | ACCESS_STATIC, TEXT(SITE_METHOD_NAME),
                        getter_descriptor(writer, site->descriptor), max_stack, 0);
}

static bool end_getter(const CallSite *site, ClassWriter *writer) {
    emit_return(writer, site->descriptor);
    writer_end_method(writer);
    return true;
}

/* A final field never changes, so it can be read each time. */
static bool read_static(const CallSite *site, ClassWriter *writer, Text owner, Text name) {
    writer_next_table(writer);
    begin_getter(site, writer, FIELD_SLOTS);
    emit_on_member(writer, BYTECODE_GETSTATIC, owner, name, site->descriptor);
    return end_getter(site, writer);
}

bool dynamic_null(const CallSite *site, ClassWriter *writer) {
    writer_next_table(writer);
    begin_getter(site, writer, 1);
    writer_put(writer, BYTECODE_ACONST_NULL);
    return end_getter(site, writer);
}

bool dynamic_primitive_class(const CallSite *site, ClassWriter *writer) {
    return site->name.length == 1 && strchr("BSCIJFDZV", site->name.bytes[0]) != NULL &&
           read_static(site, writer, emit_wrapper_name(site->name.bytes[0]), TEXT("TYPE"));
}

bool dynamic_enum(const CallSite *site, ClassWriter *writer) {
    return site->descriptor.bytes[0] == 'L' &&
           read_static(site, writer, emit_class_name(site->descriptor), site->name);
}

/* Without an argument, the field's class is its type, or that type's wrapper. */
bool dynamic_static_final(const CallSite *site, ClassWriter *writer) {
    uint8_t letter = site->descriptor.bytes[0];
    Text owner =
        descriptor_is_reference(letter) ? emit_class_name(site->descriptor) : emit_wrapper_name(letter);
    return (site_argument_count(site) == 0 || site_text(site, 0, CONSTANT_CLASS, &owner)) &&
           read_static(site, writer, owner, site->name);
}

/* An argument that is itself dynamic has been lowered before. */
static bool push_argument(const CallSite *site, ClassWriter *writer, uint32_t which, Text *type) {
    uint16_t constant = site_argument(site, which);
    if (classfile_tag(site->file, constant) != CONSTANT_DYNAMIC)
        return site_push_constant(site, writer, constant, type);
    *type = classfile_descriptor(site->file, constant);
    SiteName name;
    site_name(site->host, constant, &name);
    uint16_t owner = writer_indirect(writer, CONSTANT_CLASS, writer_joined_text(writer, name.parts, 3));
    uint16_t descriptor = getter_descriptor(writer, *type);
    writer_put_with(writer, BYTECODE_INVOKESTATIC,
                    writer_reference(writer, CONSTANT_METHOD, owner, TEXT(SITE_METHOD_NAME), descriptor));
    return true;
}

static bool call_handle(const CallSite *site, ClassWriter *writer, const Handle *handle) {
    site_prepare_call(writer, handle);
    Parameters wanted = site_parameters(handle);
    uint32_t which = 1;
    for (Text target, type; site_next_parameter(&wanted, &target); which++) {
        if (!push_argument(site, writer, which, &type) || !emit_checked_conversion(writer, type, target))
            return false;
    }
    site_call(writer, handle);
    return which == site_argument_count(site) && site_convert_result(writer, handle, site->descriptor);
}

bool dynamic_invoke(const CallSite *site, ClassWriter *writer) {
    Handle handle;
    if (!site_handle(site, site_argument(site, 0), &handle) || handle.kind < HANDLE_INVOKE_VIRTUAL)
        return false;
    Text class = writer->class_name;
    writer_next_table(writer);
    writer_add_field(writer, ACCESS_PRIVATE | ACCESS_STATIC, TEXT("value"), site->descriptor);
    writer_add_field(writer, ACCESS_PRIVATE | ACCESS_STATIC, TEXT("known"), TEXT("Z"));
    begin_getter(site, writer, site_call_slots(&handle) + 1);
    Label known = 0;
    Label first = 0;
    emit_on_member(writer, BYTECODE_GETSTATIC, class, TEXT("known"), TEXT("Z"));
    writer_jump(writer, BYTECODE_IFNE, &known);
    if (!call_handle(site, writer, &handle))
        return false;
    /* Another thread may have finished meanwhile, and then its value stands. */
    emit_on_member(writer, BYTECODE_GETSTATIC, class, TEXT("known"), TEXT("Z"));
    writer_jump(writer, BYTECODE_IFEQ, &first);
    emit_conversion(writer, site->descriptor, TEXT("V"));
    writer_jump(writer, BYTECODE_GOTO, &known);
    writer_place(writer, first);
    emit_on_member(writer, BYTECODE_PUTSTATIC, class, TEXT("value"), site->descriptor);
    emit_int(writer, true);
    emit_on_member(writer, BYTECODE_PUTSTATIC, class, TEXT("known"), TEXT("Z"));
    writer_place(writer, known);
    emit_on_member(writer, BYTECODE_GETSTATIC, class, TEXT("value"), site->descriptor);
    return end_getter(site, writer);
}
