#include "linker/link/output.h"

#include "vm/model/code/code.h"

Place output_place(Output *out, Spot spot) {
    buffer_append(&out->spots, &spot, sizeof spot);
    return (Place)(out->spots.length / sizeof spot);
}

Spot *output_spot(const Output *out, Place place) {
    return (Spot *)out->spots.bytes + (place - 1);
}

Place output_here(Output *out, Place place) {
    place = place != 0 ? place : output_place(out, (Spot){0});
    output_spot(out, place)->section = out->current;
    output_spot(out, place)->offset = (uint32_t)out->sections[out->current].length;
    return place;
}

Place output_named_here(Output *out, const char *name, bool is_global) {
    return output_here(out, output_place(out, (Spot){.name = name, .is_global = is_global}));
}

void output_alias(Output *out, Place place, Place same) {
    output_spot(out, place)->section = output_spot(out, same)->section;
    output_spot(out, place)->offset = output_spot(out, same)->offset;
}

void output_bytes(Output *out, const void *bytes, size_t count) {
    buffer_append(&out->sections[out->current], bytes, count);
    if (out->account != NULL) {
        *out->account += (uint32_t)count;
    }
}

void output_number(Output *out, uint32_t value, size_t size) {
    output_bytes(out, &value, size);
}

void output_align(Output *out) {
    output_number(out, 0, -out->sections[out->current].length % WORD_SIZE);
}

static void refer(Output *out, Place target, uint32_t addend, bool is_call) {
    Fixup fixup = {out->current, (uint32_t)out->sections[out->current].length, target, is_call};
    if (target != 0) {
        buffer_append(&out->fixups, &fixup, sizeof fixup);
    }
    output_number(out, addend, WORD_SIZE);
}

void output_pointer(Output *out, Place target, uint32_t addend) {
    refer(out, target, addend, false);
}

void output_call(Output *out, Place target, uint32_t addend) {
    refer(out, target, addend, true);
}

void output_record(Output *out, const void *record, size_t size, uint32_t pointers) {
    for (size_t at = 0; at < size; at += WORD_SIZE, pointers >>= 1) {
        uint32_t word = code_u32((const uint8_t *)record + at);
        output_pointer(out, pointers & 1 ? word : 0, pointers & 1 ? 0 : word);
    }
}

uint32_t output_flash_size(const Output *out) {
    size_t size = 0;
    for (Section section = SECTION_HEAD; section <= SECTION_DATA; section++) {
        size += out->sections[section].length;
    }
    return (uint32_t)size;
}

void output_encode_call(uint8_t *at, int32_t distance) {
    uint32_t offset = (uint32_t)distance - WORD_SIZE;
    uint32_t sign = offset >> 24 & 1;
    uint32_t j1 = (~offset >> 23 ^ sign) & 1;
    uint32_t j2 = (~offset >> 22 ^ sign) & 1;
    code_set_u16(at, 0xF000 | sign << 10 | (offset >> 12 & 0x3FF));
    code_set_u16(at + 2, 0xD000 | j1 << 13 | j2 << 11 | (offset >> 1 & 0x7FF));
}

PlacedModule output_relocate(const Output *out, uint32_t ram) {
    /* The first values of the data follow the constants in flash. */
    Buffer bytes = {0};
    uint32_t images[SECTION_DATA + 1];
    uint32_t addresses[SECTION_ABSOLUTE + 1] = {0};
    for (Section section = SECTION_HEAD; section <= SECTION_DATA; section++) {
        images[section] = addresses[section] = (uint32_t)bytes.length;
        buffer_append(&bytes, out->sections[section].bytes, out->sections[section].length);
    }
    addresses[SECTION_DATA] = ram;
    addresses[SECTION_ZEROED] = ram + (uint32_t)out->sections[SECTION_DATA].length;
    Buffer pointers = {0};
    const Fixup *fixups = (const Fixup *)out->fixups.bytes;
    for (Section section = SECTION_HEAD; section <= SECTION_DATA; section++) {
        for (const Fixup *fixup = fixups; fixup < fixups + output_fixup_count(out); fixup++) {
            if (fixup->section != section) {
                continue;
            }
            const Spot *target = output_spot(out, fixup->target);
            uint32_t position = images[section] + fixup->position;
            uint32_t address = addresses[target->section] + target->offset + code_u32(bytes.bytes + position);
            if (fixup->is_call) {
                output_encode_call(bytes.bytes + position, (int32_t)(address - position));
                continue;
            }
            code_set_u32(bytes.bytes + position, address);
            if (target->section < SECTION_DATA) {
                buffer_append_u32(&pointers, position);
            }
        }
    }
    return (PlacedModule){buffer_text(&bytes), (const uint32_t *)pointers.bytes, pointers.length / WORD_SIZE,
                          addresses[SECTION_ZEROED] + (uint32_t)out->sections[SECTION_ZEROED].length - ram};
}
