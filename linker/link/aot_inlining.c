#include "linker/link/aot_inlining.h"

#include "vm/compile/ahead/ahead.h"

/* In bytes of register code. A callee that makes calls itself gains less from inlining. */
enum { INLINED_LEAF = 140, INLINED_CALLER = 70, INLINED_LOOP = 100 };

uint32_t aot_inlining_limit(void *link, const CallSite *call, bool makes_calls, bool has_loop) {
    (void)link;
    if (ahead_is_boxing(call->method)) {
        return 0;
    }
    return has_loop ? (call->loop_depth > 0 ? INLINED_LOOP : 0) : makes_calls ? INLINED_CALLER : INLINED_LEAF;
}
