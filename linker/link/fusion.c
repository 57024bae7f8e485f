#include "linker/link/fusion.h"

#include "linker/link/handlers.h"
#include "linker/link/heat.h"

/* A step takes about 20 bytes of flash, and a handler about as much again for its end and its faults. */
enum { MOST_STEPS = 6, STEPS_IN_ALL = 160, STEPS_FOR_AN_END = 1 };

/* Cooler code is not worth flash. Of the rest only the hottest is looked at, to bound the time. */
enum { LEAST_HEAT = 3, MOST_HEAT = 40, MOST_SITES = 4096 };

/* What is saved, in machine instructions: by each dispatch, and on average by a branch that need not poll. */
enum { DISPATCH_GAIN = 2, AHEAD_GAIN = 1 };

typedef struct {
    uint8_t plain;
    uint8_t form;
} Step;

typedef struct {
    Step steps[MOST_STEPS];
    uint32_t length;
    uint64_t gain;
    List uses;
} Sequence;

typedef struct {
    const HeatSite *site;
    Step step;
    uint8_t opcode;
    bool is_fused;
} Candidate;

typedef struct {
    Candidate *first;
    uint64_t gain;
} Use;

/* On Thumb-1, a step reads only as much of its numbers as they need, whether or not there is such a variant.
 */
static uint8_t narrow_form(const Instruction *instruction) {
    uint32_t form = 0, all_bits = 0;
    bool has_number = false;
    for (uint32_t i = 0; instruction->format[i] != '\0'; i++) {
        int32_t value = instruction_signed_operand(instruction, i);
        if (instruction->format[i] == 'j') {
            form |= value != 0 && value == (int8_t)value ? NEAR : 0;
        } else if (strchr("afhw", instruction->format[i]) != NULL) {
            all_bits |= (uint32_t)value;
            has_number = true;
        }
    }
    return (uint8_t)(form | (!has_number              ? 0
                             : all_bits <= UINT8_MAX  ? SMALL
                             : all_bits <= UINT16_MAX ? HALF
                                                      : 0));
}

static Step step_at(const Link *link, const HeatSite *site) {
    Instruction instruction = instruction_at(site->code, site->offset);
    uint8_t form = *instruction.at >= OPCODE_COUNT ? variant_forms[*instruction.at - OPCODE_COUNT] : 0;
    if (!link->request.target->has_thumb_2) {
        form = (form & (GIVE | TAKE_MASK | OWN)) | narrow_form(&instruction);
    }
    bool is_ahead = opcode_in(instruction.opcode, OPS_NEAR_JUMP) &&
                    instruction_jump_target(&instruction, 0) > site->offset;
    return (Step){instruction.opcode, form | (is_ahead ? AHEAD : 0)};
}

/* What may stop or call must be found by its plain opcode, so it is never first. */
static bool may_start(Step step) {
    return (instruction_info[step.plain].traits & SAFEPOINT) != SAFEPOINT;
}

static bool may_go_on(Step step) {
    return !opcode_in(step.plain, OPS_CALL) && !(instruction_info[step.plain].traits & ENDS_FLOW);
}

static int32_t least_heat_of(const List *sites) {
    size_t counts[MOST_HEAT + 1] = {0};
    LIST_EACH(const HeatSite, site, sites) {
        counts[site->heat < 0 ? 0 : site->heat < MOST_HEAT ? site->heat : MOST_HEAT]++;
    }
    int32_t least = MOST_HEAT;
    for (size_t total = counts[least]; least > LEAST_HEAT && total + counts[least - 1] <= MOST_SITES;) {
        total += counts[--least];
    }
    return least;
}

/* The guesses are poor, so a step of heat counts for less than the doubling that it stands for. */
static uint64_t weight_of(int32_t heat) {
    heat = heat < MOST_HEAT ? heat : MOST_HEAT;
    return (uint64_t)(2 + heat % 2) << heat / 2;
}

/* Notes each sequence that starts at the first candidate. */
static void note_uses(Map *by_steps, List *sequences, Candidate *first) {
    Step steps[MOST_STEPS];
    uint64_t gain = 0;
    for (uint32_t length = 1; length <= MOST_STEPS; length++) {
        const Candidate *last = first + length - 1;
        if (last->site == NULL || (length > 1 && (last->site->is_target || !may_go_on(last[-1].step)))) {
            return;
        }
        steps[length - 1] = last->step;
        gain += weight_of(last->site->heat) *
                ((length > 1 ? DISPATCH_GAIN : 0) + (last->step.form & AHEAD ? AHEAD_GAIN : 0));
        Sequence *sequence = map_record(by_steps, (Text){(const uint8_t *)steps, length * sizeof *steps},
                                        sizeof *sequence, sequences);
        memcpy(sequence->steps, steps, length * sizeof *steps);
        sequence->length = length;
        Use *use = memory_allocate(sizeof *use);
        *use = (Use){first, gain};
        list_add(&sequence->uses, use);
    }
}

/* Among the candidates, one without a site stands for all that cannot be fused. */
static List find_sequences(Link *link) {
    List sites = heat_of_program(link), sequences = {0};
    int32_t least = least_heat_of(&sites);
    Candidate *candidates = memory_allocate((sites.count + 1) * sizeof *candidates);
    LIST_EACH(const HeatSite, site, &sites) {
        if (site->heat >= least && handlers_has_step(step_at(link, site).plain)) {
            candidates[site_index] =
                (Candidate){.site = site, .step = step_at(link, site), .opcode = site->code[site->offset]};
        }
    }
    Map by_steps = {0};
    for (size_t i = 0; i < sites.count; i++) {
        if (candidates[i].site != NULL && may_start(candidates[i].step)) {
            note_uses(&by_steps, &sequences, &candidates[i]);
        }
    }
    return sequences;
}

static bool is_open(const Use *use, uint32_t length) {
    for (uint32_t i = 0; i < length; i++) {
        if (use->first[i].is_fused) {
            return false;
        }
    }
    return true;
}

/* The one that gains most for its size, where nothing is fused yet. */
static Sequence *best_of(const List *sequences, uint32_t steps_left) {
    Sequence *best = NULL;
    LIST_EACH(Sequence, sequence, sequences) {
        sequence->gain = 0;
        LIST_EACH(const Use, use, &sequence->uses) {
            sequence->gain += is_open(use, sequence->length) ? use->gain : 0;
        }
        sequence->gain = sequence->gain * MOST_STEPS / (sequence->length + STEPS_FOR_AN_END);
        if (sequence->length <= steps_left && sequence->gain > (best != NULL ? best->gain : 0)) {
            best = sequence;
        }
    }
    return best;
}

/* That of the first instruction's own variant, and then as in FUSED_201_OF_3. */
static const char *suffix_of(const Sequence *sequence, uint32_t opcode) {
    uint8_t first = ((const Use *)sequence->uses.items[0])->first->opcode;
    return string_format("%s%sFUSED_%u_OF_%u",
                         first >= OPCODE_COUNT ? variant_suffixes[first - OPCODE_COUNT] : "",
                         first >= OPCODE_COUNT ? "_" : "", opcode, sequence->length);
}

static void fuse(Link *link, const Sequence *sequence, uint32_t opcode) {
    const char *suffix = suffix_of(sequence, opcode);
    link->opcodes[opcode] = true;
    variant_plains[opcode - OPCODE_COUNT] = sequence->steps[0].plain;
    variant_suffixes[opcode - OPCODE_COUNT] = suffix;
    buffer_printf(&link->fused_source, "\n    sequence %s_%s\n",
                  handlers_plain_name(sequence->steps[0].plain), suffix);
    for (uint32_t i = 0; i < sequence->length; i++) {
        buffer_printf(&link->fused_source, "    run %s, %u, %u\n",
                      handlers_plain_name(sequence->steps[i].plain), sequence->steps[i].form,
                      i + 1 == sequence->length);
    }
    LIST_EACH(const Use, use, &sequence->uses) {
        if (!is_open(use, sequence->length)) {
            continue;
        }
        ((uint8_t *)use->first->site->code)[use->first->site->offset] = (uint8_t)opcode;
        for (uint32_t i = 0; i < sequence->length; i++) {
            use->first[i].is_fused = true;
        }
    }
}

void fusion_choose(Link *link) {
    List sequences = find_sequences(link);
    uint32_t steps_left = STEPS_IN_ALL;
    for (uint32_t opcode = OPCODE_COUNT; opcode <= UINT8_MAX; opcode++) {
        const Sequence *best = link->opcodes[opcode] ? NULL : best_of(&sequences, steps_left);
        if (best != NULL) {
            fuse(link, best, opcode);
            steps_left -= best->length;
        }
    }
}

Text fusion_source(const Link *link) {
    Buffer source = {0};
    Text sequences = buffer_text(&link->fused_source);
    if (sequences.length != 0) {
        buffer_printf(&source, "#include \"vm/runtime/interpret/thumb%d/steps.inc\"\n",
                      link->request.target->has_thumb_2 ? 2 : 1);
        buffer_append(&source, sequences.bytes, sequences.length);
    }
    return buffer_text(&source);
}
