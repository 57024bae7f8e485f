#include "vm/model/code/variants.h"

#include <string.h>

/* An enumerator without a value is the one before it plus one, and so the least key that may come next. */
#define KEYS(name, suffix, form) LEAST_##name##_##suffix, KEY_##name##_##suffix = OP_##name << 8 | (form),
#define IS_IN_ORDER(name, suffix, form) LEAST_##name##_##suffix <= KEY_##name##_##suffix &&
#define CHECK_ORDER(LIST) \
    enum { LIST(KEYS) }; \
    _Static_assert(LIST(IS_IN_ORDER) 1, "variants must be in the order of opcodes, and then of forms")

#if defined(SERVES_EVERY_CORE)

typedef struct {
    uint8_t plain;
    uint8_t form;
    const char *suffix;
} Variant;

#define VARIANT(name, suffix, form) {OP_##name, form, #suffix},

uint8_t variant_plains[MOST_VARIANTS], variant_forms[MOST_VARIANTS], variant_lasts[OPCODE_COUNT];
const char *variant_suffixes[MOST_VARIANTS];

static void fill(const Variant *list, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        variant_plains[i] = list[i].plain;
        variant_forms[i] = list[i].form;
        variant_suffixes[i] = list[i].suffix;
        variant_lasts[list[i].plain] = (uint8_t)(OPCODE_COUNT + i);
    }
}

void variants_choose(VariantSet set) {
    memset(variant_lasts, 0, sizeof variant_lasts);
    if (set == VARIANTS_OF_THUMB_1) {
        CHECK_ORDER(THUMB_1_VARIANTS);
        fill((const Variant[]){THUMB_1_VARIANTS(VARIANT)}, THUMB_1_VARIANT_COUNT);
    } else if (set == VARIANTS_OF_THUMB_2) {
        CHECK_ORDER(THUMB_2_VARIANTS);
        fill((const Variant[]){THUMB_2_VARIANTS(VARIANT)}, THUMB_2_VARIANT_COUNT);
    }
}

#else

#define PLAIN_OF(name, suffix, form) OP_##name,
#define FORM_OF(name, suffix, form) form,
#define LAST_SO_FAR(name, suffix, form) [OP_##name] = OP_##name##_##suffix,

const uint8_t variant_plains[] = {VARIANTS(PLAIN_OF)};
const uint8_t variant_forms[] = {VARIANTS(FORM_OF)};

#pragma GCC diagnostic ignored "-Woverride-init"
const uint8_t variant_lasts[OPCODE_COUNT] = {VARIANTS(LAST_SO_FAR)};

#endif
