/* What a method's bytecode shows of the texts that it makes URLs from. */
#pragma once

#include "vm/model/class.h"

enum { URLS_WEB = 1, URLS_LOCAL = 2, URLS_ANY = URLS_WEB | URLS_LOCAL };

/*
 * The kinds of URL that the method may make, not counting those that are plainly relative or have a handler
 * of the program's own. The text of another URL counts as local: if nothing else in a program may be of the
 * web then, by induction, that is so.
 */
unsigned url_texts_kinds(const Method *method);
