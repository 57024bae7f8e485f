/*
 * barebean.internal.reflect.Raw: members by their number (vm/model/details.h). The class library has made
 * every check of access and of types before it calls these.
 */
#include "natives.h"
#include "vm/model/descriptor.h"
#include "vm/model/module.h"
#include "vm/model/selection.h"
#include "vm/runtime/classes/classes.h"
#include "vm/runtime/classes/dispatch.h"
#include "vm/runtime/interpret/forward.h"
#include "vm/runtime/memory/heap.h"
#include "vm/runtime/strings/strings.h"
#include "vm/runtime/thread/pending.h"

#define RAW(name) native_barebean_internal_reflect_Raw_##name

enum { DECLARED_METHOD_BITS = 0x1DFF };

/* A class in flash counts all the methods that a later module adds, and shows those that are its own. */
static int32_t method_count(const Class *class) {
    const Extension *extension = module_newest->extension;
    bool may_have_more = extension != NULL && !(class->flags & CLASS_LOADED);
    return class->method_count + (may_have_more ? (int32_t)extension->added_count : 0);
}

static const Method *method_of(const Class *class, int32_t member) {
    return module_method_at(class, (uint32_t)member);
}

static const Field *field_of(const Class *class, int32_t member) {
    return member < method_count(class) ? NULL : &class->fields[member - method_count(class)];
}

int32_t RAW(methodCount)(const Class *class) {
    return classes_link(class) ? method_count(class) : 0;
}

int32_t RAW(fieldCount)(const Class *class) {
    return class->field_count;
}

int32_t RAW(access)(const Class *class, int32_t member) {
    const Field *field = field_of(class, member);
    if (field != NULL)
        return field->name == 0 ? -1 : field->access & ~FIELD_IN_FLASH;
    const Method *method = method_of(class, member);
    bool is_listed = method_role(method) == METHOD_ORDINARY || method_role(method) == METHOD_UNCALLABLE;
    return method->owner == class && is_listed ? method->access & DECLARED_METHOD_BITS : -1;
}

String *RAW(name)(const Class *class, int32_t member) {
    const Field *field = field_of(class, member);
    return string_from_text(
        class_symbol(class, field != NULL ? field->name : method_of(class, member)->name));
}

static Text descriptor_of(const Class *class, int32_t member) {
    const Field *field = field_of(class, member);
    return class_symbol(class, field != NULL ? field->descriptor : method_of(class, member)->descriptor);
}

String *RAW(descriptor)(const Class *class, int32_t member) {
    return string_from_text(descriptor_of(class, member));
}

bool RAW(isPublic)(const Class *class) {
    return class->flags & CLASS_PUBLIC;
}

bool RAW(isHidden)(const Class *class) {
    return class->flags & CLASS_HIDDEN;
}

bool RAW(isLibrary)(const Class *class) {
    return loader_of(class) == &loader_bootstrap;
}

bool RAW(inSamePackage)(const Class *one, const Class *other) {
    return loader_same_package(one, other);
}

bool RAW(haveSameSignature)(const Class *class, int32_t method, const Class *other, int32_t other_method) {
    return method_same_signature(method_of(class, method), method_of(other, other_method));
}

const Class *RAW(type)(const Class *context, String *descriptor) {
    Text text;
    return string_to_text(descriptor, &text) ? classes_load_type(loader_of(context), text) : NULL;
}

static Text stored_detail(const Class *class, int32_t member, int32_t kind) {
    const void *subject = member == MEMBER_CLASS_ITSELF  ? (const void *)class
                          : member < method_count(class) ? (const void *)method_of(class, member)
                                                         : (const void *)field_of(class, member);
    for (const Module *module = module_newest; module != NULL && !(class->flags & CLASS_LOADED);
         module = module->base)
        for (const ModuleDetail *detail = module->details; detail->subject != NULL; detail++)
            if (detail->subject == subject && detail->body->kind == kind)
                return (Text){detail->body->bytes, detail->body->length};
    return TEXT("");
}

Array *RAW(detail)(const Class *class, int32_t member, int32_t kind) {
    Text stored = stored_detail(class, member, kind);
    bool is_made = class->flags & CLASS_LOADED;
    int32_t length = is_made ? vm_parts.loading->describe(class, member, kind, NULL) : (int32_t)stored.length;
    Array *bytes = length > 0 ? heap_new_array(known_classes[KNOWN_BYTE_ARRAY], length) : NULL;
    if (bytes != NULL && !is_made)
        memcpy(array_data(bytes), stored.bytes, stored.length);
    else if (bytes != NULL && length > 1)
        vm_parts.loading->describe(class, member, kind, array_data(bytes));
    return bytes;
}

const Class *RAW(proxyClass)(const Class *host, Array *interfaces) {
    return classes_proxy(host, array_data(interfaces), (uint32_t)interfaces->length);
}

int32_t RAW(omitted)(const Class *class, String *what) {
    Text text;
    bool may_be = class->kind == 'L' && !(class->flags & CLASS_LOADED);
    return may_be && string_to_text(what, &text) ? classes_find_omitted(omitted_key(class_name(class), text))
                                                 : 0;
}

/* The handler is Proxy's only field. */
Object *RAW(handler)(Object *proxy) {
    return *(Object **)(proxy + 1);
}

void RAW(setHandler)(Object *proxy, Object *handler) {
    object_store(proxy + 1, handler);
}

String *RAW(text)(Array *detail, int32_t start, int32_t length) {
    return string_from_text((Text){(const uint8_t *)array_data(detail) + start, (uint32_t)length});
}

void RAW(initialize)(const Class *class) {
    interpreter_initialize(class);
}

Object *RAW(allocate)(const Class *class) {
    return interpreter_initialize(class) ? heap_new(class) : NULL;
}

/* A sealed image's vtables lack most slots, so this follows the overriding down from the declaration. */
static const Method *select_override(const Class *receiver, const Method *method) {
    for (const Class *above = method->owner; above != receiver;) {
        const Class *class = receiver;
        while (class->super != above)
            class = class->super;
        const Method *like = selection_in_classes(class, method);
        if (like != NULL && (method->access & (ACCESS_PUBLIC | ACCESS_PROTECTED) ||
                             loader_same_package(like->owner, method->owner)))
            method = like;
        above = class;
    }
    return method;
}

/* What a call on the receiver runs, or NULL with an action pending. */
static const Method *select_target(const Method *method, const Object *receiver) {
    if (receiver == NULL || method->access & ACCESS_PRIVATE || method_name(method).bytes[0] == '<')
        return method;
    return class_is_interface(method->owner) ? dispatch_select(object_class(receiver), method)
                                             : select_override(object_class(receiver), method);
}

static bool was_left_out(const Method *method) {
    return !(method->owner->flags & CLASS_LOADED) && method->code == NULL &&
           !(method->access & (ACCESS_ABSTRACT | ACCESS_NATIVE));
}

/* A selection that fails is the call's own business, since its error has to be wrapped. */
void RAW(checkCallable)(const Class *class, int32_t member, Object *receiver) {
    const Method *method = method_of(class, member);
    bool is_uncallable = method_role(method) == METHOD_UNCALLABLE;
    if (!is_uncallable && (method = select_target(method, receiver)) == NULL)
        pending_clear();
    else if (is_uncallable || was_left_out(method))
        pending_throw(KNOWN_INTERNAL, OMITTED_CODE_MESSAGE, method, method->owner, method_name(method));
}

/* A box has one field. */
static Slot *unbox(Slot *to, uint8_t letter, const Object *box) {
    const void *value = box + 1;
    if (descriptor_size(letter) >= WORD_SIZE)
        memcpy(to, value, descriptor_size(letter));
    else if (descriptor_size(letter) == 1)
        to->integer = (int32_t) * (const int8_t *)value;
    else
        to->integer = letter == 'S' ? *(const int16_t *)value : *(const uint16_t *)value;
    return to + descriptor_slots(letter);
}

static void call(const Class *class, int32_t member, Object *receiver, const Array *arguments) {
    const Method *method = method_of(class, member);
    Text descriptor = method_descriptor(method);
    method = select_target(method, receiver);
    uint32_t slot_count = descriptor_argument_slots(descriptor) + (receiver != NULL);
    Slot *slots = method != NULL ? interpreter_forward(method, slot_count) : NULL;
    if (slots == NULL)
        return;
    if (receiver != NULL)
        slots++->reference = receiver;
    Object *const *argument = array_data(arguments);
    for (const uint8_t *at = descriptor.bytes + 1; *at != ')'; at += descriptor_type_at(at).length) {
        if (descriptor_is_reference(*at))
            slots++->reference = *argument++;
        else
            slots = unbox(slots, *at, *argument++);
    }
}

Object *RAW(callForReference)(const Class *class, int32_t member, Object *receiver, Array *arguments) {
    call(class, member, receiver, arguments);
    return NULL;
}

int32_t RAW(callForWord)(const Class *class, int32_t member, Object *receiver, Array *arguments) {
    call(class, member, receiver, arguments);
    return 0;
}

int64_t RAW(callForLong)(const Class *class, int32_t member, Object *receiver, Array *arguments) {
    call(class, member, receiver, arguments);
    return 0;
}

/* NULL with an action pending. */
static void *address_of(const Class *class, int32_t member, Object *target) {
    const Field *field = field_of(class, member);
    if (!(field->access & ACCESS_STATIC))
        return (uint8_t *)target + field->offset;
    return interpreter_initialize(class) ? classes_static_address(class, field) : NULL;
}

Object *RAW(getReference)(const Class *class, int32_t member, Object *target) {
    Object **address = address_of(class, member, target);
    return address != NULL ? *address : NULL;
}

void RAW(setReference)(const Class *class, int32_t member, Object *target, Object *value) {
    void *address = address_of(class, member, target);
    if (address != NULL)
        object_store(address, value);
}

/* A static takes whole slots. */
static uint32_t size_of(const Class *class, int32_t member) {
    uint8_t letter = descriptor_of(class, member).bytes[0];
    return field_of(class, member)->access & ACCESS_STATIC ? descriptor_slots(letter) * WORD_SIZE
                                                           : descriptor_size(letter);
}

int64_t RAW(getBits)(const Class *class, int32_t member, Object *target) {
    int64_t bits = 0;
    const void *address = address_of(class, member, target);
    if (address != NULL)
        memcpy(&bits, address, size_of(class, member));
    return bits;
}

void RAW(setBits)(const Class *class, int32_t member, Object *target, int64_t bits) {
    void *address = address_of(class, member, target);
    if (address != NULL)
        memcpy(address, &bits, size_of(class, member));
}
