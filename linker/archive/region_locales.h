/* Which locales an image holds. docs/locales.md gives the rules. */
#pragma once

#include "linker/archive/region_facts.h"

/* Whether the string has the looks of a language tag, of a part of one, or of "de_CH.UTF-8". */
bool region_locales_may_name(const char *string);

/*
 * Adds the default locale, those of the fields among the facts, and if the program makes locales, all that
 * the words can spell. `makers_words` are those that lie close to where it does.
 */
void region_locales_add_constants(RegionFacts *facts, const Strings *words, const Strings *makers_words);

/* Adds what one name or pattern of --locales stands for. One that stands for nothing is fatal. */
void region_locales_add_listed(RegionFacts *facts, const char *name);

/* Whether the class library has the everyday data of the locale. */
bool region_locales_is_built_in(const char *tag);
