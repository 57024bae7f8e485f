/*
 * A dynamic constant or call site that is being lowered, and the generators that write its class.
 *
 * A generator starts in the table of interfaces, and makes its first method the one that stands for the
 * site. It neither loads nor throws, and returns false if the bootstrap's arguments make no sense. It need
 * not check types, because the class is verified, and it has no more rights than its host.
 */
#pragma once

#include "vm/front/lower/emit.h"
#include "vm/model/class.h"

#define SITE_METHOD_NAME "get"

/* The constant's name and descriptor, and its entry in BootstrapMethods. */
typedef struct {
    const Class *host;
    const ClassFile *file;
    Text name;
    Text descriptor;
    const uint8_t *bootstrap;
} CallSite;

typedef struct {
    HandleKind kind;
    ConstantTag tag;
    Text owner;
    Text name;
    Text descriptor;
} Handle;

CallSite site_of(const Class *host, uint16_t constant);

/* The name of the class that stands for a constant, in parts for writer_joined_text. */
typedef struct {
    Text parts[3];
    uint8_t digits[5];
} SiteName;

void site_name(const Class *host, uint16_t constant, SiteName *name);

uint32_t site_argument_count(const CallSite *site);

/* An argument's constant, or 0 if there are not so many. */
uint16_t site_argument(const CallSite *site, uint32_t which);

/* The text of a Class, String or MethodType argument. False if it is of another kind. */
bool site_text(const CallSite *site, uint32_t which, ConstantTag tag, Text *text);

/* False if the constant is not a MethodHandle. */
bool site_handle(const CallSite *site, uint16_t constant, Handle *handle);

/* Whether the constant is a handle of the static method "owner.name". */
bool site_is_static_method(const CallSite *site, uint16_t constant, const char *method);

/* Begins the method that stands for a call site. */
void site_begin_method(const CallSite *site, ClassWriter *writer, uint32_t max_stack);

/* Pushes a copy of one of the host's numbers, strings or classes, and gives its type. False for any other. */
bool site_push_constant(const CallSite *site, ClassWriter *writer, uint16_t constant, Text *type);

/* What comes before the arguments of a handle's call, and the call itself or the field's access. */
void site_prepare_call(ClassWriter *writer, const Handle *handle);
void site_call(ClassWriter *writer, const Handle *handle);

/* Converts what the call of a method's handle has left. False if that cannot be done. */
bool site_convert_result(ClassWriter *writer, const Handle *handle, Text to);

/* The stack that the call of a method's handle needs, with room to convert its arguments and its result. */
uint32_t site_call_slots(const Handle *handle);

/* Steps through the parameters of a descriptor or of a method's handle. A receiver counts as an Object. */
typedef struct {
    const uint8_t *next;
    bool receiver_is_next;
} Parameters;

Parameters site_parameters(const Handle *handle);
bool site_next_parameter(Parameters *parameters, Text *type);

static inline Parameters site_declared_parameters(Text descriptor) {
    return (Parameters){descriptor.bytes + 1, false};
}

typedef bool Generator(const CallSite *site, ClassWriter *writer);

Generator lambdas_plain, lambdas_with_options;
Generator records_method;
Generator switches_on_type, switches_on_enum;
Generator dynamic_null, dynamic_primitive_class, dynamic_enum, dynamic_static_final, dynamic_invoke;
