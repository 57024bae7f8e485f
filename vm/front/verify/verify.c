#include "vm/front/verify/verify.h"

#include "vm/front/services.h"
#include "vm/front/verify/verifier.h"

/* Puts the receiver and the arguments in the locals, and returns how many slots they take. */
static uint32_t enter(Verifier *verifier) {
    const Method *method = verifier->method;
    Type *local = verifier->locals;
    if (!(method->access & ACCESS_STATIC)) {
        verifier->this_is_uninitialized = method->owner->super != NULL && method_name(method).bytes[0] == '<';
        *local++ = verifier->this_is_uninitialized ? TYPE_UNINITIALIZED_THIS
                                                   : type_of_class(&verifier->scope, method->owner);
    }
    const uint8_t *at = method_descriptor(method).bytes + 1;
    while (*at != ')') {
        *local = type_read(&verifier->scope, &at);
        if (type_is_wide(*local++))
            *local++ = TYPE_SECOND_HALF;
    }
    at++;
    verifier->result = type_read(&verifier->scope, &at);
    return (uint32_t)(local - verifier->locals);
}

static bool verify_code(Verifier *verifier, const Member *member, bool has_stack_maps) {
    Bytecode *code = &verifier->code;
    if (!classfile_bytecode(verifier->scope.file, member, code))
        return false;
    uint32_t slots = (uint32_t)code->max_locals + code->max_stack;
    verifier->locals = scratch_allocate(slots * sizeof(Type) + code->length / 8 + 1);
    if (verifier->locals == NULL)
        return false;
    verifier->stack = verifier->locals + code->max_locals;
    verifier->starts = (uint8_t *)(verifier->locals + slots);
    if (!constraints_check(verifier))
        return false;
    verifier->offset = 0;
    uint32_t argument_slots = enter(verifier);
    /* Inlining subroutines moves the code away from its stack maps. */
    return has_stack_maps && code->origins == NULL ? checking_run(verifier, argument_slots)
                                                   : inference_run(verifier);
}

static bool verify_method(const Method *method, const Member *member, bool has_stack_maps) {
    Verifier verifier = {.scope = {.class = method->owner, .file = &class_loaded(method->owner)->file},
                         .method = method};
    size_t mark = scratch_mark();
    bool is_valid = verify_code(&verifier, member, has_stack_maps);
    scratch_release(mark);
    return is_valid;
}

/* In files of Java 6 the stack maps are optional, so inference gets its turn if they are missing or wrong. */
static bool may_fall_back(const ClassFile *file) {
    if (file->major_version != VERSION_JAVA_6 ||
        !(front_is_error(KNOWN_VERIFY) || front_is_error(KNOWN_CLASS_FORMAT)))
        return false;
    front_clear();
    return true;
}

static bool verify_member(const Method *method, const Member *member) {
    const LoadedClass *class = class_loaded(method->owner);
    /* The VM writes none into its own synthetic classes. */
    bool has_stack_maps = class->file.major_version >= VERSION_JAVA_6 && class->host == NULL;
    return verify_method(method, member, has_stack_maps) ||
           (may_fall_back(&class->file) && verify_method(method, member, false));
}

/* A full JDK would have had the class, so a library's author never saw this method hold up the others. */
static bool lacks_platform_class(void) {
    return front_is_error(KNOWN_NO_CLASS_DEFINITION) && loader_missed_platform_class();
}

bool verify_postponed(const Method *method) {
    if (!class_loaded(method->owner)->has_postponed_checks)
        return true;
    Member member = loader_method_member(method);
    return verify_member(method, &member);
}

bool verify_class(const Class *class) {
    const ClassFile *file = &class_loaded(class)->file;
    if (file->size > TYPE_MAX_FILE_SIZE)
        return front_throw(KNOWN_VERIFY, "%c is larger than the limit of %d bytes", class,
                           TYPE_MAX_FILE_SIZE);
    const uint8_t *at = file->methods + 2;
    for (uint32_t i = 0; i < class->method_count; i++) {
        const Method *method = &class->methods[i];
        Member member;
        at = classfile_member(at, &member);
        if (method->access & (ACCESS_NATIVE | ACCESS_ABSTRACT) || i < class_loaded(class)->verified_count)
            continue;
        class_loaded(class)->verified_count = (uint16_t)i;
        if (verify_member(method, &member))
            continue;
        if (!lacks_platform_class())
            return false;
        front_clear();
        class_loaded(class)->has_postponed_checks = true;
    }
    return true;
}
