/* Encodes instructions and their sites. */
#include "vm/front/translate/bits.h"
#include "vm/front/translate/translator.h"

void section_put(Section *section, uint32_t value, uint32_t size) {
    uint32_t end = section->size += size;
    if (end <= section->capacity)
        for (uint8_t *last = section->bytes + end, *at = last - size; at != last; value >>= 8)
            *at++ = (uint8_t)value;
}

void section_put_number(Section *section, uint32_t value) {
    for (; value >= 0x80; value >>= 7)
        section_put(section, value | 0x80, 1);
    section_put(section, value, 1);
}

void section_put_map(Section *section, const uint8_t *bits, uint32_t size) {
    while (size > 0 && bits[size - 1] == 0)
        size--;
    uint32_t count = size == 0 ? 0 : 8 * (size - 1) + 32 - (uint32_t)__builtin_clz(bits[size - 1]);
    uint32_t at = 0;
    do {
        uint32_t window = at / 8 < size ? bits[at / 8] : 0;
        window |= at / 8 + 1 < size ? (uint32_t)bits[at / 8 + 1] << 8 : 0;
        window = window >> at % 8 & 0x7F;
        at += 7;
        section_put(section, at < count ? window | 0x80 : window, 1);
    } while (at < count);
}

uint32_t emit_distance(Translator *translator, uint32_t target, uint32_t start, uint32_t at) {
    if (!translator->is_draft || target < LATER_BLOCK)
        return target - start;
    /* The distance will be short and positive, so a far jump's upper half is already right. */
    section_put(&translator->jumps, target + at, sizeof(uint32_t));
    return (uint16_t)-start;
}

static void put_held(Translator *translator) {
    if (HAS_VARIANTS)
        chains_link(translator);
    const Instruction *held = &translator->held;
#if defined(SERVES_EVERY_CORE)
    if (opcode_in(held->opcode, OPS_FIELD) && linkage_in_use->note_field != NULL)
        linkage_in_use->note_field(linkage_in_use, translator->code.size,
                                   (uint32_t)held->operands[MOST_OPERANDS - 1]);
#endif
    const int32_t *operand = held->operands;
    uint8_t *bytes = translator->code.bytes;
    uint8_t *at = bytes + translator->code.size;
    const char *format = instruction_info[held->opcode].format;
    *at++ = held->stored_opcode;
    for (char letter; (letter = *format++) != '\0';) {
        uint32_t value = (uint32_t)*operand++;
        uint32_t size = instruction_operand_size(letter);
        if (size == 1) {
            *at++ = (uint8_t)value;
            continue;
        }
        if (letter == 'j' || letter == 'J')
            value = emit_distance(translator, value, translator->code.size, (uint32_t)(at - bytes));
        code_set_u16(at, value);
        if (size > 2)
            code_set_u16(at + 2, value >> 16);
        at += size;
    }
}

uint32_t emit_flush(Translator *translator) {
    Section *code = &translator->code;
    if (translator->is_holding) {
        uint32_t end = code->size + instruction_info[translator->held.opcode].length;
        if (end <= code->capacity)
            put_held(translator);
        code->size = end;
        translator->is_holding = false;
    }
    return code->size;
}

static void hold(Translator *translator, const Instruction *instruction) {
    emit_flush(translator);
    translator->held = *instruction;
    translator->is_holding = true;
    translator->is_shared = false;
}

/* Makes the present map the one in force, and returns whether that is a change. */
static bool adopt_map(Translator *translator) {
    const uint8_t *map = translator->map;
    uint8_t *in_force = translator->site_map;
    bool is_new = false;
    for (uint32_t i = translator->map_bytes; i-- > 0;) {
        if (in_force[i] != map[i]) {
            in_force[i] = map[i];
            is_new = true;
        }
    }
    return is_new;
}

static void put_site(Translator *translator, uint32_t line, bool has_map) {
    uint32_t offset = emit_flush(translator);
    uint32_t flags = line != translator->site_line ? SITE_LINE : 0;
    if (has_map && adopt_map(translator))
        flags |= SITE_MAP;
    if (flags == 0)
        return;
    section_put_number(&translator->sites, (offset - translator->site_offset) << 2 | flags);
    translator->site_offset = offset;
    if (flags & SITE_LINE) {
        uint32_t change = line - translator->site_line;
        section_put_number(&translator->sites, change << 1 ^ -(change >> 31));
        translator->site_line = line;
    }
    if (flags & SITE_MAP)
        section_put_map(&translator->sites, translator->map, translator->map_bytes);
}

void emit_loop_site(Translator *translator) {
    operands_map(translator);
    put_site(translator, translator->site_line, true);
}

static void move_far(Translator *translator, int32_t to, int32_t from, int32_t slots) {
    for (int32_t i = 0; i < slots; i++)
        hold(translator, &(Instruction){OP_MOVE_FAR, OP_MOVE_FAR, {to + i, from + i}});
}

/* Points each operand that a byte cannot name at scratch slots, and returns the result's real place or 0. */
static int32_t bring_near(Translator *translator, Instruction *instruction, int32_t *result_slots) {
    const char *format = instruction_info[instruction->opcode].format;
    int32_t scratch = 0;
    int32_t result = 0;
    for (uint32_t i = 0; format[i] != '\0'; i++) {
        int32_t slot = instruction->operands[i];
        int32_t slots = format[i] == 'S' || format[i] == 'D' ? 2 : 1;
        if (slot <= UINT8_MAX)
            continue;
        if (format[i] == 'd' || format[i] == 'D') {
            instruction->operands[i] = 0;
            result = slot;
            *result_slots = slots;
        } else if (format[i] == 's' || format[i] == 'S') {
            move_far(translator, scratch, slot, slots);
            if (bits_has(translator->map, (uint32_t)slot))
                bits_add(translator->map, (uint32_t)scratch);
            instruction->operands[i] = scratch;
            scratch += slots;
        }
    }
    return result;
}

void emit_instruction(Translator *translator, Instruction *instruction) {
    uint8_t traits = instruction_info[instruction->stored_opcode].traits;
    Inlining *inlining = &translator->inlining;
    /* An inlined method uses the fields only of objects that cannot be null. */
    if (inlining->is_active && opcode_in(instruction->opcode, OPS_FIELD))
        traits = PLAIN;
    if (inlining->is_trial) {
        inlining->count++;
        inlining->may_throw |= inlining->is_active && traits != PLAIN;
        return;
    }
    bool is_safepoint = (traits & SAFEPOINT) == SAFEPOINT;
    if (is_safepoint)
        operands_map(translator);
    int32_t result_slots = 0;
    int32_t result = translator->first_local != 0 ? bring_near(translator, instruction, &result_slots) : 0;
    if (traits & THROWS)
        put_site(translator,
                 lines_find(&translator->lines, translator->file, &translator->flow.code, translator->at),
                 is_safepoint);
    hold(translator, instruction);
    if (result_slots > 0)
        move_far(translator, result, 0, result_slots);
    if (traits & ENDS_FLOW)
        translator->reachable = false;
}

void emit(Translator *translator, Opcode opcode, int32_t first, int32_t second, int32_t third) {
    emit_instruction(translator, &(Instruction){(uint8_t)opcode, (uint8_t)opcode, {first, second, third, 0}});
}

Instruction *emit_held(Translator *translator, Opcode opcode) {
    bool is_near = translator->is_holding && translator->first_local == 0 && !translator->inlining.is_trial;
    return is_near && translator->held.opcode == opcode ? &translator->held : NULL;
}

bool emit_redirect(Translator *translator, int32_t from, int32_t to, uint32_t slots) {
    Instruction *held = emit_held(translator, translator->held.opcode);
    if (held == NULL)
        return false;
    const char *format = instruction_info[held->opcode].format;
    for (uint32_t i = 0; format[i] != '\0'; i++) {
        if (format[i] == (slots == 2 ? 'D' : 'd') && held->operands[i] == from) {
            held->operands[i] = to;
            return true;
        }
    }
    return false;
}
