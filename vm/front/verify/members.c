/* The instructions that name a field or a method, with the rules for constructors and protected members. */
#include "vm/front/load/access.h"
#include "vm/front/verify/verifier.h"
#include "vm/model/descriptor.h"
#include "vm/model/lookup.h"

/* The class on whose behalf the code acts: its own, or a synthetic class's host. */
static const Class *actor(const Verifier *verifier) {
    return class_identity(verifier->scope.class);
}

static Text owner_name(const Verifier *verifier, const MemberReference *member) {
    return classfile_indirect_utf8(verifier->scope.file, member->owner);
}

static const Class *superclass_named(const Class *class, Text name) {
    do
        class = class->super;
    while (class != NULL && !text_equal(class_name(class), name));
    return class;
}

/* The class that declares the member, if it is protected; otherwise NULL. */
static const Class *protected_declarer(const Class *class, const MemberReference *member) {
    if (member->descriptor.bytes[0] == '(') {
        const Method *method = lookup_method(class, member->name, member->descriptor);
        return method != NULL && (method->access & ACCESS_PROTECTED) ? method->owner : NULL;
    }
    for (; class != NULL; class = class->super) {
        const Field *field = class_declared_field(class, member->name, member->descriptor);
        if (field != NULL)
            return field->access & ACCESS_PROTECTED ? class : NULL;
    }
    return NULL;
}

/* A superclass's protected member in another package may be used only on the class's own kind
 * (JVMS 4.10.1.8). */
static bool check_protected(Verifier *verifier, const MemberReference *member, Type receiver) {
    const Class *class = actor(verifier);
    if (receiver == TYPE_NULL || receiver == (Type)FORM_CONSTANT + verifier->scope.file->this_class)
        return true;
    const Class *owner = superclass_named(class, owner_name(verifier, member));
    const Class *declarer = owner != NULL ? protected_declarer(owner, member) : NULL;
    if (declarer == NULL || loader_same_package(class, declarer))
        return true;
    const char *problem = "Bad access to a protected member";
    if (type_dimensions(receiver) > 0)
        return text_equal(member->name, TEXT("clone")) || verifier_fail(verifier, problem);
    const Class *actual = type_load(&verifier->scope, receiver);
    if (actual == NULL)
        return false;
    /* Any class but Object may implement an interface. */
    bool fits = class_is_interface(class) ? actual->super != NULL : class_is_subtype(actual, class);
    return fits || verifier_fail(verifier, problem);
}

static bool pop_receiver(Verifier *verifier, const MemberReference *member) {
    return verifier_pop(verifier, type_of_constant(&verifier->scope, member->owner)) &&
           check_protected(verifier, member, verifier->stack[verifier->depth]);
}

/* A constructor may assign its own class's fields before it calls another constructor. */
static bool is_early_assignment(const Verifier *verifier, const MemberReference *field) {
    const Class *class = verifier->scope.class;
    return verifier->depth > 0 && verifier->stack[verifier->depth - 1] == TYPE_UNINITIALIZED_THIS &&
           text_equal(owner_name(verifier, field), class_name(class)) &&
           class_declared_field(class, field->name, field->descriptor) != NULL;
}

bool members_access_field(Verifier *verifier, Mnemonic opcode, uint16_t constant) {
    MemberReference field = classfile_reference(verifier->scope.file, constant);
    const uint8_t *descriptor = field.descriptor.bytes;
    Type type = type_read(&verifier->scope, &descriptor);
    if (opcode == BYTECODE_GETSTATIC || opcode == BYTECODE_GETFIELD)
        return (opcode == BYTECODE_GETSTATIC || pop_receiver(verifier, &field)) &&
               verifier_push(verifier, type);
    if (!verifier_pop(verifier, type))
        return false;
    if (opcode == BYTECODE_PUTSTATIC)
        return true;
    return is_early_assignment(verifier, &field) ? verifier_pop(verifier, TYPE_TOP)
                                                 : pop_receiver(verifier, &field);
}

/* Pops the declared arguments, and gives the result's type. */
static bool pop_arguments(Verifier *verifier, Text descriptor, Type *result) {
    uint32_t slots = descriptor_argument_slots(descriptor);
    if (verifier->depth < slots)
        return verifier_fail(verifier, "Operand stack underflow");
    verifier->depth -= slots;
    const uint8_t *at = descriptor.bytes + 1;
    for (const Type *argument = verifier->stack + verifier->depth; *at != ')';) {
        Type expected = type_read(&verifier->scope, &at);
        if (!verifier_assign(verifier, *argument, expected, "Bad type on operand stack"))
            return false;
        argument += type_is_wide(expected) ? 2 : 1;
    }
    at++;
    *result = type_read(&verifier->scope, &at);
    return verifier_spend(verifier, descriptor.length);
}

static bool construct(Verifier *verifier, const MemberReference *constructor) {
    if (!verifier_pop(verifier, TYPE_TOP))
        return false;
    const ClassFile *file = verifier->scope.file;
    Type before = verifier->stack[verifier->depth];
    if (!type_is_reference(before) || type_is_initialized_reference(before))
        return verifier_fail(verifier, "Call of a constructor on something that is not new");
    bool is_this = before == TYPE_UNINITIALIZED_THIS;
    uint16_t class = is_this ? file->this_class : classfile_u2(verifier->code.bytes + (uint16_t)before + 1);
    Text owner = owner_name(verifier, constructor);
    /* A synthetic class has no constructors, and initializes its own instances as one would. */
    bool may_call_super = is_this || (class == file->this_class && actor(verifier) != verifier->scope.class);
    if (!text_equal(owner, classfile_indirect_utf8(file, class)) &&
        !(may_call_super && file->super_class != 0 &&
          text_equal(owner, classfile_indirect_utf8(file, file->super_class))))
        return verifier_fail(verifier, "Call of the wrong class's constructor");
    Type after = FORM_CONSTANT + class;
    if (!is_this && !check_protected(verifier, constructor, after))
        return false;
    /* The stack follows the locals. */
    uint32_t slots = verifier->code.max_locals + verifier->depth;
    bool locals_changed = false;
    for (uint32_t i = 0; i < slots; i++) {
        if (verifier->locals[i] == before) {
            verifier->locals[i] = after;
            locals_changed |= i < verifier->code.max_locals;
        }
    }
    /* A handler sees the frames from before and after the call, and so can use the object in neither way. */
    if (!verifier_spend(verifier, slots) || (locals_changed && !verifier_reach_handlers(verifier)))
        return false;
    if (is_this)
        verifier->this_is_uninitialized = false;
    return true;
}

static bool is_direct_supertype_or_self(const Class *class, Text name) {
    for (uint32_t i = 0; i < class->interface_count; i++) {
        if (text_equal(class_name(class->interfaces[i]), name))
            return true;
    }
    return text_equal(class_name(class), name) ||
           (class->super != NULL && text_equal(class_name(class->super), name));
}

static bool invoke_special(Verifier *verifier, uint16_t constant, const MemberReference *method) {
    const Class *class = actor(verifier);
    Type own_type = type_of_class(&verifier->scope, class);
    if (own_type == TYPE_TOP)
        return false;
    if (!is_direct_supertype_or_self(class, owner_name(verifier, method))) {
        const char *problem = "invokespecial of a method that the class does not inherit directly";
        if (classfile_tag(verifier->scope.file, constant) == CONSTANT_INTERFACE_METHOD)
            return verifier_fail(verifier, problem);
        if (!verifier_assign(verifier, own_type, type_of_constant(&verifier->scope, method->owner), problem))
            return false;
    }
    return verifier_pop(verifier, own_type);
}

bool members_invoke(Verifier *verifier, Mnemonic opcode, uint16_t constant) {
    MemberReference method = classfile_reference(verifier->scope.file, constant);
    Type result = TYPE_TOP;
    if (!pop_arguments(verifier, method.descriptor, &result))
        return false;
    bool has_receiver = true;
    if (opcode == BYTECODE_INVOKEVIRTUAL)
        has_receiver = pop_receiver(verifier, &method);
    else if (opcode == BYTECODE_INVOKEINTERFACE)
        has_receiver = verifier_pop(verifier, type_of_constant(&verifier->scope, method.owner));
    else if (opcode == BYTECODE_INVOKESPECIAL)
        has_receiver = method.name.bytes[0] == '<' ? construct(verifier, &method)
                                                   : invoke_special(verifier, constant, &method);
    return has_receiver && (result == TYPE_TOP || verifier_push(verifier, result));
}
