/* The archive is packed by what a program's classes name. Sealing shows what its code can really read. */
#pragma once

#include "linker/link/link.h"

/* After program_seal: the archive without the tables of locales and zones that no kept code asks for. */
Text unread_tables_drop(Link *link, Text archive);
