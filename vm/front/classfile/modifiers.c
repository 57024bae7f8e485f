#include "vm/front/classfile/modifiers.h"

#include "vm/model/class.h"

enum {
    VISIBILITY = ACCESS_PUBLIC | ACCESS_PRIVATE | ACCESS_PROTECTED,
    CLASS_FLAGS = ACCESS_PUBLIC | ACCESS_FINAL | ACCESS_SUPER | ACCESS_INTERFACE | ACCESS_ABSTRACT |
                  ACCESS_SYNTHETIC | ACCESS_ANNOTATION | ACCESS_ENUM,
};

static bool has_all(uint16_t access, uint16_t flags) {
    return (access & flags) == flags;
}

static bool has_one_visibility(uint16_t access) {
    uint32_t visibility = access & VISIBILITY;
    return (visibility & (visibility - 1)) == 0;
}

/* The flags if the file is of Java 5 or later, which gave them a meaning or first enforced their rule. */
static uint16_t since_java_5(const ClassFile *file, uint16_t flags) {
    return file->major_version >= VERSION_JAVA_5 ? flags : 0;
}

uint16_t modifiers_of_class(const ClassFile *file, uint16_t written) {
    uint16_t access =
        written & (file->major_version >= VERSION_JAVA_9 ? CLASS_FLAGS | ACCESS_MODULE : CLASS_FLAGS);
    if ((access & ACCESS_INTERFACE) && file->major_version < VERSION_JAVA_6)
        access |= ACCESS_ABSTRACT;
    return access;
}

bool modifiers_fit_class(const ClassFile *file, uint16_t access) {
    if (has_all(access, ACCESS_ABSTRACT | ACCESS_FINAL))
        return false;
    if (access & ACCESS_INTERFACE)
        return (access & ACCESS_ABSTRACT) && !(access & since_java_5(file, ACCESS_SUPER | ACCESS_ENUM));
    return !(access & since_java_5(file, ACCESS_ANNOTATION));
}

bool modifiers_fit_field(const ClassFile *file, uint16_t access) {
    if (!has_one_visibility(access) || has_all(access, ACCESS_FINAL | ACCESS_VOLATILE))
        return false;
    return !(file->access & ACCESS_INTERFACE) ||
           (has_all(access, ACCESS_PUBLIC | ACCESS_STATIC | ACCESS_FINAL) &&
            !(access & (ACCESS_TRANSIENT | since_java_5(file, ACCESS_ENUM))));
}

bool modifiers_fit_method(const ClassFile *file, uint16_t access, bool is_constructor) {
    uint16_t forbidden = 0;
    if (is_constructor)
        forbidden = ACCESS_STATIC | ACCESS_FINAL | ACCESS_SYNCHRONIZED | ACCESS_NATIVE | ACCESS_ABSTRACT |
                    since_java_5(file, ACCESS_BRIDGE);
    if (access & ACCESS_ABSTRACT) {
        uint16_t strict = file->major_version < VERSION_JAVA_17 ? ACCESS_STRICT : 0;
        forbidden |= ACCESS_PRIVATE | ACCESS_STATIC | ACCESS_FINAL | ACCESS_NATIVE |
                     since_java_5(file, ACCESS_SYNCHRONIZED | strict);
    }
    if (file->access & ACCESS_INTERFACE) {
        if (is_constructor || !(access & (ACCESS_PUBLIC | ACCESS_PRIVATE)))
            return false;
        if (file->major_version < VERSION_JAVA_8 && !(access & ACCESS_ABSTRACT))
            return false;
        forbidden |= ACCESS_FINAL | ACCESS_NATIVE | since_java_5(file, ACCESS_SYNCHRONIZED);
    }
    return has_one_visibility(access) && !(access & forbidden);
}
