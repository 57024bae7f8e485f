#include "linker/link/lookahead.h"

#include "linker/classpath/class_reader.h"
#include "linker/link/calls.h"
#include "linker/link/reach.h"
#include "linker/link/source.h"
#include "linker/link/unresolved.h"
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/resolve/resolve.h"

/* Code to read, which need not be verified. What it lacks is noted against the method that led to it. */
typedef struct {
    const ClassFile *file;
    Member member;
} Reading;

static ClassItem *load(Link *link, MethodItem *user, Text name) {
    const Class *class = loader_load(&loader_application, name);
    if (class == NULL) {
        unresolved_note(user, failure_take());
    }
    return class == NULL ? NULL : class_item(link, class);
}

/* Code that is not there may call any abstract method of what it is handed. */
static void reach_callbacks(Link *link, Text descriptor, const Item *cause) {
    EACH_PARAMETER(parameter, descriptor) {
        const Class *type = loader_load_type(&loader_application, parameter);
        front_clear();
        const List *supertypes = type == NULL ? &(List){0} : &class_item(link, type)->supertypes;
        LIST_EACH(const ClassItem, supertype, supertypes) {
            CLASS_EACH_METHOD(method, supertype) {
                if (method->method->access & ACCESS_ABSTRACT) {
                    reach_dispatch(link, method, cause);
                }
            }
        }
    }
}

/*
 * A class of the application that lacks a supertype has a file, and no Class. This queues its method with the
 * name, and with none all those that the supertype could call.
 */
static void queue_unloadable(Link *link, MethodItem *user, Text name, const Text *method_name, List *queue) {
    ClassPath *path = link->program.application;
    const ClassPathFile *source = classpath_find_class(path, name);
    ClassFile *file = memory_allocate(sizeof *file);
    if (source == NULL || !class_reader_parse(file, classpath_read(path, source))) {
        return;
    }
    for (size_t i = 1; i <= classfile_u2(file->interfaces); i++) {
        load(link, user, classfile_indirect_utf8(file, classfile_u2(file->interfaces + 2 * i)));
    }
    const uint8_t *next = file->methods + 2;
    for (uint32_t left = classfile_u2(file->methods); left > 0; left--) {
        Reading reading = {.file = file};
        const uint8_t *at = next;
        next = classfile_member(at, &reading.member);
        Text own = classfile_utf8(file, reading.member.name);
        bool is_callback = !(reading.member.access & (ACCESS_STATIC | ACCESS_PRIVATE)) && own.bytes[0] != '<';
        bool may_run = text_equal(own, TEXT("<clinit>")) ||
                       (method_name == NULL ? is_callback : text_equal(own, *method_name));
        if (may_run && map_find(&link->read_ahead, MAP_KEY(at)) == NULL) {
            *map_place(&link->read_ahead, MAP_KEY(at)) = file;
            list_add(queue, memcpy(memory_allocate(sizeof reading), &reading, sizeof reading));
        }
    }
}

static void follow_field(Link *link, MethodItem *user, const ClassItem *class, MemberReference reference,
                         bool is_store) {
    LIST_EACH(ClassItem, supertype, &class->supertypes) {
        const Field *field = class_declared_field(supertype->class, reference.name, reference.descriptor);
        if (field != NULL && (field->access & ACCESS_STATIC)) {
            reach_initialization(link, supertype, &user->item);
            reach_static(link, field_item(link, supertype->class, field), &user->item);
            field_item(link, supertype->class, field)->written |= is_store;
        }
        if (field != NULL) {
            return;
        }
    }
    const char *name = failure_format("%c.%t", class->class, reference.name);
    unresolved_note(user, (Failure){KNOWN_NO_SUCH_FIELD, text_of_string(name)});
}

static void follow_call(Link *link, MethodItem *user, const ClassItem *class, MemberReference reference,
                        bool is_direct) {
    const Method *method = (reference.name.bytes[0] == '<' ? class_declared_method : lookup_method)(
        class->class, reference.name, reference.descriptor);
    if (method == NULL) {
        const char *name = failure_format("%c.%t%t", class->class, reference.name, reference.descriptor);
        unresolved_note(user, (Failure){KNOWN_NO_SUCH_METHOD, text_of_string(name)});
        reach_callbacks(link, reference.descriptor, &user->item);
    } else if (is_direct || (method->access & (ACCESS_STATIC | ACCESS_PRIVATE))) {
        reach_initialization(link, class_item(link, method->owner), &user->item);
        reach_method(link, method_item(link, method), &user->item);
    } else {
        reach_dispatch(link, method_item(link, method), &user->item);
        list_add(&user->calls, calls_find(link, class_item(link, method->owner), method_item(link, method)));
    }
}

static void follow_member(Link *link, MethodItem *user, const ClassFile *file, uint16_t constant,
                          HandleKind use, List *queue) {
    MemberReference reference = classfile_reference(file, constant);
    Text owner = classfile_indirect_utf8(file, reference.owner);
    bool is_field = classfile_tag(file, constant) == CONSTANT_FIELD;
    ClassItem *class = load(link, user, owner);
    if (class == NULL) {
        queue_unloadable(link, user, owner, &reference.name, queue);
        if (!is_field) {
            reach_callbacks(link, reference.descriptor, &user->item);
        }
    } else if (is_field) {
        follow_field(link, user, class, reference, use == HANDLE_PUT_STATIC);
    } else {
        follow_call(link, user, class, reference, use == HANDLE_INVOKE_SPECIAL || use == HANDLE_NEW);
    }
}

static void follow_class(Link *link, MethodItem *user, Text name, uint8_t bytecode, List *queue) {
    /* A test for a class that Java SE has and the library lacks just gives false. */
    if (bytecode == BYTECODE_INSTANCEOF && loader_is_absent(name)) {
        return;
    }
    ClassItem *class = load(link, user, name);
    if (class == NULL && bytecode == BYTECODE_NEW) {
        queue_unloadable(link, user, name, NULL, queue);

    } else if (class != NULL && bytecode == BYTECODE_NEW) {
        reach_initialization(link, class, &user->item);
        reach_instance(link, class, &user->item);

    } else if (class != NULL && bytecode <= BYTECODE_LDC_W) {

        reach_object(link, &class->item, &user->item);
    }
}

/* A lambda's body is taken to run, and a concatenation to turn objects into text. */
static void follow_call_site(Link *link, MethodItem *user, const ClassFile *file, uint16_t constant,
                             List *queue) {
    MemberReference site = classfile_reference(file, constant);
    Text result = descriptor_result(site.descriptor);
    if (result.bytes[0] == 'L') {
        load(link, user, text_slice(result, 1, result.length - 1));
    }
    if (text_starts_with(site.name, TEXT("makeConcat"))) {
        MemberReference to_string = {0, TEXT("toString"), TEXT("()Ljava/lang/String;")};
        follow_call(link, user, class_item(link, known_classes[KNOWN_OBJECT]), to_string, false);
    }
    const uint8_t *bootstrap = classfile_bootstrap(file, site.owner);
    for (size_t i = 0; i < classfile_u2(bootstrap + 2); i++) {
        uint16_t argument = classfile_u2(bootstrap + 4 + 2 * i);
        if (classfile_tag(file, argument) != CONSTANT_METHOD_HANDLE) {
            continue;
        }
        const uint8_t *handle = classfile_constant(file, argument);
        uint16_t member = classfile_u2(handle + 1);
        if (*handle == HANDLE_NEW) {
            follow_class(link, user, classfile_indirect_utf8(file, classfile_reference(file, member).owner),
                         BYTECODE_NEW, queue);
        }
        follow_member(link, user, file, member, *handle, queue);
    }
}

/* 0 for an instruction that names none. */
static uint16_t constant_of(const uint8_t *instruction) {
    uint8_t bytecode = *instruction;
    bool is_wide = bytecode == BYTECODE_LDC_W ||
                   (bytecode >= BYTECODE_GETSTATIC && bytecode <= BYTECODE_NEW) ||
                   bytecode == BYTECODE_ANEWARRAY || bytecode == BYTECODE_CHECKCAST ||
                   bytecode == BYTECODE_INSTANCEOF || bytecode == BYTECODE_MULTIANEWARRAY;
    return is_wide ? classfile_u2(instruction + 1) : bytecode == BYTECODE_LDC ? instruction[1] : 0;
}

static void follow_constant(Link *link, MethodItem *user, const ClassFile *file, uint8_t bytecode,
                            uint16_t constant, List *queue) {
    ConstantTag tag = classfile_tag(file, constant);
    if (tag == CONSTANT_CLASS) {
        follow_class(link, user, classfile_indirect_utf8(file, constant), bytecode, queue);
    } else if (tag == CONSTANT_STRING) {
        reach_object(link, &string_item(link, classfile_indirect_utf8(file, constant))->item, &user->item);
    } else if (tag >= CONSTANT_FIELD && tag <= CONSTANT_INTERFACE_METHOD) {
        HandleKind use = bytecode == BYTECODE_PUTSTATIC       ? HANDLE_PUT_STATIC
                         : bytecode == BYTECODE_INVOKESPECIAL ? HANDLE_INVOKE_SPECIAL
                                                              : HANDLE_INVOKE_VIRTUAL;
        follow_member(link, user, file, constant, use, queue);
    } else if (tag == CONSTANT_INVOKE_DYNAMIC) {
        follow_call_site(link, user, file, constant, queue);
    }
}

static void read_code(Link *link, MethodItem *user, const Reading *reading, List *queue) {
    if (classfile_method_access(reading->file, &reading->member) & (ACCESS_NATIVE | ACCESS_ABSTRACT)) {
        return;
    }
    Bytecode code;
    classfile_stored_bytecode(reading->file, &reading->member, &code);
    for (uint32_t at = 0, length; at < code.length && (length = bytecode_checked_length(&code, at)) != 0;
         at += length) {
        follow_constant(link, user, reading->file, code.bytes[at], constant_of(code.bytes + at), queue);
    }
    for (uint32_t i = 0; i < code.handler_count; i++) {
        follow_constant(link, user, reading->file, BYTECODE_CHECKCAST, classfile_handler(&code, i).type,
                        queue);
    }
}

static void read_all(Link *link, MethodItem *user, List *queue) {
    LIST_EACH(const Reading, reading, queue) {
        read_code(link, user, reading, queue);
    }
}

void lookahead_follow(Link *link, MethodItem *method) {
    if (!link->looks_ahead || method->unresolved.count == 0) {
        return;
    }
    Reading own = {&class_loaded(method->owner->class)->file, loader_method_member(method->method)};
    List queue = {0};
    list_add(&queue, &own);
    read_all(link, method, &queue);
}

void lookahead_follow_main(Link *link, MethodItem *user, Text class_name) {
    List queue = {0};
    load(link, user, class_name);
    queue_unloadable(link, user, class_name, &TEXT("main"), &queue);
    read_all(link, user, &queue);
}

void lookahead_reach_implied(Link *link) {
    const List *methods = link->looks_ahead ? &link->running : &(List){0};
    LIST_EACH(const MethodItem, method, methods) {
        LIST_EACH(const Call, call, &method->calls) {
            if (!class_item_is_library(method->owner) && class_item_is_library(call->receiver) &&
                call->receiver->use.instances.count == 0) {
                reach_callbacks(link, method_descriptor(call->declared->method), &method->item);
            }
        }
    }
}
