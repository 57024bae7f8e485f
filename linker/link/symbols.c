#include "linker/link/symbols.h"

#include "linker/link/assembly.h"
#include "linker/support/report.h"

typedef struct {
    Text text;
    uint16_t index;
} Symbol;

/* Symbol 0, which is empty, is not listed. */
static List symbols;
static Map by_text;
static List blanks;
static Map descriptors_by_name;

void symbols_reset(void) {
    symbols.count = blanks.count = 0;
    by_text = descriptors_by_name = (Map){0};
}

static Symbol *append(Text text) {
    if (symbols.count == UINT16_MAX) {
        report_fatal("the image would need more than %d different names; keep fewer classes", UINT16_MAX);
    }
    Symbol *symbol = memory_allocate(sizeof *symbol);
    list_add(&symbols, symbol);
    *symbol = (Symbol){text, (uint16_t)symbols.count};
    assembly_charge_extra(text.length + sizeof(uint16_t));
    return symbol;
}

uint16_t symbols_add(Text text) {
    if (text.length == 0) {
        return 0;
    }
    void **place = map_place(&by_text, text);
    if (*place == NULL) {
        *place = append(text);
    }
    return ((Symbol *)*place)->index;
}

/* Numbers the descriptors that go with a name, from 0. */
static size_t overload_of(Text name, Text descriptor) {
    void **place = map_place(&descriptors_by_name, name);
    if (*place == NULL) {
        *place = memory_allocate(sizeof(Strings));
    }
    Strings *descriptors = *place;
    size_t overload = 0;
    while (overload < descriptors->count &&
           !text_equal(text_of_string(descriptors->items[overload]), descriptor)) {
        overload++;
    }
    if (overload == descriptors->count) {
        strings_add(descriptors, string_of_text(descriptor));
    }
    return overload;
}

uint16_t symbols_add_outline(const Method *method, bool is_selected) {
    MethodShape shape = method_shape(method);
    size_t overload = is_selected ? 1 + overload_of(method_name(method), method_descriptor(method)) : 0;
    if (overload > UINT8_MAX) {
        return symbols_add(method_descriptor(method));
    }
    const uint8_t outline[] = {0, shape.arguments, shape.results, (uint8_t)overload};
    return symbols_add(
        (Text){memcpy(memory_allocate(sizeof outline), outline, sizeof outline), sizeof outline});
}

uint16_t symbols_add_blank(Text name, Text descriptor) {
    size_t overload = overload_of(name, descriptor);
    if (overload == blanks.count) {
        list_add(&blanks, append(TEXT("")));
    }
    return ((Symbol *)blanks.items[overload])->index;
}

/* A symbol is shorter than 64 KiB, so it passes at most one multiple of that. */
static void emit_carries(void) {
    List carries = {0};
    uint32_t start = 0;
    LIST_EACH(const Symbol, symbol, &symbols) {
        if ((start + symbol->text.length) >> 16 != start >> 16) {
            list_add(&carries, symbol);
        }
        start += symbol->text.length;
    }
    assembly_half(UINT16_MAX);
    for (size_t i = carries.count; i-- > 0;) {
        assembly_half(((const Symbol *)carries.items[i])->index);
    }
}

void symbols_emit(void) {
    assembly_charge(NULL);
    assembly_line(".Lsymbol_bytes:");
    LIST_EACH(const Symbol, symbol, &symbols) {
        assembly_bytes(symbol->text.bytes, symbol->text.length);
    }
    assembly_align();
    emit_carries();
    assembly_line(".Lsymbol_starts:");
    uint32_t start = 0;
    assembly_half(0);
    assembly_half(0);
    LIST_EACH(const Symbol, symbol, &symbols) {
        start += symbol->text.length;
        assembly_half((uint16_t)start);
    }
    assembly_align();
}
