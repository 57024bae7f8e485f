#include "linker/link/aot_lines.h"

#include "vm/model/code/decoder.h"

/* By offset: the first instruction that has the same line. */
static const uint16_t *line_starts(Link *link, const Method *method) {
    void **known = map_place(&link->aot_line_starts, MAP_KEY(method));
    if (*known == NULL) {
        uint16_t *starts = *known = memory_allocate(code_length(method->code) * sizeof *starts);
        SiteCursor sites = code_sites(method->code);
        uint32_t line = 0, start = 0;
        for (Instruction each = {0}; instruction_next(method->code, &each);) {
            uint32_t own = code_site_from(&sites, each.offset).line;
            start = own == line ? start : each.offset;
            line = own;
            starts[each.offset] = (uint16_t)start;
        }
    }
    return *known;
}

/* One line may lie partly within a try block, so a method with handlers keeps its offsets. */
static bool needs_only_line(const Node *node) {
    return node->operation == IR_CHECK && node->site->slot_count == 0 &&
           code_handlers(node->site->activation->method->code).remaining == 0 &&
           (node->value == ROUTINE_THROW_NULL || node->value == ROUTINE_THROW_DIVIDE ||
            node->value == ROUTINE_THROW_INDEX || node->value == ROUTINE_THROW_STRING_INDEX);
}

void aot_merge_lines(Link *link, Graph *graph) {
    EACH_BLOCK(block, graph) {
        EACH_NODE(node, block->first) {
            if (needs_only_line(node)) {
                NodeSite *site = graph_allocate(graph, sizeof *site);
                *site = *node->site;
                site->offset = line_starts(link, site->activation->method)[site->offset];
                node->site = site;
            }
        }
    }
}
