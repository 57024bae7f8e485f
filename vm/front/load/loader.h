/*
 * Finding, loading and defining classes.
 * A function that returns NULL or false has left an action pending (vm/front/services.h), unless it says not.
 */
#pragma once

#include "vm/front/classfile/classfile.h"
#include "vm/model/loaded.h"

typedef struct ClassSource ClassSource;

/* Where classes come from, and who hears of them: the archive on the chip, and the class path in the linker.
 */
struct ClassSource {
    /*
     * Finds the file of a class that a built-in loader defines. If there is none, `bytes->bytes` is NULL and
     * the result is still true. For any other loader it leaves a call of loadClass pending.
     */
    bool (*find)(const ClassSource *self, const Loader *loader, Text name, Text *bytes);
    /* Whether the loader's classes skip verification. */
    bool (*is_trusted)(const ClassSource *self, const Loader *loader);
    /* A slot that holds the interned string of a String constant for as long as the class lives. */
    Slot *(*literal)(const ClassSource *self, const Class *class, uint16_t constant);
    /* Called once for each class that has been defined. */
    void (*note_defined)(const ClassSource *self, const Class *class);
    /* A class that overrides the method is being defined. */
    void (*note_override)(const ClassSource *self, const Method *method);
    /* The verifier has taken a class, or NULL for one that is missing, for an interface. May be NULL. */
    void (*note_assumed_subtype)(const ClassSource *self, const Class *class, const Class *interface);
};

/* Starts the two built-in loaders afresh, on a source that must last. It stays in `loader_source`. */
void loader_start(const ClassSource *source);
extern const ClassSource *loader_source;

/* The class with an internal name or an array descriptor, loading it if need be. */
const Class *loader_load(Loader *loader, Text name);

/* The same without loading: NULL, with nothing pending, if the loader does not know the class yet. */
const Class *loader_find(Loader *loader, Text name);

/* Those two again, for a name that is not an array's. */
const Class *loader_load_named(Loader *loader, Text name);
const Class *loader_find_named(Loader *loader, Text name);

/* Whether this names a class of Java SE that the library lacks, which no loader can define. Never fails. */
bool loader_is_absent(Text name);

/* Whether the last class that was sought, for itself or as a supertype, is one that only a full JDK has. */
bool loader_missed_platform_class(void);

/* The class of a field descriptor, or of "V". */
const Class *loader_load_type(Loader *loader, Text descriptor);

const Class *loader_array_of(const Class *element);
const Class *loader_primitive(char letter);

/* As those two, but NULL with nothing pending for a class that has not been made. */
const Class *loader_find_array(const Class *element);
const Class *loader_find_primitive(char letter);

/* Defines a class from bytes, which are copied. `name.bytes` may be NULL to accept any name. */
const Class *loader_define(Loader *loader, Text name, Text bytes);

/* The entry in its class file of a loaded class's method. */
Member loader_method_member(const Method *method);

/* Defines a class beside `host`, with its access rights. The bytes are copied. It is verified as usual. */
const Class *loader_define_synthetic(const Class *host, Text bytes);
