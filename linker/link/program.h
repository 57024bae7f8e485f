/* Analysing one whole program, to find all that its image must hold. */
#pragma once

#include "linker/link/emit.h"
#include "linker/link/prelink.h"

/* Loads the program, and reaches all that it can use as its code stands. The plan has no archive yet. */
RomPlan program_reach(const Program *program);

/* Takes every method of every application class to run, as --keep ** would. */
void program_keep_application(RomPlan *plan);

/*
 * Shrinks what program_reach found, knowing that no other class will ever exist: moves constant tables to
 * flash, makes calls with one target direct, and drops what then cannot be reached.
 */
void program_seal(RomPlan *plan);

/*
 * After that: an Unresolved for each reference that cannot be linked, of all that the program would reach if
 * they could. This may analyse it again, so nothing can be emitted or measured afterwards.
 */
List program_unresolved(void);

/* All those steps at once. A main class that does not verify is one more thing to report. */
List program_check(const Program *program);
