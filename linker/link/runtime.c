#include "linker/link/runtime.h"

#include "linker/link/natives.h"
#include "linker/link/reach.h"
#include "linker/link/unresolved.h"

void runtime_reach_roots(Link *link) {
    static const KnownClass always[] = {KNOWN_CLASS,        KNOWN_STRING,        KNOWN_THREAD,
                                        KNOWN_BYTE_ARRAY,   KNOWN_CHAR_ARRAY,    KNOWN_INT_ARRAY,
                                        KNOWN_OBJECT_ARRAY, KNOWN_OUT_OF_MEMORY, KNOWN_STACK_OVERFLOW,
                                        KNOWN_NULL_POINTER, KNOWN_ARRAY_INDEX,   KNOWN_INTERNAL};
    reach_because(link, "needed by the VM");
    for (size_t i = 0; i < sizeof always / sizeof *always; i++) {
        reach_known(link, always[i], NULL);
    }

    /* Open firmware can throw errors, and so run handlers, that a sealed image never would. */
    for (KnownClass known = 0; !link->request.is_closed && known < KNOWN_CLASS_COUNT; known++) {
        reach_known(link, known, NULL);
    }
    reach_because(link, "the VM's entry point");
    reach_method(link, method_item(link, known_methods[KNOWN_RUN_MAIN]), NULL);
}

void runtime_reach_opcode(Link *link, Opcode opcode, const Item *cause) {
    _Static_assert(KNOWN_OBJECT == 0, "it stands for nothing made");
    static const KnownClass made[OPCODE_COUNT] = {[OP_DIV] = KNOWN_ARITHMETIC,
                                                  [OP_REM] = KNOWN_ARITHMETIC,
                                                  [OP_LONG_DIV] = KNOWN_ARITHMETIC,
                                                  [OP_LONG_REM] = KNOWN_ARITHMETIC,
                                                  [OP_STORE_REFERENCE] = KNOWN_ARRAY_STORE,
                                                  [OP_NEW_ARRAY] = KNOWN_NEGATIVE_ARRAY_SIZE,
                                                  [OP_NEW_MULTI_ARRAY] = KNOWN_NEGATIVE_ARRAY_SIZE,
                                                  [OP_CHECK_CAST] = KNOWN_CLASS_CAST,
                                                  [OP_MONITOR_ENTER] = KNOWN_MONITOR,
                                                  [OP_MONITOR_EXIT] = KNOWN_ILLEGAL_MONITOR_STATE,
                                                  [OP_INITIALIZE] = KNOWN_NO_CLASS_DEFINITION,
                                                  [OP_INVOKE_INTERFACE] = KNOWN_INCOMPATIBLE_CHANGE,
                                                  [OP_STRING_CHAR] = KNOWN_STRING_INDEX};
    if (made[opcode] != KNOWN_OBJECT) {
        reach_known(link, made[opcode], cause);
    }
    if (opcode == OP_INITIALIZE) {
        reach_method(link, method_item(link, known_methods[KNOWN_INITIALIZE]), cause);
    }
}

void runtime_reach_selection_errors(Link *link, const Item *cause) {
    reach_known(link, KNOWN_ABSTRACT_METHOD, cause);
    reach_known(link, KNOWN_ILLEGAL_ACCESS, cause);
    reach_known(link, KNOWN_INCOMPATIBLE_CHANGE, cause);
}

/* A native may make an instance without running a constructor, as pending_throw does. */
static void reach_made(Link *link, const Class *class, const Item *cause) {
    if (class == NULL) {
        front_clear();
    } else if (class_is_array(class) || (class->kind == 'L' && !(class->access & ACCESS_ABSTRACT))) {
        reach_instance(link, class_item(link, class), cause);
    }
}

static void reach_unsatisfied(Link *link, MethodItem *item, const Native *native) {
    Buffer message = {0};
    buffer_printf(&message, "no file of --native defines ");
    natives_write_prototype(&message, native);
    unresolved_note(item, (Failure){KNOWN_UNSATISFIED_LINK, buffer_text(&message)});
    method_item_expose(item, EXPOSURE_DESCRIBED);
    reach_known(link, KNOWN_UNSATISFIED_LINK, &item->item);
}

static void reach_native(Link *link, MethodItem *item) {
    const ClassFile *file = &class_loaded(item->owner->class)->file;
    Loader *loader = loader_of(item->owner->class);
    Member member = loader_method_member(item->method);
    Native native = natives_describe(file, &member);
    item->unresolved.count = 0;
    if (!class_item_is_library(item->owner)) {
        if (!strings_contain(&link->request.user_functions, string_format("native_%s", native.name))) {
            reach_unsatisfied(link, item, &native);
            return;
        }
        /* What the functions of vm/runtime/natives/barebean.h may throw. */
        reach_known(link, KNOWN_NEGATIVE_ARRAY_SIZE, &item->item);
        reach_known(link, KNOWN_NO_CLASS_DEFINITION, &item->item);
    }
    item->thunk = string_format("thunk_%s", native.name);
    if (strcmp(native.name, "java_lang_Thread_launch") == 0) {
        reach_method(link, method_item(link, known_methods[KNOWN_RUN_THREAD]), &item->item);
    }
    if (strcmp(native.name, "barebean_vm_Loading_define") == 0) {
        reach_method(link, method_item(link, known_methods[KNOWN_LOAD_CLASS]), &item->item);
    }
    Text result = descriptor_result(native.descriptor);
    if (descriptor_is_reference(result.bytes[0])) {
        reach_made(link, loader_load_type(loader, result), &item->item);
    }
    Text thrown = classfile_attribute(file, member.attributes, TEXT("Exceptions"));
    for (uint32_t at = 2; at < thrown.length; at += 2) {
        const Class *class =
            loader_load(loader, classfile_indirect_utf8(file, classfile_u2(thrown.bytes + at)));
        reach_made(link, class, &item->item);
        if (class != NULL && !class_item_is_library(item->owner)) {
            class_item(link, class)->use.thrown_by_user =
                class_item(link, class)->use.instantiated &&
                class_is_subtype(class, known_classes[KNOWN_THROWABLE]);
        }
    }
}

void runtime_reach_bodiless(Link *link, MethodItem *method) {
    if (method->method->access & ACCESS_NATIVE) {
        reach_native(link, method);
    } else {
        method_item_expose(method, EXPOSURE_DESCRIBED);
        reach_known(link, KNOWN_ABSTRACT_METHOD, &method->item);
    }
}
