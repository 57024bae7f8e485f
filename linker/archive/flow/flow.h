/* What the files of this folder share while they turn a program's code into a graph. */
#pragma once

#include "linker/archive/flow/graph.h"
#include "linker/link/program.h"
#include "linker/support/collections.h"
#include "vm/front/classfile/classfile.h"

/* A call's arguments, with its receiver, take at most this many slots. */
enum { FLOW_MOST_SLOTS = 256 };

typedef struct {
    ClassFile file; /* Its `bytes` is NULL if the class is missing or malformed. */
    bool in_application;
    Value instances; /* One value stands for all that an application class has. */
    Map methods;     /* Those that it declares, by key, except native ones. */
    List ancestry;   /* Itself and all its supertypes, once flow_ancestry has been asked. */
} FlowClass;

/* The application's methods with one key share this, so that a call reaches every override. */
typedef struct {
    Text name;
    Value result;
    bool is_abstract; /* Somewhere. */
    bool has_code;    /* Somewhere. */
    uint32_t slot_count;
    Value parameters[]; /* By slot, without the receiver. */
} FlowMethod;

typedef struct {
    Buffer recipe;
    Value value;
    bool is_built;
    bool is_complete; /* No more is appended to it. */
} Concatenation;

typedef struct {
    const Program *program;
    Graph graph;
    Value sink;      /* Whatever names a resource. */
    Value escaped;   /* Whatever is handed to code that cannot be followed. */
    Value fetchable; /* What reflection may fetch: every field, and every method's result. */
    Value fetched;   /* What it does fetch. */
    Value reflected; /* The objects that reflection makes. */
    Value thrown;
    Value settings; /* Holds the system properties and the store. */
    bool reflects;
    uint32_t block; /* Counts the runs of instructions that have no branch. */
    Map classes, methods, fields, literals, builders, lambda_names;
    List application_classes, all_methods, concatenations;
} Flow;

/* classes.c */
FlowClass *flow_class(Flow *flow, Text name);
const List *flow_ancestry(Flow *flow, FlowClass *class);

/* A method's name and descriptor, and for a constructor its class too. The caller frees it. */
char *flow_key(Text owner, Text name, Text descriptor);

/* Whether the class or a supertype declares the method: one of the application's, or of the library's. */
bool flow_declares(Flow *flow, FlowClass *class, const char *key, bool in_application);
FlowMethod *flow_method(Flow *flow, const char *key, Text name, Text descriptor);
Value flow_field(Flow *flow, const ClassFile *file, uint16_t reference, bool is_static);

/* Of the type whose descriptor starts here. */
Value flow_value_of_type(Flow *flow, const uint8_t *type);
uint32_t flow_width(const uint8_t *type);

uint32_t flow_parameter_slots(Text descriptor);
const uint8_t *flow_result_type(Text descriptor);

/* Copies a call's arguments, making those that are numbers VALUE_NONE and those that are strings texts. */
void flow_narrow_arguments(Flow *flow, Text descriptor, const Value *given, Value *narrowed);

/* calls.c. `arguments` are by slot, with any receiver first. Each returns the result. */
Value flow_call(Flow *flow, const ClassFile *file, uint16_t reference, bool has_receiver,
                const Value *arguments);
Value flow_dynamic_call(Flow *flow, const ClassFile *file, uint16_t reference, const Value *arguments);
Value flow_literal(Flow *flow, Text string);
Value flow_new(Flow *flow, Text class_name);

/* code.c. `receiver` is NULL for a static method. */
void flow_follow_code(Flow *flow, const ClassFile *file, const Member *member, const FlowMethod *method,
                      const Value *receiver);
