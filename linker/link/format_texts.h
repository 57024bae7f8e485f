/* What a format string needs of java.util.Formatter. */
#pragma once

#include "vm/model/text.h"

/* Each part has a field of this name in java.util.FormatsLack, which says what it stands for. */
// clang-format off
#define FORMAT_PARTS(X) \
    X(faults) X(respellings) X(indexes) X(flags) X(widths) X(precisions) X(upperCase) X(upperCaseTexts) \
    X(leftFlag) X(numberLayouts) X(alternateFlag) X(signFlags) X(zeroFlag) X(groupFlag) X(parenthesesFlag) \
    X(symbols) X(booleans) X(hashes) X(strings) X(characters) X(times) \
    X(decimals) X(octalAndHex) X(reals) X(scientificReals) X(generalReals) X(hexReals)
// clang-format on

#define FORMAT_PART_CONSTANT(name) FORMAT_PART_##name,

enum { FORMAT_PARTS(FORMAT_PART_CONSTANT) FORMAT_PART_COUNT };

#define FORMAT_PART(name) (1U << FORMAT_PART_##name)

enum { FORMAT_ALL_PARTS = (1U << FORMAT_PART_COUNT) - 1 };

/* A bit for each part. A format with a fault needs them all. */
uint32_t format_texts_parts(Text format);
