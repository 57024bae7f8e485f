#include "linker/link/base_code.h"

#include "linker/link/imports.h"
#include "linker/link/operands.h"
#include "linker/link/places.h"
#include "vm/model/known.h"

#include <stdlib.h>

typedef struct {
    Link *link;
    const ElfFile *firmware;
    Map items; /* By address. For an Import, what it runs, or `nothing`. */
    Item nothing;
} Reader;

static const uint8_t *bytes_at(const Reader *reader, uint32_t address) {
    return elf_bytes_at(reader->firmware, address).bytes;
}

static uint32_t address_of(const Link *link, const Item *item) {
    return base_find(link->request.base, place_name(item));
}

static void locate(Link *link, const void *item, Part part, uint32_t address) {
    Place place = place_of(link, item, part);
    *output_spot(link->output, place) = (Spot){.section = SECTION_ABSOLUTE, .offset = address};
}

static void index_items(Reader *reader) {
    Link *link = reader->link;
    LIST_EACH(Item, item, &link->items) {
        if (place_is_in_base(link, item)) {
            uint32_t address = address_of(link, item);
            *map_place(&reader->items, MAP_KEY(address)) = item;
        }
    }
    LIST_EACH(const ElfSymbol, import, &link->request.base->imports) {
        uint32_t otherwise = code_u32(bytes_at(reader, import->address) + sizeof(ChipMethod));
        Item *runs = otherwise != 0 ? map_find(&reader->items, MAP_KEY(otherwise)) : &reader->nothing;
        *map_place(&reader->items, MAP_KEY(import->address)) = runs;
    }
    LIST_EACH(const ImportItem, import, &link->imports) {
        *map_place(&reader->items, MAP_KEY(import->address)) = import->stub;
    }
}

/* A table has no symbol, so it becomes an item when some code names it. */
static Item *find_object(Reader *reader, uint32_t address) {
    void **place = map_place(&reader->items, MAP_KEY(address));
    const ChipArray *array = (const void *)bytes_at(reader, address);
    ClassItem *class = map_find(&reader->items, MAP_KEY(array->object));
    if (*place == NULL && class != NULL && class_is_array(class->class)) {
        *place = table_item(reader->link, class, array->length);
        locate(reader->link, *place, PART_ITSELF, address);
    }
    return *place;
}

/* False if the address is that of no item. */
static bool replace_address(Reader *reader, uint8_t *at, bool is_object) {
    uint32_t address = code_u32(at);
    if (address == 0) {
        return true;
    }
    const Item *item = is_object ? find_object(reader, address) : map_find(&reader->items, MAP_KEY(address));
    code_set_u32(at, item != NULL && item != &reader->nothing ? item_handle(item) : 0);
    return item != NULL;
}

static bool replace_addresses(Reader *reader, uint8_t *code) {
    _Static_assert(LENGTH_OF(FAIL) + LENGTH_OF(RETURN_VOID) == LENGTH_OF(INVOKE_STATIC),
                   "they take its place");
    bool is_known = true;
    for (Instruction instruction = {0}; instruction_next(code, &instruction);) {
        uint8_t *at = code + instruction.offset;
        if (operand_is_pointer(instruction.format[0])) {
            is_known &= replace_address(reader, at + POINTER_AT, instruction.format[0] == 'O');
        }
        /* An Import that nothing supplies throws, which compiled code leaves to the interpreter. */
        if (instruction.opcode == OP_INVOKE_STATIC && code_u32(at + POINTER_AT) == 0) {
            *at = OP_FAIL;
            at[OPERAND_AT(FAIL, exception)] = KNOWN_INTERNAL;
            at[LENGTH_OF(FAIL)] = OP_RETURN_VOID;
        }
    }
    HandlerCursor cursor = code_handlers(code);
    for (Handler handler; code_next_handler(&cursor, &handler);) {
        is_known &= replace_address(reader, (uint8_t *)handler.type, false);
    }
    return is_known;
}

static void read_method(Reader *reader, const MethodItem *item) {
    const ChipMethod *record = (const void *)bytes_at(reader, address_of(reader->link, &item->item));
    if ((int16_t)record->frame_slots == FRAME_NOT_READY) {
        return;
    }
    const uint8_t *original = bytes_at(reader, record->code);
    Text extent = code_extent(original);
    uint8_t *copy = memcpy(memory_allocate(extent.length), extent.bytes, extent.length);
    uint8_t *code = copy + (original - extent.bytes);
    if (!replace_addresses(reader, code)) {
        return free(copy);
    }
    item->method->code = code;
    item->method->frame_slots = (int16_t)record->frame_slots;
    item->method->access |= record->access & METHOD_OVERRIDDEN;
    locate(reader->link, item, PART_CODE, record->code);
}

void base_code_read(Link *link, const ElfFile *firmware) {
    Reader reader = {.link = link, .firmware = firmware};
    index_items(&reader);
    LIST_EACH(const ClassItem, class, &link->classes) {
        CLASS_EACH_METHOD(method, class) {
            /* The analysis inlined some methods that the base's code calls. */
            if ((method->runs || map_find(&link->direct_callees, MAP_KEY(method)) != NULL) &&
                place_is_in_base(link, &method->item)) {
                read_method(&reader, method);
            }
        }
    }
}
