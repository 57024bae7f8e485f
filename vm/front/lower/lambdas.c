/*
 * LambdaMetafactory. The class implements the functional interface and has a field for each captured value.
 * It needs no constructor, because a synthetic class may initialize its own instances with Object's.
 */
#include "vm/front/lower/site.h"
#include "vm/model/descriptor.h"

enum { FIRST_OPTION = 3, OPTION_SERIALIZABLE = 1, OPTION_MARKERS = 2, OPTION_BRIDGES = 4 };

/* A run of the bootstrap's arguments. */
typedef struct {
    uint32_t first;
    uint32_t end;
} Range;

typedef struct {
    const CallSite *site;
    ClassWriter *writer;
    Handle implementation;
    /* The interface method's descriptor, with the type arguments filled in. */
    Text instantiated;
    bool is_serializable;
    Range markers;
    Range bridges;
} Lambda;

/* A capture's field is named by its slot, in two letters. */
static Text field_name(uint8_t letters[2], uint32_t slot) {
    letters[0] = (uint8_t)('a' + slot / 16 % 16);
    letters[1] = (uint8_t)('a' + slot % 16);
    return (Text){letters, 2};
}

static void use_field(const Lambda *lambda, Mnemonic opcode, uint32_t slot, Text type) {
    uint8_t name[2];
    emit_on_member(lambda->writer, opcode, lambda->writer->class_name, field_name(name, slot), type);
}

static bool captures_nothing(const Lambda *lambda) {
    return lambda->site->descriptor.bytes[1] == ')';
}

static bool write_interfaces(const Lambda *lambda) {
    Text interface = descriptor_result(lambda->site->descriptor);
    if (interface.bytes[0] != 'L')
        return false;
    writer_add_interface(lambda->writer, emit_class_name(interface));
    for (uint32_t which = lambda->markers.first; which < lambda->markers.end; which++) {
        if (!site_text(lambda->site, which, CONSTANT_CLASS, &interface))
            return false;
        writer_add_interface(lambda->writer, interface);
    }
    if (lambda->is_serializable)
        writer_add_interface(lambda->writer, TEXT("java/io/Serializable"));
    return true;
}

static void write_fields(const Lambda *lambda) {
    uint8_t name[2];
    Text type = descriptor_result(lambda->site->descriptor);
    if (captures_nothing(lambda))
        writer_add_field(lambda->writer, ACCESS_PRIVATE | ACCESS_STATIC, field_name(name, 0), type);
    Parameters captures = site_declared_parameters(lambda->site->descriptor);
    for (uint32_t slot = 0; site_next_parameter(&captures, &type); slot += descriptor_slots(type.bytes[0]))
        writer_add_field(lambda->writer, ACCESS_PRIVATE, field_name(name, slot), type);
}

static void create_instance(const Lambda *lambda) {
    ClassWriter *writer = lambda->writer;
    emit_on_class(writer, BYTECODE_NEW, writer->class_name);
    writer_put(writer, BYTECODE_DUP);
    emit_call(writer, BYTECODE_INVOKESPECIAL, "java/lang/Object.<init>()V");
    Parameters captures = site_declared_parameters(lambda->site->descriptor);
    Text type;
    for (uint32_t slot = 0; site_next_parameter(&captures, &type); slot += descriptor_slots(type.bytes[0])) {
        writer_put(writer, BYTECODE_DUP);
        emit_load(writer, type, slot);
        use_field(lambda, BYTECODE_PUTFIELD, slot, type);
    }
}

static void write_factory(const Lambda *lambda) {
    ClassWriter *writer = lambda->writer;
    site_begin_method(lambda->site, writer, captures_nothing(lambda) ? 2 : 4);
    if (captures_nothing(lambda)) {
        Text interface = descriptor_result(lambda->site->descriptor);
        Label exists = 0;
        use_field(lambda, BYTECODE_GETSTATIC, 0, interface);
        writer_jump(writer, BYTECODE_IFNONNULL, &exists);
        create_instance(lambda);
        use_field(lambda, BYTECODE_PUTSTATIC, 0, interface);
        writer_place(writer, exists);
        use_field(lambda, BYTECODE_GETSTATIC, 0, interface);
    } else {
        create_instance(lambda);
    }
    writer_put(writer, BYTECODE_ARETURN);
    writer_end_method(writer);
}

static bool push_captures(const Lambda *lambda, Parameters *wanted) {
    Parameters captures = site_declared_parameters(lambda->site->descriptor);
    Text type;
    Text target;
    for (uint32_t slot = 0; site_next_parameter(&captures, &type); slot += descriptor_slots(type.bytes[0])) {
        if (!site_next_parameter(wanted, &target))
            return false;
        writer_put(lambda->writer, BYTECODE_ALOAD_0);
        use_field(lambda, BYTECODE_GETFIELD, slot, type);
    }
    return true;
}

static bool push_arguments(const Lambda *lambda, Text descriptor, Parameters *wanted) {
    Parameters declared = site_declared_parameters(descriptor);
    Parameters instantiated = site_declared_parameters(lambda->instantiated);
    Text type;
    Text precise;
    Text target;
    for (uint32_t slot = 1; site_next_parameter(&declared, &type); slot += descriptor_slots(type.bytes[0])) {
        if (!site_next_parameter(&instantiated, &precise) || !site_next_parameter(wanted, &target))
            return false;
        emit_load(lambda->writer, type, slot);
        if (descriptor_is_reference(precise.bytes[0]))
            emit_cast(lambda->writer, type, precise);
        if (!emit_conversion(lambda->writer, precise, target))
            return false;
    }
    return !site_next_parameter(&instantiated, &precise) && !site_next_parameter(wanted, &target);
}

static bool write_forwarder(const Lambda *lambda, Text descriptor) {
    ClassWriter *writer = lambda->writer;
    const Handle *implementation = &lambda->implementation;
    writer_begin_method(writer, ACCESS_PUBLIC, lambda->site->name, writer_text(writer, descriptor),
                        site_call_slots(implementation), 1 + descriptor_argument_slots(descriptor));
    site_prepare_call(writer, implementation);
    Parameters wanted = site_parameters(implementation);
    if (!push_captures(lambda, &wanted) || !push_arguments(lambda, descriptor, &wanted))
        return false;
    site_call(writer, implementation);
    Text result = descriptor_result(descriptor);
    if (!site_convert_result(writer, implementation, result))
        return false;
    emit_return(writer, result);
    writer_end_method(writer);
    return true;
}

static bool write_class(Lambda *lambda) {
    const CallSite *site = lambda->site;
    Text erased;
    if (!site_text(site, 0, CONSTANT_METHOD_TYPE, &erased) ||
        !site_handle(site, site_argument(site, 1), &lambda->implementation) ||
        lambda->implementation.kind < HANDLE_INVOKE_VIRTUAL ||
        !site_text(site, 2, CONSTANT_METHOD_TYPE, &lambda->instantiated) || !write_interfaces(lambda))
        return false;
    writer_next_table(lambda->writer);
    write_fields(lambda);
    writer_next_table(lambda->writer);
    write_factory(lambda);
    for (uint32_t which = lambda->bridges.first; which < lambda->bridges.end; which++) {
        Text bridge;
        if (!site_text(site, which, CONSTANT_METHOD_TYPE, &bridge) ||
            !(text_equal(bridge, erased) || write_forwarder(lambda, bridge)))
            return false;
    }
    return write_forwarder(lambda, erased);
}

bool lambdas_plain(const CallSite *site, ClassWriter *writer) {
    return site_argument_count(site) == FIRST_OPTION &&
           write_class(&(Lambda){.site = site, .writer = writer});
}

static bool read_integer(const CallSite *site, uint32_t which, uint32_t *value) {
    uint16_t constant = site_argument(site, which);
    if (classfile_tag(site->file, constant) != CONSTANT_INTEGER)
        return false;
    *value = classfile_u4(classfile_constant(site->file, constant));
    return true;
}

/* Reads a count, if the option is present, and takes so many arguments after it. */
static bool read_range(const CallSite *site, bool is_present, uint32_t first, Range *range) {
    uint32_t count = 0;
    if (is_present && !read_integer(site, first++, &count))
        return false;
    *range = (Range){first, first + count};
    return count <= UINT16_MAX;
}

bool lambdas_with_options(const CallSite *site, ClassWriter *writer) {
    Lambda lambda = {.site = site, .writer = writer};
    uint32_t options;
    if (!read_integer(site, FIRST_OPTION, &options))
        return false;
    lambda.is_serializable = options & OPTION_SERIALIZABLE;
    return read_range(site, options & OPTION_MARKERS, FIRST_OPTION + 1, &lambda.markers) &&
           read_range(site, options & OPTION_BRIDGES, lambda.markers.end, &lambda.bridges) &&
           write_class(&lambda);
}
