#include "linker/link/web_urls.h"

#include "linker/link/patterns.h"
#include "linker/link/reflection.h"
#include "linker/link/url_texts.h"

#define PROTOCOL_CLASS "java/net/NetworkProtocol"

bool web_urls_bind(const Link *link, Binding *binding) {
    if (link->request.roots == ROOTS_LIBRARY ||
        !text_equal(class_name(binding->field_owner), TEXT(PROTOCOL_CLASS)) ||
        !text_equal(class_symbol(binding->field_owner, binding->field->name), TEXT("isLeftOut"))) {
        return false;
    }
    *binding = (Binding){.kind = BIND_CONSTANT,
                         .value = !link->opens_web,
                         .field = binding->field,
                         .field_owner = binding->field_owner};
    return true;
}

/* The library makes URLs only out of those that it is given. Reflection may pass any text. */
static bool may_make_one(const MethodItem *method) {
    if (!class_item_is_library(method->owner)) {
        return url_texts_may_name_web(method->method);
    }
    return method->exposure == EXPOSURE_CALLABLE &&
           (pattern_matches_method("java.net.URL#<init>", method->method) ||
            pattern_matches_method("java.net.URI#toURL", method->method));
}

bool web_urls_are_opened(Link *link) {
    if (reflection_running(link, PROTOCOL_CLASS, "#openConnection") == NULL) {
        return false;
    }
    LIST_EACH(const MethodItem, method, &link->running) {
        if (may_make_one(method)) {
            return true;
        }
    }
    return false;
}
