/*
 * The classes and methods that the VM's C code names. In a sealed image an entry is NULL if nothing that
 * was kept can need it.
 */
#pragma once

#include "vm/model/class.h"

/* Each is named as Class.getName would name it, with slashes. */
#define KNOWN_CLASSES(X) \
    X(OBJECT, "java/lang/Object") \
    X(CLASS, "java/lang/Class") \
    X(STRING, "java/lang/String") \
    X(THREAD, "java/lang/Thread") \
    X(THROWABLE, "java/lang/Throwable") \
    X(CLONEABLE, "java/lang/Cloneable") \
    X(SERIALIZABLE, "java/io/Serializable") \
    X(MONITOR, "barebean/vm/Monitor") \
    X(IMPORTS, "barebean/vm/Imports") \
    X(BYTE_ARRAY, "[B") \
    X(CHAR_ARRAY, "[C") \
    X(INT_ARRAY, "[I") \
    X(OBJECT_ARRAY, "[Ljava/lang/Object;") \
    X(STRING_ARRAY, "[Ljava/lang/String;") \
    X(OUT_OF_MEMORY, "java/lang/OutOfMemoryError") \
    X(STACK_OVERFLOW, "java/lang/StackOverflowError") \
    X(NULL_POINTER, "java/lang/NullPointerException") \
    X(ARITHMETIC, "java/lang/ArithmeticException") \
    X(ARRAY_INDEX, "java/lang/ArrayIndexOutOfBoundsException") \
    X(STRING_INDEX, "java/lang/StringIndexOutOfBoundsException") \
    X(ARRAY_STORE, "java/lang/ArrayStoreException") \
    X(CLASS_CAST, "java/lang/ClassCastException") \
    X(NEGATIVE_ARRAY_SIZE, "java/lang/NegativeArraySizeException") \
    X(ILLEGAL_MONITOR_STATE, "java/lang/IllegalMonitorStateException") \
    X(ILLEGAL_ARGUMENT, "java/lang/IllegalArgumentException") \
    X(SECURITY, "java/lang/SecurityException") \
    X(ABSTRACT_METHOD, "java/lang/AbstractMethodError") \
    X(BOOTSTRAP_METHOD, "java/lang/BootstrapMethodError") \
    X(CLASS_CIRCULARITY, "java/lang/ClassCircularityError") \
    X(CLASS_FORMAT, "java/lang/ClassFormatError") \
    X(CLASS_VERSION, "java/lang/UnsupportedClassVersionError") \
    X(ILLEGAL_ACCESS, "java/lang/IllegalAccessError") \
    X(INCOMPATIBLE_CHANGE, "java/lang/IncompatibleClassChangeError") \
    X(INSTANTIATION, "java/lang/InstantiationError") \
    X(INTERNAL, "java/lang/InternalError") \
    X(LINKAGE, "java/lang/LinkageError") \
    X(NO_CLASS_DEFINITION, "java/lang/NoClassDefFoundError") \
    X(NO_SUCH_FIELD, "java/lang/NoSuchFieldError") \
    X(NO_SUCH_METHOD, "java/lang/NoSuchMethodError") \
    X(UNSATISFIED_LINK, "java/lang/UnsatisfiedLinkError") \
    X(VERIFY, "java/lang/VerifyError")

/* Static methods that the VM pushes frames for. */
#define KNOWN_METHODS(X) \
    X(RUN_MAIN, "java/lang/Thread", "runMain", "(Ljava/lang/Thread;)V") \
    X(RUN_THREAD, "java/lang/Thread", "runThread", "(Ljava/lang/Thread;)V") \
    X(LOAD_CLASS, "barebean/vm/Loading", "load", "(Ljava/lang/ClassLoader;Ljava/lang/String;)V") \
    X(INITIALIZE, "barebean/vm/Initializer", "initialize", "(Ljava/lang/Class;)V")

#define KNOWN_CLASS_ID(id, name) KNOWN_##id,
#define KNOWN_METHOD_ID(id, owner, name, descriptor) KNOWN_##id,

typedef enum { KNOWN_CLASSES(KNOWN_CLASS_ID) KNOWN_CLASS_COUNT } KnownClass;

typedef enum { KNOWN_METHODS(KNOWN_METHOD_ID) KNOWN_METHOD_COUNT } KnownMethod;

/* Firmware has these with its module, in flash. The linker fills in its own as it loads the library. */
extern const Class *known_classes[KNOWN_CLASS_COUNT];
extern const Method *known_methods[KNOWN_METHOD_COUNT];
