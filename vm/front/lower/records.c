/* ObjectMethods: a record's toString, hashCode and equals. The arguments are its class, names and getters. */
#include "vm/front/lower/site.h"
#include "vm/model/descriptor.h"

enum { FIRST_GETTER = 2, MAX_STACK = 4, HASH_FACTOR = 31 };

#define BUILDER "java/lang/StringBuilder"

typedef struct {
    const CallSite *site;
    ClassWriter *writer;
    uint32_t count;
} Record;

/* Replaces the record on the stack by a component, and returns the first letter of its type. */
static uint8_t get_component(const Record *record, uint32_t which) {
    Handle getter;
    site_handle(record->site, site_argument(record->site, FIRST_GETTER + which), &getter);
    site_call(record->writer, &getter);
    return getter.descriptor.bytes[0];
}

/* Calls a static method of a primitive's wrapper that takes one or two of the primitive and gives an int. */
static void call_wrapper(ClassWriter *writer, uint8_t letter, Text name, uint32_t operands) {
    uint8_t descriptor[] = {'(', letter, letter, ')', 'I'};
    uint32_t skipped = 2 - operands;
    descriptor[skipped] = '(';
    emit_on_member(writer, BYTECODE_INVOKESTATIC, emit_wrapper_name(letter), name,
                   (Text){descriptor + skipped, sizeof descriptor - skipped});
}

static void append_primitive(ClassWriter *writer, uint8_t letter) {
    letter = letter == 'B' || letter == 'S' ? 'I' : letter;
    Text descriptor[] = {TEXT("("), {&letter, 1}, TEXT(")L" BUILDER ";")};
    uint16_t text = writer_joined_text(writer, descriptor, 3);
    writer_put_with(
        writer, BYTECODE_INVOKEVIRTUAL,
        writer_reference(writer, CONSTANT_METHOD, writer_class(writer, TEXT(BUILDER)), TEXT("append"), text));
}

static void append_texts(ClassWriter *writer, const Text *parts, uint32_t count) {
    emit_string(writer, writer_joined_text(writer, parts, count));
    emit_call(writer, BYTECODE_INVOKEVIRTUAL, BUILDER ".append(" STRING_TYPE ")L" BUILDER ";");
}

/* Takes the first of the names, which are separated by semicolons. */
static Text take_name(Text *names) {
    uint32_t length = 0;
    while (length < names->length && names->bytes[length] != ';')
        length++;
    Text name = text_slice(*names, 0, length);
    *names = text_slice(*names, length + (length < names->length), names->length);
    return name;
}

static void write_to_string(const Record *record, Text names) {
    ClassWriter *writer = record->writer;
    const Class *host = record->site->host;
    Text simple_name = text_slice(class_name(host), host->simple_name_start, class_name(host).length);
    Text parts[] = {simple_name, TEXT("["), TEXT("]"), TEXT("=")};
    if (record->count == 0) {
        emit_string(writer, writer_joined_text(writer, parts, 3));
        return;
    }
    emit_on_class(writer, BYTECODE_NEW, TEXT(BUILDER));
    writer_put(writer, BYTECODE_DUP);
    emit_call(writer, BYTECODE_INVOKESPECIAL, BUILDER ".<init>()V");
    for (uint32_t which = 0; which < record->count; which++) {
        parts[2] = take_name(&names);
        append_texts(writer, parts, 4);
        parts[0] = TEXT("");
        parts[1] = TEXT(", ");
        writer_put(writer, BYTECODE_ALOAD_0);
        uint8_t letter = get_component(record, which);
        if (descriptor_is_reference(letter))
            emit_call(writer, BYTECODE_INVOKEVIRTUAL, BUILDER ".append(" OBJECT_TYPE ")L" BUILDER ";");
        else
            append_primitive(writer, letter);
    }
    emit_int(writer, ']');
    append_primitive(writer, 'C');
    emit_call(writer, BYTECODE_INVOKEVIRTUAL, BUILDER ".toString()" STRING_TYPE);
}

static void write_hash_code(const Record *record) {
    ClassWriter *writer = record->writer;
    if (record->count == 0)
        emit_int(writer, 0);
    for (uint32_t which = 0; which < record->count; which++) {
        if (which > 0) {
            emit_int(writer, HASH_FACTOR);
            writer_put(writer, BYTECODE_IMUL);
        }
        writer_put(writer, BYTECODE_ALOAD_0);
        uint8_t letter = get_component(record, which);
        if (descriptor_is_reference(letter))
            emit_call(writer, BYTECODE_INVOKESTATIC, "java/util/Objects.hashCode(" OBJECT_TYPE ")I");
        else if (strchr("ZJFD", letter) != NULL)
            call_wrapper(writer, letter, TEXT("hashCode"), 1);
        if (which > 0)
            writer_put(writer, BYTECODE_IADD);
    }
}

static void jump_if_different(ClassWriter *writer, uint8_t letter, Label *different) {
    Mnemonic jump = BYTECODE_IFNE;
    if (descriptor_is_reference(letter)) {
        emit_call(writer, BYTECODE_INVOKESTATIC, "java/util/Objects.equals(" OBJECT_TYPE OBJECT_TYPE ")Z");
        jump = BYTECODE_IFEQ;
    } else if (letter == 'F' || letter == 'D') {
        call_wrapper(writer, letter, TEXT("compare"), 2);
    } else if (letter == 'J') {
        writer_put(writer, BYTECODE_LCMP);
    } else {
        jump = BYTECODE_IF_ICMPNE;
    }
    writer_jump(writer, jump, different);
}

/* The last component is compared first, as in OpenJDK 17. */
static void write_equals(const Record *record) {
    ClassWriter *writer = record->writer;
    Text class = class_name(record->site->host);
    Label same = 0;
    Label different = 0;
    writer_put(writer, BYTECODE_ALOAD_0);
    writer_put(writer, BYTECODE_ALOAD_1);
    writer_jump(writer, BYTECODE_IF_ACMPEQ, &same);
    writer_put(writer, BYTECODE_ALOAD_1);
    emit_on_class(writer, BYTECODE_INSTANCEOF, class);
    writer_jump(writer, BYTECODE_IFEQ, &different);
    writer_put(writer, BYTECODE_ALOAD_1);
    emit_on_class(writer, BYTECODE_CHECKCAST, class);
    writer_put(writer, BYTECODE_ASTORE_1);
    for (uint32_t which = record->count; which-- > 0;) {
        writer_put(writer, BYTECODE_ALOAD_0);
        get_component(record, which);
        writer_put(writer, BYTECODE_ALOAD_1);
        jump_if_different(writer, get_component(record, which), &different);
    }
    writer_place(writer, same);
    emit_int(writer, true);
    writer_put(writer, BYTECODE_IRETURN);
    writer_place(writer, different);
    emit_int(writer, false);
}

bool records_method(const CallSite *site, ClassWriter *writer) {
    Text class;
    Text names;
    if (!site_text(site, 0, CONSTANT_CLASS, &class) || !text_equal(class, class_name(site->host)) ||
        !site_text(site, 1, CONSTANT_STRING, &names))
        return false;
    Record record = {site, writer, site_argument_count(site) - FIRST_GETTER};
    for (uint32_t which = 0; which < record.count; which++) {
        Handle getter;
        if (!site_handle(site, site_argument(site, FIRST_GETTER + which), &getter) ||
            getter.kind != HANDLE_GET_FIELD)
            return false;
    }
    writer_next_table(writer);
    writer_next_table(writer);
    site_begin_method(site, writer, MAX_STACK);
    if (text_equal(site->name, TEXT("toString")))
        write_to_string(&record, names);
    else if (text_equal(site->name, TEXT("hashCode")))
        write_hash_code(&record);
    else if (text_equal(site->name, TEXT("equals")))
        write_equals(&record);
    else
        return false;
    emit_return(writer, descriptor_result(site->descriptor));
    writer_end_method(writer);
    return true;
}
