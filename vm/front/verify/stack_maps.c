/* Decodes a StackMapTable (JVMS 4.7.4). */
#include "vm/front/services.h"
#include "vm/front/verify/verifier.h"

enum {
    FRAME_SAME_ONE_ITEM = 64,
    FRAME_RESERVED = 128,
    FRAME_SAME_ONE_ITEM_EXTENDED = 247,
    FRAME_SAME_EXTENDED = 251,
    FRAME_FULL = 255,
    ITEM_OBJECT = 7,
    ITEM_UNINITIALIZED = 8,
};

typedef struct {
    Verifier *verifier;
    const uint8_t *at;
    const uint8_t *end;
    /* The types so far, and the slots that they take. */
    const DeclaredType *top;
    uint32_t slots;
} Reader;

static bool fail(const Reader *reader) {
    return verifier_fail_format(reader->verifier, "Malformed StackMapTable");
}

static bool read_number(Reader *reader, uint32_t size, uint32_t *value) {
    if ((size_t)(reader->end - reader->at) < size)
        return fail(reader);
    *value = size == 1 ? *reader->at : classfile_u2(reader->at);
    reader->at += size;
    return true;
}

static bool add_type(Reader *reader, Type type) {
    DeclaredType *added = scratch_allocate(sizeof *added);
    if (added == NULL)
        return false;
    *added = (DeclaredType){reader->top, type};
    reader->top = added;
    reader->slots += type_is_wide(type) ? 2 : 1;
    return true;
}

static bool read_type(Reader *reader) {
    static const Type plain[ITEM_OBJECT] = {TYPE_TOP, 'I', 'F', 'D', 'J', TYPE_NULL, TYPE_UNINITIALIZED_THIS};
    const Verifier *verifier = reader->verifier;
    uint32_t item = 0;
    uint32_t operand = 0;
    if (!read_number(reader, 1, &item))
        return false;
    if (item < ITEM_OBJECT)
        return add_type(reader, plain[item]);
    if (!read_number(reader, 2, &operand))
        return false;
    if (item == ITEM_OBJECT && classfile_tag(verifier->scope.file, (uint16_t)operand) == CONSTANT_CLASS)
        return add_type(reader, type_of_constant(&verifier->scope, (uint16_t)operand));
    if (item == ITEM_UNINITIALIZED && verifier_is_start(verifier, operand) &&
        verifier->code.bytes[operand] == BYTECODE_NEW)
        return add_type(reader, FORM_UNINITIALIZED + operand);
    return fail(reader);
}

static bool read_types(Reader *reader, uint32_t count, uint32_t slot_limit) {
    for (; count > 0; count--) {
        if (!read_type(reader))
            return false;
        if (reader->slots > slot_limit)
            return fail(reader);
    }
    return true;
}

static bool read_locals(Reader *reader, uint32_t kind) {
    uint32_t added = kind > FRAME_SAME_EXTENDED ? kind - FRAME_SAME_EXTENDED : 0;
    if (kind == FRAME_FULL) {
        reader->top = NULL;
        reader->slots = 0;
        if (!read_number(reader, 2, &added))
            return false;
    }
    for (; kind > FRAME_SAME_ONE_ITEM_EXTENDED && kind < FRAME_SAME_EXTENDED; kind++) {
        if (reader->top == NULL)
            return fail(reader);
        reader->slots -= type_is_wide(reader->top->type) ? 2 : 1;
        reader->top = reader->top->below;
    }
    return read_types(reader, added, reader->verifier->code.max_locals);
}

/* `earliest` is the offset that a distance of zero stands for. */
static bool read_frame(Reader *reader, Junction *frame, uint32_t earliest) {
    Verifier *verifier = reader->verifier;
    uint32_t kind = 0;
    if (!read_number(reader, 1, &kind))
        return false;
    if (kind >= FRAME_RESERVED && kind < FRAME_SAME_ONE_ITEM_EXTENDED)
        return fail(reader);
    uint32_t distance = kind % FRAME_SAME_ONE_ITEM;
    if ((kind >= FRAME_RESERVED && !read_number(reader, 2, &distance)) || !read_locals(reader, kind))
        return false;
    const DeclaredType *locals = reader->top;
    uint32_t local_count = reader->slots;
    uint32_t items = kind >= FRAME_SAME_ONE_ITEM && kind <= FRAME_SAME_ONE_ITEM_EXTENDED;
    if ((kind == FRAME_FULL && !read_number(reader, 2, &items)) ||
        !read_types(reader, items, local_count + verifier->code.max_stack))
        return false;
    if (!verifier_is_start(verifier, earliest + distance))
        return verifier_fail(verifier, "Stack map frame that is not at an instruction");
    verifier->offset = earliest + distance;
    *frame = (Junction){.declared = reader->top,
                        .offset = (uint16_t)verifier->offset,
                        .local_count = (uint16_t)local_count,
                        .depth = (uint16_t)(reader->slots - local_count)};
    /* The collector must know of every slot on the stack whether it holds a reference. */
    for (const DeclaredType *item = reader->top; item != locals; item = item->below) {
        if (item->type == TYPE_TOP)
            return verifier_fail(verifier, "Stack map frame with an unusable operand");
    }
    for (const DeclaredType *local = locals; local != NULL; local = local->below)
        frame->this_is_uninitialized |= local->type == TYPE_UNINITIALIZED_THIS;
    reader->top = locals;
    reader->slots = local_count;
    return verifier_spend(verifier, local_count);
}

bool stack_maps_read(Verifier *verifier, uint32_t argument_slots) {
    Text table = classfile_attribute(verifier->scope.file, verifier->code.attributes, TEXT("StackMapTable"));
    if (table.bytes == NULL)
        return true;
    Reader reader = {.verifier = verifier, .at = table.bytes, .end = table.bytes + table.length};
    uint32_t count = 0;
    if (!read_number(&reader, 2, &count))
        return false;
    if (count > table.length)
        return fail(&reader);
    if (count > 0 && (verifier->junctions = scratch_allocate(count * sizeof(Junction))) == NULL)
        return false;
    while (reader.slots < argument_slots) {
        if (!add_type(&reader, verifier->locals[reader.slots]))
            return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!read_frame(&reader, &verifier->junctions[i], i == 0 ? 0 : verifier->offset + 1))
            return false;
    }
    verifier->junction_count = count;
    return reader.at == reader.end || fail(&reader);
}
