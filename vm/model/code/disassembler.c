#include "vm/model/code/disassembler.h"

#include <inttypes.h>

#define PLAIN_NAME(name, shape, traits) #name,

static const char *const opcode_names[] = {INSTRUCTIONS(PLAIN_NAME)};

#define OPERAND(kind, name) #name,
#define OPERAND_NAMES(name, shape, traits) {SHAPE_##shape NULL},

static const char *const operand_names[OPCODE_COUNT][MOST_OPERANDS + 1] = {INSTRUCTIONS(OPERAND_NAMES)};

static void print_operand(const Disassembler *disassembler, const Instruction *instruction, uint32_t index) {
    FILE *out = disassembler->out;
    char letter = instruction->format[index];
    uint32_t value = instruction_operand(instruction, index);
    const char *description = disassembler->describe_operand(disassembler->context, instruction, index);
    fprintf(out, " %s=", operand_names[instruction->opcode][index]);
    if (description != NULL)
        fputs(description, out);
    else if (strchr("dsuFGa", letter) != NULL)
        fprintf(out, "s%" PRIu32, value);
    else if (strchr("DS", letter) != NULL)
        fprintf(out, "s%" PRIu32 ":s%" PRIu32, value, value + 1);
    else if (strchr("jJ", letter) != NULL)
        fprintf(out, "%" PRIu32, instruction_jump_target(instruction, 0));
    else if (strchr("bhw", letter) != NULL)
        fprintf(out, "%" PRId32, instruction_signed_operand(instruction, index));
    else
        fprintf(out, "%" PRIu32, value);
}

/* Prints nothing for a map without references. `before` comes first otherwise. */
static void print_map(FILE *out, const char *before, const uint8_t *map) {
    bool is_first = true;
    for (uint32_t base = 0; map != NULL; base += CODE_MAP_SLOTS_PER_BYTE) {
        for (uint32_t slot = 0; slot < CODE_MAP_SLOTS_PER_BYTE; slot++) {
            if (!code_map_has(map, slot))
                continue;
            if (is_first)
                fprintf(out, "%sreferences", before);
            fprintf(out, " s%" PRIu32, base + slot);
            is_first = false;
        }
        map = *map >> CODE_MAP_SLOTS_PER_BYTE ? map + 1 : NULL;
    }
}

/* A site holds until the next, but it is true only of the instructions that can throw or be stopped. */
static void print_site(FILE *out, const Instruction *instruction, Site site) {
    uint8_t traits = instruction_info[instruction->opcode].traits;
    bool has_line = traits & THROWS && site.line != 0;
    if (has_line)
        fprintf(out, "  ; line %" PRIu32, site.line);
    if ((traits & SAFEPOINT) == SAFEPOINT)
        print_map(out, has_line ? ", " : "  ; ", site.map);
}

static void print_instruction(const Disassembler *disassembler, const Instruction *instruction, Site site) {
    enum { NAME_WIDTH = 24 };

    FILE *out = disassembler->out;
    bool is_variant = *instruction->at >= OPCODE_COUNT;
    char name[2 * NAME_WIDTH];
    snprintf(name, sizeof name, "%s%s%s", opcode_names[instruction->opcode], is_variant ? "." : "",
             is_variant ? variant_suffixes[*instruction->at - OPCODE_COUNT] : "");
    fprintf(out, "%6" PRIu32 "  %-*s", instruction->offset, *instruction->format != '\0' ? NAME_WIDTH : 0,
            name);
    for (uint32_t i = 0; instruction->format[i] != '\0'; i++)
        print_operand(disassembler, instruction, i);
    print_site(out, instruction, site);
    fputc('\n', out);
    for (uint32_t which = 1; which < instruction_jump_count(instruction); which++)
        fprintf(out, "          case %" PRId32 ": %" PRIu32 "\n", instruction_case_key(instruction, which),
                instruction_jump_target(instruction, which));
}

static void print_handlers(const Disassembler *disassembler, const uint8_t *code) {
    HandlerCursor cursor = code_handlers(code);
    for (Handler handler; code_next_handler(&cursor, &handler);) {
        uint32_t type = code_u32(handler.type);
        fprintf(disassembler->out,
                "  catch %s from=%" PRIu32 " before=%" PRIu32 " target=%" PRIu32 " exception=s%" PRIu32,
                type != 0 ? disassembler->describe_type(disassembler->context, type) : "anything",
                handler.start, handler.end, handler.target, cursor.exception_slot);
        print_map(disassembler->out, "  ; ", handler.map);
        fputc('\n', disassembler->out);
    }
}

void disassembler_print(const Disassembler *disassembler, const uint8_t *code) {
    SiteCursor sites = code_sites(code);
    for (Instruction instruction = {0}; instruction_next(code, &instruction);)
        print_instruction(disassembler, &instruction, code_site_from(&sites, instruction.offset));
    print_handlers(disassembler, code);
}
