#include "linker/link/symbols.h"

#include "linker/support/report.h"

static uint32_t first_symbol(const Link *link) {
    return link->request.base != NULL ? link->request.base->symbol_count : 0;
}

static void *append(Link *link, Text text) {
    Output *out = link->output;
    size_t number = first_symbol(link) + out->symbols.count;
    if (number > UINT16_MAX) {
        report_fatal("the image would need more than %d different names; keep fewer classes", UINT16_MAX);
    }
    Buffer *copy = memory_allocate(sizeof *copy);
    buffer_append(copy, text.bytes, text.length);
    list_add(&out->symbols, copy);
    if (out->account != NULL) {
        *out->account += text.length + sizeof(uint16_t);
    }
    return (void *)number;
}

/* Symbol 0 is the empty one. */
static void start(Link *link) {
    if (first_symbol(link) + link->output->symbols.count == 0) {
        append(link, TEXT(""));
    }
}

uint16_t symbols_add(Link *link, Text text) {
    start(link);
    void **place = map_place(&link->output->symbols_by_text, text);
    if (*place == NULL && link->request.base != NULL) {
        *place = map_find(&link->request.base->symbols, text);
    }
    if (*place == NULL && text.length > 0) {
        *place = append(link, text);
    }
    return (uint16_t)(uintptr_t)*place;
}

uint16_t symbols_add_outline(Link *link, const Method *method) {
    MethodShape shape = method_shape(method);
    const uint8_t outline[] = {0, shape.arguments, shape.results};
    return symbols_add(link, (Text){outline, sizeof outline});
}

uint16_t symbols_add_blank(Link *link, const Method *method) {
    Output *out = link->output;
    start(link);
    void **overloads = map_place(&out->overloads_by_name, method_name(method));
    *overloads = *overloads != NULL ? *overloads : memory_allocate(sizeof(Map));
    void **symbol = map_place(*overloads, method_descriptor(method));
    size_t count = ((const Map *)*overloads)->count;
    if (count > out->blank_symbols.count) {
        list_add(&out->blank_symbols, append(link, TEXT("")));
    }
    *symbol = *symbol != NULL ? *symbol : out->blank_symbols.items[count - 1];
    return (uint16_t)(uintptr_t)*symbol;
}

void symbols_emit(Link *link, ChipModule *module) {
    Output *out = link->output;
    module->first_symbol = first_symbol(link);
    module->symbol_count = (uint32_t)out->symbols.count;
    module->symbol_bytes = output_here(out, 0);
    uint32_t *starts = memory_allocate((out->symbols.count + 1) * sizeof *starts);
    LIST_EACH(const Buffer, symbol, &out->symbols) {
        output_bytes(out, symbol->bytes, symbol->length);
        starts[symbol_index + 1] = starts[symbol_index] + (uint32_t)symbol->length;
    }
    output_align(out);
    /* A symbol is shorter than 64 KiB, so it passes at most one multiple of that. */
    output_number(out, UINT16_MAX, sizeof(uint16_t));
    for (uint32_t i = module->symbol_count; i-- > 0;) {
        if (starts[i + 1] >> 16 != starts[i] >> 16) {
            output_number(out, i, sizeof(uint16_t));
        }
    }
    module->symbol_starts = output_here(out, 0);
    for (uint32_t i = 0; i <= module->symbol_count; i++) {
        output_number(out, starts[i], sizeof(uint16_t));
    }
    output_align(out);
}
