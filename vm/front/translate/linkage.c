#include "vm/front/translate/linkage.h"

const Linkage *linkage_in_use;

bool linkage_bind(const Method *from, uint8_t bytecode, uint16_t constant, Binding *binding) {
    return linkage_in_use->bind(linkage_in_use, from, bytecode, constant, binding);
}

bool linkage_bind_text(const Method *from, Text text, Binding *binding) {
    return linkage_in_use->bind_text(linkage_in_use, from, text, binding);
}

uint32_t linkage_encode(const void *pointer) {
    const Linkage *linkage = linkage_in_use;
    return linkage->encode != NULL ? linkage->encode(linkage, pointer) : (uint32_t)(uintptr_t)pointer;
}

const void *linkage_decode(uint32_t word) {
    const Linkage *linkage = linkage_in_use;
    return linkage->decode != NULL ? linkage->decode(linkage, word) : (const void *)(uintptr_t)word;
}
