/* Which calls are inlined ahead of time. */
#pragma once

#include "vm/compile/graph/options.h"

/* For CompileOptions. */
uint32_t aot_inlining_limit(void *link, const CallSite *call, bool makes_calls, bool has_loop);
