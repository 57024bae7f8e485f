/* The profiler's traps. */
#include "vm/runtime/interpret/handlers.h"
#include "vm/runtime/interpret/profile.h"

/* `chained` is the register in which one handler may leave a value for the next. */
static void sample_and_run(uint32_t chained, bool is_variant) {
    const uint8_t *stored_ip = STATE->ip;
    store_registers();
    ((void (*)(uint32_t))(const void *)profile_take_sample(stored_ip, is_variant))(chained);
}

void trap_plain(uint32_t chained) __asm__("interpret_trap_plain");
void trap_variant(uint32_t chained) __asm__("interpret_trap_variant");

void trap_plain(uint32_t chained) {
    sample_and_run(chained, false);
}

void trap_variant(uint32_t chained) {
    sample_and_run(chained, true);
}
