/* The main section of a JAR manifest. */
#pragma once

#include "vm/model/text.h"

/* The attribute's value, with wrapped lines joined and no space around it, or NULL. */
char *manifest_value(Text manifest, const char *attribute);

/* The path that a Class-Path URL means, beside `jar`; NULL if it is no local file. */
char *manifest_resolve_url(const char *jar, const char *url);
