/* The encodings are those of the ARMv7-M Architecture Reference Manual, chapters A5 and A6. */
#include "bench/meter/timing.h"

enum { SP = 13, PC = 15 };

/* The later the core learns a branch's target, the less of it has been fetched. */
enum { REFILL_IMMEDIATE = 1, REFILL_REGISTER = 2, REFILL_LOADED = 3 };

/* These end early on small operands, which a plugin cannot see. Each is the middle of its range, rounded up.
 */
enum { DIVIDE = 7, M3_LONG_MULTIPLY = 4, M3_LONG_ACCUMULATE = 6 };

enum { FLOAT_ACCUMULATE = 3, FLOAT_DIVIDE = 14 };

static unsigned field(unsigned halfword, unsigned lowest, unsigned width) {
    return halfword >> lowest & ((1u << width) - 1);
}

static Timing plain(unsigned cycles) {
    return (Timing){.cycles = cycles};
}

/* A comparison has the PC as its target. */
static Timing compute(unsigned cycles, unsigned target) {
    return (Timing){.cycles = cycles, .computed = target == PC ? 0 : 1u << target};
}

static Timing branch(unsigned refill) {
    return (Timing){.cycles = 1, .refill = refill};
}

static Timing load(unsigned target, unsigned address_from) {
    if (target == PC) {
        return (Timing){
            .cycles = 2, .refill = REFILL_LOADED, .accesses_memory = true, .address_from = address_from};
    }
    return (Timing){.cycles = 2,
                    .accesses_memory = true,
                    .leads = true,
                    .follows = true,
                    .loaded = 1u << target,
                    .address_from = address_from};
}

/* With an immediate offset, the write buffer hides the data phase. */
static Timing store(bool has_register_offset, unsigned address_from) {
    return (Timing){.cycles = 1 + has_register_offset,
                    .accesses_memory = true,
                    .follows = true,
                    .address_from = address_from};
}

static Timing transfer_words(unsigned base, unsigned count, bool loads_pc) {
    return (Timing){.cycles = 1 + count,
                    .refill = loads_pc ? REFILL_LOADED : 0,
                    .accesses_memory = true,
                    .address_from = 1u << base};
}

static Timing decode_miscellaneous(unsigned code) {
    if ((code & 0xF500) == 0xB100) { /* CBZ, CBNZ */
        return branch(REFILL_IMMEDIATE);
    }
    if ((code & 0xF600) == 0xB400) { /* PUSH, POP */
        return transfer_words(SP, __builtin_popcount(field(code, 0, 9)), (code & 0x0900) == 0x0900);
    }
    if ((code & 0xFF00) == 0xBF00 && field(code, 0, 4) != 0) { /* IT */
        return (Timing){.cycles = 1, .it_length = 4 - __builtin_ctz(code)};
    }
    if ((code & 0xF700) == 0xB200) { /* Extensions and reversals */
        return compute(1, field(code, 0, 3));
    }
    return (code & 0xFF00) == 0xB000 ? compute(1, SP) : plain(1);
}

static Timing decode_two_registers(unsigned code) {
    enum { TST = 0x8, CMP = 0xA, CMN = 0xB, CMP_ANY = 0x45, BX_OR_BLX = 0x47 };

    if (!field(code, 10, 1)) {
        unsigned operation = field(code, 6, 4);
        return operation == TST || operation == CMP || operation == CMN ? plain(1)
                                                                        : compute(1, field(code, 0, 3));
    }
    if (code >> 8 == CMP_ANY) {
        return plain(1);
    }
    unsigned target = field(code, 7, 1) << 3 | field(code, 0, 3);
    return code >> 8 == BX_OR_BLX || target == PC ? branch(REFILL_REGISTER) : compute(1, target);
}

static Timing decode_narrow(unsigned code) {
    unsigned target = field(code, 0, 3);
    unsigned base = 1u << field(code, 3, 3);
    bool loads = field(code, 11, 1);
    switch (code >> 12) {
    case 0x0 ... 0x1: /* Shifts, ADD, SUB */
        return compute(1, target);
    case 0x2: /* MOV or CMP of a constant */
        return field(code, 11, 1) ? plain(1) : compute(1, field(code, 8, 3));
    case 0x3: /* ADD or SUB of a constant */
    case 0xA: /* ADR, ADD to the SP */
        return compute(1, field(code, 8, 3));
    case 0x4: /* The load is of a literal. */
        return loads ? load(field(code, 8, 3), 0) : decode_two_registers(code);
    case 0x5: /* With a register as the offset: three stores, then five loads */
        base |= 1u << field(code, 6, 3);
        return field(code, 9, 3) < 3 ? store(true, base) : load(target, base);
    case 0x6 ... 0x8:
        return loads ? load(target, base) : store(false, base);
    case 0x9:
        return loads ? load(field(code, 8, 3), 1u << SP) : store(false, 1u << SP);
    case 0xB:
        return decode_miscellaneous(code);
    case 0xC: /* LDM, STM */
        return transfer_words(field(code, 8, 3), __builtin_popcount(field(code, 0, 8)), false);
    case 0xD: /* The last two conditions are UDF and SVC. */
        return field(code, 9, 3) == 7 ? plain(1) : branch(REFILL_IMMEDIATE);
    default:
        return branch(REFILL_IMMEDIATE);
    }
}

static Timing decode_single_transfer(unsigned first, unsigned second) {
    unsigned base = field(first, 0, 4);
    bool has_short_offset = !field(first, 7, 1) && base != PC;
    bool has_register_offset = has_short_offset && !field(second, 11, 1);
    unsigned address_from = 1u << base | (has_register_offset ? 1u << field(second, 0, 4) : 0);
    if (!field(first, 4, 1)) {
        return store(has_register_offset, address_from);
    }
    Timing timing = load(field(second, 12, 4), address_from);
    bool writes_back = has_short_offset && !has_register_offset && field(second, 8, 1);
    timing.leads &= !writes_back;
    return timing;
}

static Timing decode_several_or_exclusive(unsigned first, unsigned second) {
    unsigned base = field(first, 0, 4);
    if (!field(first, 6, 1)) { /* LDM, STM */
        return transfer_words(base, __builtin_popcount(second), field(first, 4, 1) && field(second, PC, 1));
    }
    if (field(first, 8, 1) || field(first, 5, 1)) { /* LDRD, STRD */
        return transfer_words(base, 2, false);
    }
    if ((first & 0xFFF0) == 0xE8D0 && field(second, 5, 3) == 0) { /* TBB and TBH load, and then add. */
        return (Timing){.cycles = 3,
                        .refill = REFILL_LOADED,
                        .accesses_memory = true,
                        .address_from = 1u << base | 1u << field(second, 0, 4)};
    }
    return transfer_words(base, 1, false);
}

static Timing decode_branch_or_control(unsigned first, unsigned second) {
    if ((second & 0x5000) != 0 || field(first, 7, 3) != 7) {
        return branch(REFILL_IMMEDIATE);
    }
    return plain(first == 0xF3AF ? 1 : 2); /* A hint; or MRS, MSR or a barrier */
}

static Timing decode_multiply(Core core, unsigned first, unsigned second) {
    bool is_long = field(first, 7, 1);
    unsigned target = field(second, 8, 4);
    if (is_long && field(second, 4, 4) == 0xF) {
        return compute(DIVIDE, target);
    }
    if (core == CORE_M4F) {
        return compute(1, target);
    }
    if (is_long) {
        return compute(field(first, 6, 1) ? M3_LONG_ACCUMULATE : M3_LONG_MULTIPLY, target);
    }
    return compute(field(second, 12, 4) == PC ? 1 : 2, target); /* MUL; or MLA or MLS */
}

static Timing decode_float_arithmetic(unsigned first, unsigned second, uint32_t d, uint32_t n, uint32_t m) {
    switch (field(first, 7, 1) << 2 | field(first, 4, 2)) {
    case 2: /* VMUL, VNMUL */
    case 3: /* VADD, VSUB */
        return (Timing){.cycles = 1, .float_result = d, .float_sources = n | m};
    case 4:
        return (Timing){.cycles = FLOAT_DIVIDE, .float_result = d, .float_sources = n | m};
    case 7:
        break;
    default: /* VMLA, VFMA and their kin */
        return (Timing){.cycles = FLOAT_ACCUMULATE, .float_result = d, .float_sources = d | n | m};
    }
    if (!field(second, 6, 1)) { /* VMOV of a constant */
        return plain(1);
    }
    switch (field(first, 0, 4) << 1 | field(second, 7, 1)) {
    case 0 ... 2: /* VMOV, VABS, VNEG */
        return (Timing){.cycles = 1, .float_sources = m};
    case 3: /* VSQRT */
        return (Timing){.cycles = FLOAT_DIVIDE, .float_result = d, .float_sources = m};
    case 8 ... 9: /* VCMP */
        return (Timing){.cycles = 1, .float_sources = d | m};
    case 10 ... 11: /* VCMP with zero */
        return (Timing){.cycles = 1, .float_sources = d};
    default: /* VCVT, which converts a fixed-point number in place */
        return (Timing){.cycles = 1, .float_result = d, .float_sources = (first & 0xA) == 0xA ? d : m};
    }
}

static Timing decode_float(unsigned first, unsigned second) {
    uint32_t d = 1u << (field(second, 12, 4) << 1 | field(first, 6, 1));
    uint32_t n = 1u << (field(first, 0, 4) << 1 | field(second, 7, 1));
    uint32_t m = 1u << (field(second, 0, 4) << 1 | field(second, 5, 1));
    unsigned base = field(first, 0, 4);
    bool is_read = field(first, 4, 1); /* A load, or a move to the core. */
    if (field(first, 9, 1)) {
        if (!field(second, 4, 1)) {
            return decode_float_arithmetic(first, second, d, n, m);
        }
        bool moves_to_core = is_read && field(first, 5, 3) == 0;
        return (Timing){.cycles = 1, .float_sources = moves_to_core ? n : 0};
    }
    if (field(first, 5, 4) == 2) { /* VMOV of two registers */
        return plain(2);
    }
    if (!field(first, 8, 1) || field(first, 5, 1)) { /* VLDM, VSTM, VPUSH, VPOP */
        return transfer_words(base, field(second, 0, 8), false);
    }
    if (field(second, 8, 1)) { /* VLDR or VSTR of a double */
        return transfer_words(base, 2, false);
    }
    return (Timing){.cycles = 2,
                    .accesses_memory = true,
                    .leads = is_read,
                    .follows = true,
                    .address_from = 1u << base,
                    .float_sources = is_read ? 0 : d};
}

static Timing decode_wide(Core core, unsigned first, unsigned second) {
    switch (first >> 8) {
    case 0xE8 ... 0xE9:
        return decode_several_or_exclusive(first, second);
    case 0xEC ... 0xEE:
        return decode_float(first, second);
    case 0xF0 ... 0xF7:
        return field(second, 15, 1) ? decode_branch_or_control(first, second)
                                    : compute(1, field(second, 8, 4));
    case 0xF8 ... 0xF9:
        return decode_single_transfer(first, second);
    case 0xFB:
        return decode_multiply(core, first, second);
    default: /* Data processing of registers */
        return compute(1, field(second, 8, 4));
    }
}

Timing timing_decode(Core core, uint16_t first, uint16_t second) {
    bool is_wide = first >= 0xE800;
    Timing timing = is_wide ? decode_wide(core, first, second) : decode_narrow(first);
    timing.size = is_wide ? 4 : 2;
    return timing;
}
