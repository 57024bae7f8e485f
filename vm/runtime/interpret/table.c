#include "vm/model/code/assembly.h"
#include "vm/runtime/interpret/interpreter.h"

#define PORTABLE(name, shape, traits) interpret_##name,

#if !HAS_HANDLERS_IN_C

#define DECLARE(name, suffix, form) InstructionHandler interpret_##name##_##suffix;
#define VARIANT(name, suffix, form) interpret_##name##_##suffix,
VARIANTS(DECLARE)
#define REPLACEMENTS VARIANTS(VARIANT)

#elif IS_THREADED

#define DECLARE(name) InstructionHandler interpret_thumb2_##name;
#define DECLARE_VARIANT(name, suffix, form) DECLARE(name##_##suffix)
ASSEMBLY_HANDLERS(DECLARE)
VARIANTS(DECLARE_VARIANT)

/* A later initializer replaces an earlier one, and the portable handler is then left out of the image. */
#pragma GCC diagnostic ignored "-Woverride-init"
#define ASSEMBLY(name) [OP_##name] = interpret_thumb2_##name,
#define VARIANT(name, suffix, form) ASSEMBLY(name##_##suffix)
#define REPLACEMENTS ASSEMBLY_HANDLERS(ASSEMBLY) VARIANTS(VARIANT)

#else
#define REPLACEMENTS
#endif

InstructionHandler *const interpreter_handlers[HANDLER_COUNT] = {INSTRUCTIONS(PORTABLE) REPLACEMENTS};
