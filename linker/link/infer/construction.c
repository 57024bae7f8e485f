/*
 * Follows each object from its NEW, and through its constructors, for as long as nothing else can have it. A
 * field that always gets its value in that time is never seen blank. One that is written only then, once, and
 * before it is read, never changes.
 */
#include "linker/link/infer/fields.h"
#include "linker/link/infer/listing.h"
#include <stdlib.h>

/* A bit for each of the first instance fields, a superclass's first. Later ones are never known. */
typedef uint64_t Fields;
typedef uint64_t Slots;

#define ALL_FIELDS UINT64_MAX

/* An object is let go this many instructions after its NEW, so that time stays linear. */
enum { LONGEST_WATCH = 256, BITS = 64 };

/* The object, before an instruction. Once it has leaked no slot holds it, and all counts as assigned. */
typedef struct {
    Slots holders, possible_holders;
    Fields assigned; /* On every path. */
    Fields touched;  /* Read or written, on some path. */
    bool is_reached;
} Fresh;

static const Fresh LEAKED = {.assigned = ALL_FIELDS, .is_reached = true};

/* What some code does with the object. */
typedef struct {
    Fields safe; /* Assigned before they are read, and before any leak. */
    Fields assigned, touched, stored;
    bool leaks;
} Effect;

typedef struct {
    Link *link;
    Map *effects; /* Of constructors. */
    const Listing *listing;
    bool *initializes; /* By line: it stores to, or constructs, an object that has not leaked. */
    uint32_t first, end;
    Fresh *before;
    bool must_repeat;
    bool is_settled;
    Effect effect;
} Watch;

static Fields bit_of(const FieldItem *field) {
    return field->facts.ordinal < BITS ? 1ULL << field->facts.ordinal : 0;
}

static Slots slots_from(uint32_t first) {
    return first < BITS ? UINT64_MAX << first : 0;
}

static Slots slots_at(uint32_t first, uint32_t count) {
    return slots_from(first) & ~slots_from(first + count);
}

static void mark(Link *link, const Class *class, Fields blank, Fields reassigned) {
    for (; class != NULL; class = class->super) {
        CLASS_EACH_FIELD(field, class_item(link, class)) {
            if (!(field->field->access & ACCESS_STATIC)) {
                field->facts.may_be_blank |= bit_of(field) == 0 || (bit_of(field) & blank) != 0;
                field->facts.is_reassigned |= bit_of(field) == 0 || (bit_of(field) & reassigned) != 0;
            }
        }
    }
}

static void leak(Watch *watch, Fresh *fresh) {
    watch->effect.safe &= fresh->assigned;
    watch->effect.leaks = true;
    *fresh = LEAKED;
}

static void flow_to(Watch *watch, uint32_t from, uint32_t to, Fresh fresh) {
    if (to < watch->first || to >= watch->end) {
        return leak(watch, &fresh);
    }
    Fresh *known = &watch->before[to - watch->first];
    if (known->is_reached) {
        fresh = (Fresh){fresh.holders & known->holders, fresh.possible_holders | known->possible_holders,
                        fresh.assigned & known->assigned, fresh.touched | known->touched, true};
    }
    watch->must_repeat |=
        to <= from && (!known->is_reached || fresh.holders != known->holders ||
                       fresh.possible_holders != known->possible_holders ||
                       fresh.assigned != known->assigned || fresh.touched != known->touched);
    *known = fresh;
}

static Effect effect_of(Link *link, Map *effects, MethodItem *constructor);

static bool constructs(const Line *line) {
    return opcode_in(line->instruction.opcode, OPS_BOUND_CALL) &&
           text_equal(method_name(((const MethodItem *)line->operand)->method), TEXT("<init>"));
}

static void construct(Watch *watch, const Line *line, Fresh *fresh) {
    MethodItem *constructor = (MethodItem *)line->operand;
    Effect effect = effect_of(watch->link, watch->effects, constructor);
    if (watch->is_settled && (effect.stored & fresh->touched) == 0) {
        watch->initializes[line - watch->listing->lines] = true;
    }
    watch->effect.safe &= fresh->assigned | effect.safe;
    watch->effect.stored |= effect.stored;
    watch->effect.touched |= effect.touched;
    fresh->assigned |= effect.assigned;
    fresh->touched |= effect.touched;
    if (effect.leaks) {
        leak(watch, fresh);
    }
}

static void use_field(Watch *watch, const Line *line, Fresh *fresh) {
    Fields bit = bit_of((const FieldItem *)line->operand);
    if (opcode_in(line->instruction.opcode, OPS_PUT)) {
        watch->initializes[line - watch->listing->lines] |= watch->is_settled && (fresh->touched & bit) == 0;
        watch->effect.stored |= bit;
        fresh->assigned |= bit;
    }
    watch->effect.safe &= fresh->assigned | ~bit;
    watch->effect.touched |= bit;
    fresh->touched |= bit;
}

static void move(Watch *watch, const Instruction *instruction, Fresh *fresh) {
    Fresh before = *fresh;
    uint32_t first = instruction_operand(instruction, OPERAND_INDEX(unary.result));
    for (uint32_t slot = first; slot < first + (instruction->format[0] == 'D' ? 2 : 1); slot++) {
        Slots source = slots_at(operands_slot_before(instruction, slot), 1), target = slots_at(slot, 1);
        if (target == 0 && before.possible_holders & source) {
            return leak(watch, fresh);
        }
        fresh->holders = (fresh->holders & ~target) | (before.holders & source ? target : 0);
        fresh->possible_holders =
            (fresh->possible_holders & ~target) | (before.possible_holders & source ? target : 0);
    }
}

static void step(Watch *watch, const Line *line, Fresh *fresh) {
    const Instruction *instruction = &line->instruction;
    Opcode opcode = instruction->opcode;
    if (opcode == OP_MOVE || opcode == OP_MOVE_TWO || opcode == OP_MOVE_LONG || opcode == OP_MOVE_FAR) {
        return move(watch, instruction, fresh);
    }
    Slots subject = 0, read = 0, written = 0;
    for (uint32_t i = 0; instruction->format[i] != '\0' && opcode != OP_NULL_CHECK; i++) {
        char kind = instruction->format[i];
        uint32_t slot = instruction_operand(instruction, i);
        bool has_subject =
            kind == 'a' ? constructs(line) : opcode_in(opcode, OPS_FIELD) && i == OPERAND_INDEX(field.object);
        subject |= slots_at(slot, has_subject);
        if (kind == 'a') {
            read |= slots_at(slot + has_subject, line->argument_count - has_subject);
            written |= slots_from(slot);
        }
        read |= slots_at(slot, kind == 's' && !has_subject);
        written |= slots_at(slot, kind == 'D' ? 2 : kind == 'd');
    }
    if (fresh->possible_holders & (read | (subject & ~fresh->holders))) {
        leak(watch, fresh);
    } else if (fresh->holders & subject) {
        (opcode_in(opcode, OPS_FIELD) ? use_field : construct)(watch, line, fresh);
    }
    fresh->holders &= ~written;
    fresh->possible_holders &= ~written;
    if (opcode_in(opcode, OPS_RETURN)) {
        watch->effect.assigned &= fresh->assigned;
    }
}

static void throw_to(Watch *watch, uint32_t from, uint32_t to, Fresh fresh) {
    fresh.holders &= ~slots_at(watch->listing->exception_slot, 1);
    flow_to(watch, from, to, fresh);
}

static void sweep(Watch *watch) {
    const Listing *listing = watch->listing;
    for (uint32_t i = watch->first; i < watch->end; i++) {
        const Line *line = &listing->lines[i];
        Fresh before = watch->before[i - watch->first], after = before;
        if (!before.is_reached) {
            continue;
        }
        step(watch, line, &after);
        EACH_CATCH(catch, listing) {
            if (listing_may_catch(listing, catch, i)) {
                throw_to(watch, i, catch->target, before);
                throw_to(watch, i, catch->target, after);
            }
        }
        for (uint32_t which = instruction_jump_count(&line->instruction); which-- > 0;) {
            flow_to(watch, i, listing_jump(listing, line, which), after);
        }
        if (instruction_falls_through(&line->instruction)) {
            flow_to(watch, i, i + 1, after);
        }
    }
}

/* The slot holds the object before the watch's first line. */
static Effect follow(Watch watch, uint32_t slot) {
    watch.effect = (Effect){.safe = slot < BITS ? ALL_FIELDS : 0, .assigned = ALL_FIELDS};
    watch.before = memory_allocate((watch.end - watch.first + 1) * sizeof(Fresh));
    for (uint32_t i = watch.first; i < watch.end; i++) {
        const Line *line = &watch.listing->lines[i];
        if (line_is_target(line) && (line->first_source < watch.first || line->last_source >= watch.end)) {
            watch.before[i - watch.first] = LEAKED;
        }
    }
    flow_to(&watch, 0, watch.first, (Fresh){slots_at(slot, 1), slots_at(slot, 1), .is_reached = true});
    /* Only the last sweep sees all the ways to a store. */
    for (bool was_last = false; !was_last; watch.is_settled = !watch.must_repeat) {
        was_last = watch.is_settled;
        watch.must_repeat = false;
        sweep(&watch);
    }
    free(watch.before);
    return watch.effect;
}

typedef struct {
    Effect effect;
    bool *initializes;
} Watched;

static Effect effect_of(Link *link, Map *effects, MethodItem *method) {
    Watched *watched = map_record(effects, MAP_KEY(method), sizeof *watched, NULL);
    if (watched->initializes != NULL) {
        return watched->effect;
    }
    /* The worst holds meanwhile, for a constructor that calls itself. */
    watched->effect = (Effect){.touched = ALL_FIELDS, .stored = ALL_FIELDS, .leaks = true};
    if (method_item_is_followed(link, method)) {
        const Listing *listing = listing_of(link, method);
        watched->initializes = memory_allocate(listing->count);
        if (text_equal(method_name(method->method), TEXT("<init>"))) {
            watched->effect =
                follow((Watch){link, effects, listing, watched->initializes, .end = listing->count}, 0);
        }
    }
    return watched->effect;
}

static void judge_method(Link *link, Map *effects, MethodItem *method) {
    effect_of(link, effects, method);
    const Listing *listing = listing_of(link, method);
    bool *initializes = ((Watched *)map_find(effects, MAP_KEY(method)))->initializes;
    for (uint32_t i = 0; i < listing->count; i++) {
        const Line *line = &listing->lines[i];
        Opcode opcode = line->instruction.opcode;
        if (opcode == OP_NEW) {
            uint32_t end = listing->count - i > LONGEST_WATCH ? i + LONGEST_WATCH : listing->count;
            Effect effect = follow((Watch){link, effects, listing, initializes, i + 1, .end = end},
                                   LINE_OPERAND(line, creation.result));
            mark(link, ((const ClassItem *)line->operand)->class, ~effect.safe, 0);
        } else if (opcode_in(opcode, OPS_PUT) && !initializes[i]) {
            ((FieldItem *)line->operand)->facts.is_reassigned = true;
        } else if (constructs(line) && !initializes[i]) {
            MethodItem *constructor = (MethodItem *)line->operand;
            mark(link, constructor->owner->class, 0, effect_of(link, effects, constructor).stored);
        }
    }
}

static void number_fields(Link *link, const ClassItem *class) {
    uint32_t ordinal = 0;
    for (const Class *above = class->class->super; above != NULL; above = above->super) {
        CLASS_EACH_FIELD(field, class_item(link, above)) {
            ordinal += !(field->field->access & ACCESS_STATIC);
        }
    }
    CLASS_EACH_FIELD(field, class) {
        field->facts.ordinal = ordinal;
        field->facts.is_open |= field->described || !class_item_is_followed(link, class);
        ordinal += !(field->field->access & ACCESS_STATIC);
    }
}

static void open_fields(Link *link, const Class *class) {
    for (; class != NULL; class = class->super) {
        CLASS_EACH_FIELD(field, class_item(link, class)) {
            field->facts.is_open |= !(field->field->access & ACCESS_STATIC);
        }
    }
}

/* The VM's C code may use the fields of what it is handed. It knows none of the application's. */
static void open_arguments(Link *link, const MethodItem *native) {
    if (!(native->method->access & ACCESS_STATIC)) {
        open_fields(link, native->owner->class);
    }
    EACH_PARAMETER(type, method_descriptor(native->method)) {
        if (type.bytes[0] == 'L') {
            open_fields(link, loader_find(&loader_bootstrap, text_slice(type, 1, type.length - 1)));
        }
    }
}

static void open_what_c_uses(Link *link) {
    /* It comes to these by itself. */
    open_fields(link, loader_find(&loader_bootstrap, TEXT("java/lang/Thread$Extras")));
    open_fields(link, loader_find(&loader_bootstrap, TEXT("java/lang/ref/Reference")));
    open_fields(link, loader_find(&loader_bootstrap, TEXT("java/lang/ClassLoader")));
    LIST_EACH(const MethodItem, method, &link->running) {
        if (method->method->access & ACCESS_NATIVE && class_item_is_library(method->owner)) {
            open_arguments(link, method);
        }
    }
    LIST_EACH(const ClassItem, class, &link->classes) {
        if (class->use.is_made_unseen && class->class->kind == 'L' && class_item_is_library(class)) {
            open_fields(link, class->class);
        }
    }
}

void construction_judge(Link *link) {
    open_what_c_uses(link);
    LIST_EACH(const ClassItem, class, &link->classes) {
        number_fields(link, class);
    }
    LIST_EACH(const ClassItem, class, &link->classes) {
        if (class->use.is_made_unseen) {
            mark(link, class->class, ALL_FIELDS, 0);
        }
    }
    Map effects = {0};
    LIST_EACH(MethodItem, method, &link->running) {
        if (method_item_is_followed(link, method)) {
            judge_method(link, &effects, method);
        }
    }
}
