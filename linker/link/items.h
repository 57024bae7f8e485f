/*
 * The things that a module can hold, with what the linker has learned about each. Items are made on first
 * use and numbered in that order, which depends only on the input. Translated code names them by handle.
 */
#pragma once

#include "linker/link/context.h"
#include "vm/model/descriptor.h"

typedef enum { ITEM_CLASS, ITEM_METHOD, ITEM_FIELD, ITEM_STRING, ITEM_TABLE, ITEM_INSTANCE } ItemKind;

typedef struct Item {
    ItemKind kind;
    uint32_t number;
    bool kept;

    enum { BASE_UNASKED, BASE_HAS_IT, BASE_LACKS_IT } in_base; /* For places.h. */
    /* What first needed it: another item, or with none a reason such as "the main class". */
    const struct Item *cause;
    const char *reason;
} Item;

typedef struct ClassItem ClassItem;

typedef struct {
    Item item;
    Text text;
} StringItem;

/* An array in flash. */
typedef struct {
    Item item;
    ClassItem *class;
    uint32_t length;
    uint8_t *bytes; /* The elements of a primitive array, as they lie on the chip. */
    Item **objects; /* The elements of any other. */
} TableItem;

/* An object in flash. Both arrays are by word, and start at its header. */
typedef struct {
    Item item;
    ClassItem *class;
    uint32_t *words;
    Item **references;
} InstanceItem;

/* What linker/link/infer has found out about a field. */
typedef struct {
    bool is_open;       /* Reflection or C code may use it. */
    bool may_be_blank;  /* It may be read before it is written. */
    bool is_reassigned; /* It may be written once its object is in use, or outside its class's initializer. */
    uint32_t ordinal;   /* Among an instance's fields. */
    uint32_t alias;     /* Once compiled code has used it. */
    struct Cell *cell;
} FieldFacts;

/* Kept, for a static field, means that it has storage. */
typedef struct FieldItem {
    Item item;
    ClassItem *owner;
    const Field *field;
    /* A static's value before any code runs: an object if `object` is set, and otherwise these bits. */
    bool has_value;
    uint64_t bits;
    Item *object;
    bool is_precomputed; /* The value comes from its class's initializer, which no longer stores it. */
    Item *assigned;      /* Or the object in flash that the initializer stores, where it used to make one. */
    bool written;        /* Some kept instruction stores to it. */
    bool changed;        /* For an instance field: some does so after the object is constructed. */
    bool described;      /* It can be found by name at run time. */
    bool is_named;       /* Some code names it, even if only to be given its constant value. */
    bool escapes;        /* It is a table that some code may write. */
    uint32_t slot;       /* Its index in Module.statics or Module.constants. */
    const struct FieldItem
        *anchor; /* In Module.statics: the one through whose address compiled code reaches it. */
    FieldFacts facts;
} FieldItem;

/* The instruction at the offset uses the instance field. */
typedef struct {
    uint32_t offset;
    FieldItem *field;
} FieldNote;

/* How much of a method can be had by name. Each includes those before it. */
typedef enum {
    EXPOSURE_NONE,
    EXPOSURE_DESCRIBED, /* It has its name and descriptor. */
    EXPOSURE_LISTED,    /* Reflection shows it. */
    EXPOSURE_CALLABLE,  /* Reflection has all that it needs to call it. */
} Exposure;

typedef enum {
    FATE_ORDINARY,
    FATE_EMPTY,    /* A class initializer that has nothing left to do. */
    FATE_LEFT_OUT, /* The firmware has its class, and leaves the method to a later module. */
} Fate;

/* Kept means that it has a Method; `runs` that it has its code too. */
typedef struct MethodItem {
    Item item;
    ClassItem *owner;
    Method *method;
    bool runs;
    bool has_unseen_callers; /* The VM or reflection may call it. */
    bool is_too_long;        /* An initializer that evaluation.h has given up on. */
    bool is_evaluated;       /* evaluation.h has run it, so an early class's initializer may. */
    Exposure exposure;
    Fate fate;
    uint16_t vtable_index;           /* Once vtables.h has planned the module's. */
    const struct ImportItem *import; /* If it is the stub of one. */
    uint8_t *bytecode; /* For an initializer: a copy of its class file's, from which tables.h takes parts. */
    List resolved;     /* The MethodItems that its calls resolve to, before any is inlined. */
    List called_directly; /* Those of them, and of their overrides, that it calls without a selection. */
    List calls;           /* The Call of each virtual and interface call in its code. */
    List fields;          /* The FieldItem of each instance field that its code uses. */
    List fields_set;      /* The instance fields that its code writes as an object is constructed, */
    List fields_changed;  /* and otherwise. */
    List unresolved;      /* A Failure for each reference in its code that cannot be linked. */
    const char *thunk;    /* For a native method with a C function, the thunk's symbol. */
    /* For --aot: its FieldNotes, in order, and what linker/link/infer keeps of it. */
    List field_notes;
    const struct Listing *listing;
    struct Unit *unit;
} MethodItem;

/* What a round of reach.h found out about a class. */
typedef struct {
    bool instantiated;
    bool is_made_unseen; /* The VM, a native or reflection may make an instance. */
    bool initialized;    /* Something may start its initialization. */
    bool exposed;        /* The program gets at it by name or by a class literal, so reflection may too. */
    bool mentioned;      /* The application does, or gets at it as the type of a member of its own. */
    bool is_proxy;       /* java.lang.reflect.Proxy can find it. */
    bool thrown_by_user; /* It is in the throws clause of an application's native method. */
    bool is_element;     /* The image has arrays of it or of a subtype, with any number of dimensions. */
    bool is_operand;     /* It is needed for itself, and not just as a superclass or a method's owner. */
    bool is_bare;        /* See bare_classes.h. */
    const Item *instantiated_by;
    List instances; /* The instantiated ClassItems that are subtypes of it. */
    List calls;     /* The Calls in kept code that have it as their receiver's type. */
} ClassUse;

/* What linker/link/infer keeps of a class. */
typedef struct {
    struct Origin *origin;
    uint32_t check_number; /* From 1, if the checks of its initialization are followed. */
    bool is_hashed, subtypes_are_hashed;
} ClassFacts;

struct ClassItem {
    Item item;
    const Class *class;
    MethodItem *methods;
    FieldItem *fields;
    List supertypes;  /* All of them, as ClassItems, itself first. */
    bool is_left_out; /* A library class that the firmware has no room for. */
    bool doubted;     /* An interface that verified code may use for an object that does not implement it. */
    bool publishes_nothing; /* See publication.h. */
    bool is_early;          /* See early_classes.h. */
    ClassUse use;
    ClassFacts facts;
    uint32_t flash_bytes; /* What the module holds on its account. */
    uint32_t ram_bytes;
};

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared.
#define CLASS_EACH_METHOD(each, item) \
    for (MethodItem *each = (item)->methods; each != (item)->methods + (item)->class->method_count; each++)
#define CLASS_EACH_FIELD(each, item) \
    for (FieldItem *each = (item)->fields; each != (item)->fields + (item)->class->field_count; each++)
#define EACH_PARAMETER(each, descriptor) \
    for (Text each = {(descriptor).bytes + 1, 0}; \
         each.bytes[each.length] != ')' && \
         (each = descriptor_type_at(each.bytes + each.length)).length != 0;)
// NOLINTEND(bugprone-macro-parentheses)

ClassItem *class_item(Link *link, const Class *class);
MethodItem *method_item(Link *link, const Method *method);
FieldItem *field_item(Link *link, const Class *owner, const Field *field);
StringItem *string_item(Link *link, Text text);
TableItem *table_item(Link *link, ClassItem *array_class, uint32_t length);
InstanceItem *instance_item(Link *link, ClassItem *class);

/* The class of the object that a class, string, table or instance is. */
const Class *item_type(const Item *object);

/* A number or a string from a constant pool. False for any other constant. */
bool item_read_constant(Link *link, const ClassFile *file, uint16_t index, uint64_t *bits, Item **string);

/* The item for a Class, a Method or an item's own address, as a Binding holds them. */
Item *item_of_pointer(Link *link, const void *pointer);
const void *item_pointer(const Item *item);

/* A handle is even and never zero, as a catch type must be. */
uint32_t item_handle(const Item *item);
Item *item_of_handle(Link *link, uint32_t handle);

/* As a Java programmer would write it. */
char *item_name(const Item *item);

/* The name, and the parameters in brackets, each as `name_of` gives its descriptor. */
char *item_signature(const Method *method, const char *separator, char *(*name_of)(Text type));

/* Whether the class is a named class or interface, from a class path. */
bool class_item_has_file(const ClassItem *class);
bool class_item_is_library(const ClassItem *class);

/* Whether the command may put another class in its place, so that firmware must reach it through imports. */
bool class_item_is_placeholder(const ClassItem *class);

/* Whether initializing the class runs any code, its own or a supertype's. */
bool class_item_needs_initialization(Link *link, const ClassItem *class);

/* Whether some of that may still have to run once the main class is being initialized. */
bool class_item_needs_check(Link *link, const ClassItem *class);

/* Its initializer, or NULL if it has none with anything to do. */
MethodItem *class_item_initializer(Link *link, const ClassItem *class);

/* The class itself, or for an array what its elements finally are. */
const ClassItem *class_item_element(Link *link, const ClassItem *class);

/* A class itself, or the owner of a member; otherwise NULL. */
ClassItem *item_class(const Item *item);

static inline bool method_item_may_be_selected(const MethodItem *item) {
    return !(item->method->access & (ACCESS_STATIC | ACCESS_PRIVATE)) &&
           method_name(item->method).bytes[0] != '<';
}

static inline bool access_is_api(uint16_t access) {
    return access & (ACCESS_PUBLIC | ACCESS_PROTECTED);
}

static inline void method_item_expose(MethodItem *method, Exposure exposure) {
    method->exposure = exposure > method->exposure ? exposure : method->exposure;
}

/* The number, or the half of one, that a field of the descriptor's letter has at the offset. */
static inline int32_t instance_item_bits(const InstanceItem *instance, uint32_t offset, uint8_t letter) {
    return descriptor_narrow(letter,
                             (int32_t)(instance->words[offset / WORD_SIZE] >> offset % WORD_SIZE * 8));
}

static inline bool field_item_in_flash(const FieldItem *field) {
    return field->has_value && !field->written &&
           (field->is_precomputed || field->field->access & ACCESS_FINAL);
}
