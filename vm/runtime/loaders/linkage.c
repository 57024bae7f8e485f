/* The firmware binds what is already loaded and initialized, and leaves the rest until it runs. */
#include "vm/front/load/loader.h"
#include "vm/front/translate/translate.h"
#include "vm/model/pending.h"

bool linkage_bind(const Method *from, uint8_t bytecode, uint16_t constant, Binding *binding) {
    if (resolve_is_loaded(from, bytecode, constant) &&
        resolve_instruction(from, bytecode, constant, binding) && binding->initialize == NULL)
        return true;
    pending_clear();
    *binding = (Binding){.kind = BIND_LATER};
    return true;
}

bool linkage_bind_text(const Method *from, Text text, Binding *binding) {
    *binding = (Binding){.kind = BIND_STATIC, .target = class_source_text_literal(from->owner, text)};
    return binding->target != NULL;
}

uint32_t linkage_encode(const void *pointer) {
    return (uintptr_t)pointer;
}

const void *linkage_decode(uint32_t word) {
    return (const void *)(uintptr_t)word;
}
