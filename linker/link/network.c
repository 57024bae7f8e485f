#include "linker/link/network.h"

#include "linker/support/collections.h"

bool network_bind(const Network *network, Binding *binding) {
    if (!text_equal(class_name(binding->field_owner), TEXT("barebean/internal/net/BoardLink"))) {
        return false;
    }
    Text name = class_symbol(binding->field_owner, binding->field->name);
    *binding = (Binding){.kind = BIND_CONSTANT, .field = binding->field, .field_owner = binding->field_owner};
    if (text_equal(name, TEXT("base"))) {
        binding->value = (int32_t)network->base;
    } else if (text_equal(name, TEXT("irq"))) {
        binding->value = (int32_t)network->irq;
    } else {
        binding->value = network->link != NULL && text_equal(name, text_of_string(network->link));
    }
    return true;
}
