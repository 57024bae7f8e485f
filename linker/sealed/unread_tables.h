/* The archive is packed by what a program's classes name. Linking shows what its code can really read. */
#pragma once

#include "linker/link/link.h"

/* Whether no code that the link kept asks for the table of locales or zones with this name. */
bool unread_tables_include(Link *link, Text table);

/* The archive of a sealed image, without those. */
Text unread_tables_drop(Link *link, Text archive);
