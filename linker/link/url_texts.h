/* What a method's bytecode shows of the texts that it makes URLs from. */
#pragma once

#include "vm/model/class.h"

/*
 * False only if each URL that the method makes is relative, or has a handler of the program's own, or starts
 * with a protocol that is not of the web: by a constant, as a file's URI, or as the text of another URL. If
 * that holds for a whole program then, by induction, none of its URLs opens the web.
 */
bool url_texts_may_name_web(const Method *method);
