/* A board for fuzzing: its time is virtual, its console is empty, and a run ends when its budget is spent. */
#pragma once

#include <stdbool.h>

/* Puts every variable of the VM and the ROM back to how it was before the first run. */
void machine_reset(void);

/* Makes the heap usable without a run, so that the parser has its scratch memory. */
void machine_prepare_heap(void);

/* Starts the VM with an empty archive, and returns when the program ends or has had its share of time. */
void machine_run(bool collects_always);
