#include "vm/front/lower/proxy.h"

#include "vm/front/load/loader.h"
#include "vm/front/lower/site.h"
#include "vm/front/services.h"
#include "vm/model/descriptor.h"
#include "vm/model/interfaces.h"
#include "vm/model/known.h"

#define PROXY "java/lang/reflect/Proxy"

enum { FIRST_CAPACITY = 1024, PROXY_STACK = 8, NUMBER_LETTERS = 4 };

typedef struct {
    const Class *const *interfaces;
    uint32_t interface_count;
    /* The methods to override. While it is NULL, they are only counted, repeats and all. */
    const Method **methods;
    uint32_t method_count;
} Plan;

static void collect_methods(Plan *plan, const Class *class) {
    for (const Method *method = class->methods; method < class->methods + class->method_count; method++) {
        bool is_new = (method->access & (ACCESS_PUBLIC | ACCESS_STATIC | ACCESS_FINAL)) == ACCESS_PUBLIC &&
                      method_name(method).bytes[0] != '<';
        for (uint32_t i = 0; is_new && plan->methods != NULL && i < plan->method_count; i++)
            is_new = !method_same_signature(plan->methods[i], method);
        if (is_new && plan->methods != NULL)
            plan->methods[plan->method_count] = method;
        plan->method_count += is_new;
    }
}

static void collect_all(Plan *plan) {
    plan->method_count = 0;
    collect_methods(plan, known_classes[KNOWN_OBJECT]);
    for (uint32_t i = 0; i < plan->interface_count; i++) {
        InterfaceWalk walk;
        interfaces_start(&walk, plan->interfaces[i]);
        for (const Class *each = walk.root; each != NULL; each = interfaces_next(&walk, SUBINTERFACES_FIRST))
            collect_methods(plan, each);
    }
}

static void push_arguments(ClassWriter *writer, Text descriptor) {
    Text type;
    int32_t count = 0;
    for (Parameters each = site_declared_parameters(descriptor); site_next_parameter(&each, &type);)
        count++;
    if (count == 0)
        return writer_put(writer, BYTECODE_ACONST_NULL);
    emit_int(writer, count);
    emit_on_class(writer, BYTECODE_ANEWARRAY, TEXT("java/lang/Object"));
    Parameters each = site_declared_parameters(descriptor);
    for (uint32_t i = 0, slot = 1; site_next_parameter(&each, &type); slot += descriptor_slots(*type.bytes)) {
        writer_put(writer, BYTECODE_DUP);
        emit_int(writer, (int32_t)i++);
        emit_load(writer, type, slot);
        emit_conversion(writer, type, TEXT(OBJECT_TYPE));
        writer_put(writer, BYTECODE_AASTORE);
    }
}

static void write_method(ClassWriter *writer, const Method *method) {
    Text descriptor = method_descriptor(method);
    Text result = descriptor_result(descriptor);
    writer_begin_method(writer, ACCESS_PUBLIC | ACCESS_FINAL, method_name(method),
                        writer_text(writer, descriptor), PROXY_STACK,
                        1 + descriptor_argument_slots(descriptor));
    writer_put(writer, BYTECODE_ALOAD_0);
    emit_string(writer, writer_text(writer, method_name(method)));
    emit_string(writer, writer_text(writer, descriptor));
    push_arguments(writer, descriptor);
    emit_call(writer, BYTECODE_INVOKEVIRTUAL,
              PROXY ".forwardToHandler(" STRING_TYPE STRING_TYPE "[" OBJECT_TYPE ")" OBJECT_TYPE);
    if (*result.bytes != 'V' && !descriptor_is_reference(*result.bytes))
        emit_on_class(writer, BYTECODE_CHECKCAST, emit_wrapper_name(*result.bytes));
    emit_checked_conversion(writer, TEXT(OBJECT_TYPE), result);
    emit_return(writer, result);
    writer_end_method(writer);
}

static void write_class(ClassWriter *writer, const Plan *plan, const Class *host) {
    writer_extend(writer, host->flags & CLASS_PUBLIC ? ACCESS_PUBLIC : 0, TEXT(PROXY));
    for (uint32_t i = 0; i < plan->interface_count; i++)
        writer_add_interface(writer, class_name(plan->interfaces[i]));
    writer_next_table(writer);
    writer_next_table(writer);
    for (uint32_t i = 0; i < plan->method_count; i++)
        write_method(writer, plan->methods[i]);
}

/* Takes scratch memory. The buffer doubles until the class fits. */
static const Class *define_class(Plan *plan, const Class *host, Text name) {
    collect_all(plan);
    if ((plan->methods = scratch_allocate(plan->method_count * sizeof(Method *))) == NULL)
        return NULL;
    collect_all(plan);
    size_t mark = scratch_mark();
    uint8_t *buffer;
    for (uint32_t capacity = FIRST_CAPACITY; (buffer = scratch_allocate(capacity)) != NULL; capacity *= 2) {
        ClassWriter writer;
        writer_begin(&writer, buffer, capacity, name);
        write_class(&writer, plan, host);
        if (writer.is_too_large) {
            front_throw(KNOWN_ILLEGAL_ARGUMENT, "%c has too many methods for a proxy", host);
            break;
        }
        Text bytes = writer_finish(&writer);
        if (bytes.bytes != NULL)
            return loader_define(loader_of(host), name, bytes);
        scratch_release(mark);
    }
    return NULL;
}

static bool is_planned(const Class *class, const Plan *plan) {
    return class->interface_count == plan->interface_count && class->access & ACCESS_SYNTHETIC &&
           memcmp(class->interfaces, plan->interfaces, plan->interface_count * sizeof(Class *)) == 0;
}

/* A host's proxies are numbered in letters, and the search ends at the first name that is free. */
static const Class *find_or_define(Plan *plan, const Class *host) {
    Text prefix = class_name(host);
    Text infix = TEXT("$$Proxy");
    uint8_t *bytes = scratch_allocate(prefix.length + infix.length + NUMBER_LETTERS);
    if (bytes == NULL)
        return NULL;
    memcpy(bytes, prefix.bytes, prefix.length);
    memcpy(bytes + prefix.length, infix.bytes, infix.length);
    for (uint32_t number = 0; number <= UINT16_MAX; number++) {
        Text name = {bytes, prefix.length + infix.length};
        for (uint32_t rest = number; rest > 0; rest /= 16)
            bytes[name.length++] = (uint8_t)('A' + rest % 16);
        const Class *class = loader_find(loader_of(host), name);
        if (class == NULL)
            return define_class(plan, host, name);
        if (is_planned(class, plan))
            return class;
    }
    front_throw(KNOWN_ILLEGAL_ARGUMENT, "%c has too many proxies", host);
    return NULL;
}

const Class *proxy_class(const Class *host, const Class *const *interfaces, uint32_t count) {
    size_t mark = scratch_mark();
    const Class *class = find_or_define(&(Plan){.interfaces = interfaces, .interface_count = count}, host);
    scratch_release(mark);
    return class;
}
