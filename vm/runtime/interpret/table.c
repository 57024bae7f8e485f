#include "vm/runtime/interpret/interpreter.h"

#define HANDLER_ADDRESS(name, shape, traits) interpret_##name,

#if HAS_VARIANTS
#define VARIANT_ADDRESS(name, suffix, form) interpret_##name##_##suffix,
#else
#define VARIANT_ADDRESS(name, suffix, form)
#endif

__attribute__((weak)) InstructionHandler *const interpreter_handlers[HANDLER_COUNT] = {
    INSTRUCTIONS(HANDLER_ADDRESS) VARIANTS(VARIANT_ADDRESS)};
