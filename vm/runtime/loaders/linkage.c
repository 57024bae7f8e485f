/* The firmware binds what is already loaded and initialized, and leaves the rest until it runs. */
#include "vm/runtime/loaders/literals.h"
#include "vm/runtime/loaders/loaders.h"
#include "vm/runtime/thread/pending.h"

bool loaders_bind(const Linkage *self, const Method *from, uint8_t bytecode, uint16_t constant,
                  Binding *binding) {
    (void)self;
    if (resolve_if_loaded(from, bytecode, constant, binding) && binding->initialize == NULL)
        return true;
    /* An error belongs to the moment at which the instruction runs, and it may never run. */
    pending_clear();
    *binding = (Binding){.kind = BIND_LATER};
    return true;
}

bool loaders_bind_text(const Linkage *self, const Method *from, Text text, Binding *binding) {
    (void)self;
    *binding = (Binding){.kind = BIND_STATIC, .target = literals_find(from->owner, text)};
    return binding->target != NULL;
}
