#include "vm/front/resolve/resolve.h"

#include "vm/front/classfile/bytecodes.h"
#include "vm/front/load/access.h"
#include "vm/front/load/agreement.h"
#include "vm/front/lower/lower.h"
#include "vm/front/services.h"
#include "vm/front/verify/verify.h"
#include "vm/model/descriptor.h"
#include "vm/model/interfaces.h"
#include "vm/model/module.h"
#include "vm/model/selection.h"

enum { FIRST_ARRAY_TYPE_CODE = 4, FIRST_VERSION_WITH_STRICT_FINALS = 53 };

static const ClassFile *file_of(const Method *method) {
    return &class_loaded(method->owner)->file;
}

static char array_type_letter(uint16_t code) {
    return "ZCFDBSIJ"[code - FIRST_ARRAY_TYPE_CODE];
}

/*
 * A static method is entered only through a check of its class. An object or a lambda, though, may leave an
 * initializer that has not ended, for another thread or past a failure. The library's never do.
 */
static bool has_been_checked(const Method *from, const Class *class) {
    if (loader_of(class) != &loader_bootstrap)
        return class == from->owner && from->access & ACCESS_STATIC;
    const Class *running = class_identity(from->owner);
    while (running != NULL && running != class)
        running = running->super;
    return running != NULL || class == from->owner;
}

static bool require_initialized(const Method *from, const Class *class, Binding *binding) {
    if (!verify_and_link(class))
        return false;
    if (*class->state != STATE_INITIALIZED && !has_been_checked(from, class))
        binding->initialize = class;
    return true;
}

static bool check_access(const Method *from, const Class *through, const Class *owner, uint16_t access,
                         const MemberReference *reference) {
    AccessVerdict verdict = access_to_member(from->owner, through, owner, access);
    if (verdict != ACCESS_DENIED)
        return verdict == ACCESS_GRANTED &&
               agreement_on_member(from->owner, owner, reference->name, reference->descriptor);
    const char *level = access & ACCESS_PRIVATE ? "private " : access & ACCESS_PROTECTED ? "protected " : "";
    bool is_method = reference->descriptor.bytes[0] == '(';
    return front_throw(KNOWN_ILLEGAL_ACCESS, "class %c tried to access %s%s %c.%t%t", from->owner, level,
                       is_method ? "method" : "field", owner, reference->name,
                       is_method ? reference->descriptor : TEXT(""));
}

static bool find_field_here_or_in_interfaces(const Class *class, const MemberReference *reference,
                                             Binding *binding) {
    InterfaceWalk walk;
    interfaces_start(&walk, class);
    for (; class != NULL; class = interfaces_next(&walk, SUBINTERFACES_FIRST)) {
        binding->field_owner = class;
        binding->field = class_declared_field(class, reference->name, reference->descriptor);
        if (binding->field != NULL)
            return true;
    }
    return false;
}

Slot *resolve_static(const Class *owner, const Field *field) {
    Slot *slot = class_static_address(owner, field);
    if (!(owner->flags & CLASS_LOADED) || field->offset >= class_loaded(owner)->static_reference_count ||
        slot->reference != NULL ||
        !text_equal(class_symbol(owner, field->descriptor), TEXT("Ljava/lang/String;")))
        return slot;
    const ClassFile *file = &class_loaded(owner)->file;
    Member member;
    const uint8_t *at = file->fields + 2;
    for (const Field *each = owner->fields; each <= field; each++)
        at = classfile_member(at, &member);
    Text value = classfile_attribute(file, member.attributes, TEXT("ConstantValue"));
    if (value.bytes != NULL) {
        const Slot *literal = loader_source->literal(loader_source, owner, classfile_u2(value.bytes));
        if (literal == NULL)
            return NULL;
        *slot = *literal;
    }
    return slot;
}

bool resolve_has_strict_finals(const Class *class) {
    if (!(class->flags & CLASS_LOADED))
        return !(class->flags & CLASS_APPLICATION);
    return class_loaded(class)->file.major_version >= FIRST_VERSION_WITH_STRICT_FINALS;
}

static bool may_assign_final(const Method *from, const Class *owner, bool is_static) {
    return from->owner == owner &&
           (!resolve_has_strict_finals(owner) ||
            text_equal(method_name(from), is_static ? TEXT("<clinit>") : TEXT("<init>")));
}

/* This and resolve_method keep their own frames, which would otherwise lie under the deep work of lowering.
 */
static __attribute__((noinline)) bool resolve_field(const Method *from, uint8_t bytecode, uint16_t constant,
                                                    const Class *through, Binding *binding) {
    MemberReference reference = classfile_reference(file_of(from), constant);
    const Class *class = through;
    while (class != NULL && !find_field_here_or_in_interfaces(class, &reference, binding))
        class = class->super;
    if (class == NULL)
        return front_throw(KNOWN_NO_SUCH_FIELD, "%t", reference.name);
    const Class *owner = binding->field_owner;
    uint16_t access = binding->field->access;
    bool is_static = bytecode == BYTECODE_GETSTATIC || bytecode == BYTECODE_PUTSTATIC;
    bool is_store = bytecode == BYTECODE_PUTSTATIC || bytecode == BYTECODE_PUTFIELD;
    if (!check_access(from, through, owner, access, &reference))
        return false;
    if (is_static != ((access & ACCESS_STATIC) != 0))
        return front_throw(KNOWN_INCOMPATIBLE_CHANGE, "Expected %sstatic field %c.%t",
                           is_static ? "" : "non-", through, reference.name);
    /* System.out and its like are final to programs. */
    bool is_librarys =
        is_static && loader_of(owner) == &loader_bootstrap && loader_of(from->owner) != &loader_bootstrap;
    if (is_store && (is_librarys || (access & ACCESS_FINAL && !may_assign_final(from, owner, is_static))))
        return front_throw(KNOWN_ILLEGAL_ACCESS, "Update to final field %c.%t attempted from %m", owner,
                           reference.name, from);
    if (!is_static) {
        binding->kind = BIND_FIELD;
        binding->offset = binding->field->offset;
        return true;
    }
    binding->kind = BIND_STATIC;
    return require_initialized(from, owner, binding) &&
           (binding->target = resolve_static(owner, binding->field));
}

/* invokespecial of a superclass's method starts again from the caller's direct superclass (JVMS 6.5). */
static bool bind_special(const Method *from, const Class *through, const Method *method, Binding *binding) {
    const Class *caller = class_identity(from->owner);
    if (!class_is_interface(through) && through != caller && through != caller->super &&
        class_is_subtype(caller, through) && !(method->access & ACCESS_PRIVATE)) {
        through = caller->super;
        const Method *overriding = selection_in_classes(through, method);
        method = overriding != NULL ? overriding : method;
    }
    if (class_is_interface(method->owner) && method->owner != through) {
        InterfaceMethods found = selection_in_interfaces(through, method);
        if (found.rival != NULL)
            return front_throw(KNOWN_INCOMPATIBLE_CHANGE, "Conflicting default methods: %m %m",
                               found.concrete, found.rival);
        method = found.concrete != NULL ? found.concrete : found.any;
    }
    binding->target = method;
    return true;
}

static void bind_dispatched(uint8_t bytecode, const Class *through, const Method *method, Binding *binding) {
    if (method->access & (ACCESS_PRIVATE | ACCESS_FINAL) || class_is_array(through))
        return;
    if (bytecode == BYTECODE_INVOKEINTERFACE || class_is_interface(method->owner)) {
        binding->kind = BIND_INTERFACE;
        return;
    }
    int32_t index = selection_vtable_index(method);
    uint16_t class_access =
        through->flags & CLASS_LOADED ? class_loaded(through)->file.access : through->access;
    if (index >= 0 && class_access & ACCESS_FINAL) {
        binding->target = through->vtable[index];
    } else if (index >= 0) {
        binding->kind = BIND_VIRTUAL;
        binding->offset = (uint16_t)index;
    }
}

static __attribute__((noinline)) bool resolve_method(const Method *from, uint8_t bytecode, uint16_t constant,
                                                     const Class *through, Binding *binding) {
    MemberReference reference = classfile_reference(file_of(from), constant);
    bool wants_interface = classfile_tag(file_of(from), constant) == CONSTANT_INTERFACE_METHOD;
    if (wants_interface != class_is_interface(through))
        return front_throw(KNOWN_INCOMPATIBLE_CHANGE,
                           wants_interface ? "Found class %c, but interface was expected"
                                           : "Found interface %c, but class was expected",
                           through);
    bool is_constructor = reference.name.bytes[0] == '<';
    const Method *method = is_constructor
                               ? class_declared_method(through, reference.name, reference.descriptor)
                               : lookup_method(through, reference.name, reference.descriptor);
    for (const Class *class = through; method == NULL && class != NULL;
         class = is_constructor ? NULL : class->super)
        method = module_find_added(class, reference.name, reference.descriptor);
    if (method == NULL)
        return front_throw(KNOWN_NO_SUCH_METHOD, "%c.%t%t", through, reference.name, reference.descriptor);
    bool is_array_clone = class_is_array(through) && text_equal(reference.name, TEXT("clone"));
    if (!is_array_clone && !check_access(from, through, method->owner, method->access, &reference))
        return false;
    bool wants_static = bytecode == BYTECODE_INVOKESTATIC;
    if (wants_static != ((method->access & ACCESS_STATIC) != 0))
        return front_throw(KNOWN_INCOMPATIBLE_CHANGE, "Expected %s method %m",
                           wants_static ? "static" : "instance", method);
    binding->kind = BIND_DIRECT;
    binding->target = method;
    if (wants_static)
        return require_initialized(from, method->owner, binding);
    if (bytecode == BYTECODE_INVOKESPECIAL)
        return is_constructor || bind_special(from, through, method, binding);
    bind_dispatched(bytecode, through, method, binding);
    return true;
}

static bool resolve_dynamic(const Method *from, uint16_t constant, Binding *binding) {
    const Method *method = lower_dynamic(from->owner, constant);
    binding->kind = BIND_DIRECT;
    binding->target = method;
    return method != NULL && require_initialized(from, method->owner, binding);
}

static bool resolve_loadable(const Method *from, uint16_t constant, Binding *binding) {
    switch (classfile_tag(file_of(from), constant)) {
    case CONSTANT_STRING:
        binding->kind = BIND_STATIC;
        return (binding->target = loader_source->literal(loader_source, from->owner, constant)) != NULL;
    case CONSTANT_DYNAMIC:
        return resolve_dynamic(from, constant, binding);
    default:
        return front_throw(KNOWN_LINKAGE, "%m loads a method handle or method type, which Barebean lacks",
                           from);
    }
}

static bool resolve_class_operand(const Method *from, uint8_t bytecode, const Class *class,
                                  Binding *binding) {
    if (class != NULL && (bytecode == BYTECODE_NEWARRAY || bytecode == BYTECODE_ANEWARRAY))
        class = loader_array_of(class);
    binding->target = class;
    if (class == NULL || bytecode != BYTECODE_NEW)
        return class != NULL;
    if (class->access & ACCESS_ABSTRACT || class == known_classes[KNOWN_CLASS])
        return front_throw(KNOWN_INSTANTIATION, "%c", class);
    return require_initialized(from, class, binding);
}

static bool names_member(uint8_t bytecode) {
    return bytecode >= BYTECODE_GETSTATIC && bytecode <= BYTECODE_INVOKEINTERFACE;
}

/* The Class constant that the operand is, or that its member belongs to; or 0. */
static uint16_t class_constant_of(const ClassFile *file, uint8_t bytecode, uint16_t constant) {
    if (names_member(bytecode))
        return classfile_u2(classfile_constant(file, constant));
    return classfile_tag(file, constant) == CONSTANT_CLASS ? constant : 0;
}

/* Most instructions name their own class, which takes no search. */
static const Class *class_of(const Method *from, uint16_t constant, bool may_load) {
    const LoadedClass *own = class_loaded(from->owner);
    if (constant == own->file.this_class)
        return &own->class;
    Text name = classfile_indirect_utf8(&own->file, constant);
    return may_load ? loader_load(own->loader, name) : loader_find(own->loader, name);
}

static bool resolve_with_class(const Method *from, uint8_t bytecode, uint16_t constant, const Class *class,
                               Binding *binding) {
    if (class != from->owner && !access_to_class(from->owner, class))
        return front_throw(KNOWN_ILLEGAL_ACCESS, "failed to access class %c from class %c", class,
                           from->owner);
    if (!names_member(bytecode))
        return resolve_class_operand(from, bytecode, class, binding);
    if (bytecode <= BYTECODE_PUTFIELD)
        return resolve_field(from, bytecode, constant, class, binding);
    return resolve_method(from, bytecode, constant, class, binding);
}

bool resolve_instruction(const Method *from, uint8_t bytecode, uint16_t constant, Binding *binding) {
    *binding = (Binding){BIND_CLASS, NULL, 0, NULL, NULL, NULL, 0};
    if (bytecode == BYTECODE_NEWARRAY)
        return resolve_class_operand(from, bytecode, loader_primitive(array_type_letter(constant)), binding);
    if (bytecode == BYTECODE_INVOKEDYNAMIC)
        return resolve_dynamic(from, constant, binding);
    uint16_t class_constant = class_constant_of(file_of(from), bytecode, constant);
    if (class_constant == 0)
        return resolve_loadable(from, constant, binding);
    /* A JDK would have the class and answer no. So does a test for int, which has no instances either. */
    if (bytecode == BYTECODE_INSTANCEOF && loader_is_absent(classfile_indirect_utf8(file_of(from), constant)))
        return (binding->target = loader_primitive('I')) != NULL;
    const Class *class = class_of(from, class_constant, true);
    return class != NULL && resolve_with_class(from, bytecode, constant, class, binding);
}

bool resolve_if_loaded(const Method *from, uint8_t bytecode, uint16_t constant, Binding *binding) {
    if (bytecode == BYTECODE_NEWARRAY)
        return resolve_instruction(from, bytecode, constant, binding);
    *binding = (Binding){BIND_CLASS, NULL, 0, NULL, NULL, NULL, 0};
    uint16_t class_constant = class_constant_of(file_of(from), bytecode, constant);
    const Class *class = class_constant != 0 ? class_of(from, class_constant, false) : NULL;
    bool links = bytecode == BYTECODE_NEW || bytecode == BYTECODE_INVOKESTATIC ||
                 bytecode == BYTECODE_GETSTATIC || bytecode == BYTECODE_PUTSTATIC;
    return class != NULL && (!links || loader_is_linked(class)) &&
           resolve_with_class(from, bytecode, constant, class, binding);
}
