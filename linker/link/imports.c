#include "linker/link/imports.h"

#include "linker/image/elf.h"
#include "linker/link/failure.h"
#include "linker/link/places.h"
#include "linker/link/reach.h"
#include "linker/link/symbols.h"
#include "linker/support/report.h"
#include "vm/front/lower/emit.h"
#include "vm/front/translate/translate.h"
#include <stdlib.h>

enum { STUB_FILE_SIZE = 8192 };

#define OBJECT "Ljava/lang/Object;"

char *imports_name(const ImportItem *import) {
    return string_format(BASE_IMPORT_PREFIX "%d %s", import->bytecode, place_name(import->subject));
}

/* The descriptor of a static method with the instruction's effect on the operand stack. */
static const char *stub_descriptor(uint8_t bytecode, const char *own) {
    switch (bytecode) {
    case BYTECODE_INVOKESTATIC:
        return own;
    case BYTECODE_GETSTATIC:
        return string_format("()%s", own);
    case BYTECODE_PUTSTATIC:
        return string_format("(%s)V", own);
    case BYTECODE_LDC_W:
    case BYTECODE_NEW:
        return "()" OBJECT;
    case BYTECODE_ANEWARRAY:
        return "(I)" OBJECT;
    case BYTECODE_CHECKCAST:
        return "(" OBJECT ")" OBJECT;
    case BYTECODE_INSTANCEOF:
        return "(" OBJECT ")Z";
    default:
        return string_format("(" OBJECT "%s", own + 1);
    }
}

static void write_stub(Link *link, ClassWriter *writer, const ImportItem *import) {
    const Item *subject = import->subject;
    const Class *class = item_class(subject)->class;
    const Method *method = subject->kind == ITEM_METHOD ? ((const MethodItem *)subject)->method : NULL;
    const Field *field = subject->kind == ITEM_FIELD ? ((const FieldItem *)subject)->field : NULL;
    Text type = class_symbol(class, method != NULL  ? method->descriptor
                                    : field != NULL ? field->descriptor
                                                    : 0);
    Text descriptor = text_of_string(stub_descriptor(import->bytecode, string_of_text(type)));
    uint32_t slots = descriptor_argument_slots(descriptor);
    writer_begin_method(writer, ACCESS_STATIC, TEXT("run"), writer_text(writer, descriptor), slots + 2,
                        slots);
    uint32_t slot = 0;
    EACH_PARAMETER(parameter, descriptor) {
        emit_load(writer, parameter, slot);
        slot += descriptor_slots(parameter.bytes[0]);
    }
    class = import->bytecode == BYTECODE_ANEWARRAY ? class->element : class;
    uint16_t constant = writer_class(writer, text_of_string(place_name(&class_item(link, class)->item)));
    if (subject->kind != ITEM_CLASS) {
        ConstantTag tag = field != NULL               ? CONSTANT_FIELD
                          : class_is_interface(class) ? CONSTANT_INTERFACE_METHOD
                                                      : CONSTANT_METHOD;
        constant = writer_reference(writer, tag, constant,
                                    class_symbol(class, field != NULL ? field->name : method->name),
                                    writer_text(writer, type));
    }
    writer_put_with(writer, import->bytecode, constant);
    if (import->bytecode == BYTECODE_INVOKEINTERFACE) {
        writer_put(writer, slots);
        writer_put(writer, 0);
    }
    emit_return(writer, descriptor_result(descriptor));
    writer_end_method(writer);
}

/* Every reference is an Object to a stub, so it would not verify. */
static MethodItem *define_stub(Link *link, ImportItem *import) {
    ClassWriter writer;
    writer_begin(&writer, memory_allocate(STUB_FILE_SIZE), STUB_FILE_SIZE,
                 text_of_string(string_format("barebean/vm/Imports$%zu", link->imports.count)));
    writer_next_table(&writer);
    writer_next_table(&writer);
    write_stub(link, &writer, import);
    const Class *class = loader_define_synthetic(known_classes[KNOWN_IMPORTS], writer_finish(&writer));
    if (class == NULL) {
        report_fatal("cannot import %s: %s", item_name(import->subject), failure_describe(failure_take()));
    }
    class_loaded(class)->trusted = true;
    MethodItem *stub = method_item(link, class->methods);
    stub->import = import;
    return stub;
}

static ImportItem *add_import(Link *link, ImportItem import) {
    list_add(&link->imports, memcpy(memory_allocate(sizeof import), &import, sizeof import));
    return link->imports.items[link->imports.count - 1];
}

void imports_bind(Link *link, uint8_t bytecode, Binding *binding) {
    ImportItem wanted = {.bytecode = bytecode == BYTECODE_LDC ? BYTECODE_LDC_W : bytecode};
    if (binding->kind == BIND_STATIC) {
        wanted.subject = &field_item(link, binding->field_owner, binding->field)->item;
    } else if (binding->kind >= BIND_DIRECT && !translate_is_intrinsic(binding->target)) {
        const Method *method = binding->target;
        wanted.subject = &method_item(link, method)->item;
        wanted.bytecode = method->access & ACCESS_STATIC      ? BYTECODE_INVOKESTATIC
                          : binding->kind == BIND_DIRECT      ? BYTECODE_INVOKESPECIAL
                          : class_is_interface(method->owner) ? BYTECODE_INVOKEINTERFACE
                                                              : BYTECODE_INVOKEVIRTUAL;
    } else if (binding->kind == BIND_CLASS && bytecode != BYTECODE_MULTIANEWARRAY &&
               /* A handler's class is bound as a cast is, and a handler cannot call. */
               !(bytecode == BYTECODE_CHECKCAST &&
                 class_is_subtype(binding->target, known_classes[KNOWN_THROWABLE]))) {
        wanted.subject = &class_item(link, binding->target)->item;
    }
    if (wanted.subject == NULL || !class_item_element(link, item_class(wanted.subject))->is_left_out) {
        return;
    }
    void **place = map_place(&link->imports_by_name, text_of_string(imports_name(&wanted)));
    if (*place == NULL) {
        ImportItem *import = *place = add_import(link, wanted);
        import->stub = define_stub(link, import);
        /* So that the translator does not look into it. */
        import->stub->method->access |= ACCESS_ABSTRACT;
    }
    *binding = (Binding){.kind = BIND_DIRECT, .target = ((const ImportItem *)*place)->stub->method};
}

void imports_emit(Link *link) {
    ClassItem *owner = class_item(link, known_classes[KNOWN_IMPORTS]);
    link->output->account = &owner->flash_bytes;
    LIST_EACH(const ImportItem, import, &link->imports) {
        if (link->request.base != NULL || !import->stub->item.kept) {
            continue;
        }
        const Method *otherwise =
            import->bytecode == BYTECODE_INSTANCEOF
                ? class_declared_method(owner->class, TEXT("isInstance"), TEXT("(" OBJECT ")Z"))
            : import->bytecode == BYTECODE_CHECKCAST
                ? class_declared_method(owner->class, TEXT("cast"), TEXT("(" OBJECT ")" OBJECT))
                : NULL;
        Text needed = class_name(class_item_element(link, item_class(import->subject))->class);
        uint16_t name = otherwise != NULL ? 0 : symbols_add(link, needed);
        output_here(link->output, place_of(link, import->stub, PART_ITSELF));
        OUTPUT_RECORD(link->output, Method, .owner = place_of(link, owner, PART_ITSELF),
                      .frame_slots = (uint16_t)FRAME_NOT_READY, .access = ACCESS_STATIC, .name = name,
                      .descriptor = symbols_add_outline(link, import->stub->method));
        output_pointer(link->output,
                       otherwise != NULL ? place_of(link, method_item(link, otherwise), PART_ITSELF) : 0, 0);
    }
}

bool imports_read(const Link *link, const FieldItem *field) {
    ImportItem import = {.bytecode = BYTECODE_GETSTATIC, .subject = &field->item};
    return link->request.base != NULL && base_find(link->request.base, imports_name(&import)) != 0;
}

/* The inverse of place_name, for a subject that the module can supply; otherwise NULL. */
static const Item *find_subject(Link *link, const char *name) {
    Text class_name = {(const uint8_t *)name, (uint32_t)strcspn(name, ".")};
    uint32_t dimensions = (uint32_t)strspn(name, "[");
    const Class *class = loader_find(
        &loader_bootstrap,
        dimensions == 0 ? class_name : text_slice(class_name, dimensions + 1, class_name.length - 1));
    ClassItem *owner = class != NULL ? class_item(link, class) : NULL;
    if (owner == NULL || name[class_name.length] == '\0') {
        return owner != NULL && owner->item.kept
                   ? &class_item(link, loader_load(&loader_bootstrap, class_name))->item
                   : NULL;
    }
    CLASS_EACH_METHOD(method, owner) {
        if (method->item.kept && strcmp(place_name(&method->item), name) == 0) {
            return &method->item;
        }
    }
    CLASS_EACH_FIELD(field, owner) {
        if (field->is_named && strcmp(place_name(&field->item), name) == 0) {
            return &field->item;
        }
    }
    return NULL;
}

/* A constructor's receiver is never null, and some classes need no initializing. */
static bool needs_stub(Link *link, const ImportItem *import) {
    const MethodItem *method = (const MethodItem *)import->subject;
    if (import->bytecode == BYTECODE_INVOKESTATIC) {
        return class_item_needs_initialization(link, method->owner);
    }
    return import->bytecode != BYTECODE_INVOKESPECIAL || method_name(method->method).bytes[0] != '<';
}

void imports_supply(Link *link) {
    LIST_EACH(const ElfSymbol, symbol, &link->request.base->imports) {
        char *name;
        uint8_t bytecode = (uint8_t)strtoul(symbol->name + strlen(BASE_IMPORT_PREFIX), &name, 10);
        const Item *subject = find_subject(link, name + 1);
        bool is_direct = bytecode == BYTECODE_INVOKESTATIC || bytecode == BYTECODE_INVOKESPECIAL;
        if (subject != NULL && (!is_direct || ((const MethodItem *)subject)->runs)) {
            ImportItem *import =
                add_import(link, (ImportItem){bytecode, subject, .address = symbol->address});
            import->stub = needs_stub(link, import) ? define_stub(link, import) : (MethodItem *)subject;
            reach_method(link, import->stub, subject);
        }
    }
}

void imports_emit_supplies(Link *link, ChipExtension *extension) {
    extension->supplies = output_here(link->output, 0);
    extension->supply_count = (uint32_t)link->imports.count;
    LIST_EACH(const ImportItem, import, &link->imports) {
        OUTPUT_RECORD(link->output, Supply,
                      .import = output_place(link->output,
                                             (Spot){.section = SECTION_ABSOLUTE, .offset = import->address}),
                      .supplied = place_of(link, import->stub, PART_ITSELF));
    }
}
