#include "linker/link/symbols.h"

#include "linker/support/report.h"

static uint32_t first_symbol(const Link *link) {
    return link->request.base != NULL ? link->request.base->symbol_count : 0;
}

static void *append(Link *link, Text text) {
    Output *out = link->output;
    size_t number = first_symbol(link) + out->symbol_ends.count;
    if (number >= SOURCE_AS_USUAL) {
        report_fatal("the image would need more than %d different names; keep fewer classes",
                     SOURCE_AS_USUAL - 1);
    }
    buffer_append(&out->symbol_bytes, text.bytes, text.length);
    list_add(&out->symbol_ends, (void *)out->symbol_bytes.length);
    if (out->account != NULL) {
        *out->account += text.length + sizeof(uint16_t);
    }
    return (void *)number;
}

/* Symbol 0 is the empty one. */
static void start(Link *link) {
    if (first_symbol(link) + link->output->symbol_ends.count == 0) {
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
    Map *overloads = map_record(&out->overloads_by_name, method_name(method), sizeof(Map), NULL);
    void **symbol = map_place(overloads, method_descriptor(method));
    if (overloads->count > out->blank_symbols.count) {
        list_add(&out->blank_symbols, append(link, TEXT("")));
    }
    *symbol = *symbol != NULL ? *symbol : out->blank_symbols.items[overloads->count - 1];
    return (uint16_t)(uintptr_t)*symbol;
}

void symbols_emit(Link *link, ChipModule *module) {
    Output *out = link->output;
    const uintptr_t *ends = (const uintptr_t *)out->symbol_ends.items;
    module->first_symbol = first_symbol(link);
    module->symbol_count = (uint32_t)out->symbol_ends.count;
    module->symbol_bytes = output_here(out, 0);
    output_bytes(out, out->symbol_bytes.bytes, out->symbol_bytes.length);
    output_align(out);
    /* A symbol is shorter than 64 KiB, so it passes at most one multiple of that, and the first passes none.
     */
    output_number(out, UINT16_MAX, sizeof(uint16_t));
    for (uint32_t i = module->symbol_count; i-- > 1;) {
        if (ends[i] >> 16 != ends[i - 1] >> 16) {
            output_number(out, i, sizeof(uint16_t));
        }
    }
    module->symbol_starts = output_here(out, 0);
    for (uint32_t i = 0; i <= module->symbol_count; i++) {
        output_number(out, i == 0 ? 0 : (uint32_t)ends[i - 1], sizeof(uint16_t));
    }
    output_align(out);
}
