#include "linker/link/web_urls.h"

#include "linker/link/patterns.h"
#include "linker/link/reflection.h"
#include "linker/link/url_texts.h"

#define PROTOCOL_CLASS "java/net/NetworkProtocol"
#define URL_CLASS "java/net/URL"

static bool is_field(const Binding *binding, Text class, Text name) {
    return text_equal(class_name(binding->field_owner), class) &&
           text_equal(class_symbol(binding->field_owner, binding->field->name), name);
}

bool web_urls_bind(const Link *link, Binding *binding) {
    bool asks_of_web = is_field(binding, TEXT(PROTOCOL_CLASS), TEXT("isLeftOut"));
    if (!asks_of_web && !is_field(binding, TEXT(URL_CLASS), TEXT("makesNoneLocal"))) {
        return false;
    }
    *binding = (Binding){.kind = BIND_CONSTANT,
                         .value = asks_of_web ? !link->opens_web && link->request.roots != ROOTS_LIBRARY
                                              : link->makes_no_local_urls,
                         .field = binding->field,
                         .field_owner = binding->field_owner};
    return true;
}

/* The library makes URLs only out of what it is given. Reflection may give it any text. */
static unsigned kinds_made_by(const MethodItem *method) {
    if (!class_item_is_library(method->owner)) {
        return url_texts_kinds(method->method);
    }
    bool takes_any = method->exposure == EXPOSURE_CALLABLE &&
                     (pattern_matches_method("java.net.URL#<init>", method->method) ||
                      pattern_matches_method("java.*.*#toURL", method->method));
    return takes_any ? URLS_ANY : 0;
}

static bool may_make(Link *link, unsigned kind) {
    LIST_EACH(const MethodItem, method, &link->running) {
        if (kinds_made_by(method) & kind) {
            return true;
        }
    }
    return false;
}

bool web_urls_are_opened(Link *link) {
    return !link->program.leaves_web_out &&
           reflection_running(link, PROTOCOL_CLASS, "#openConnection") != NULL && may_make(link, URLS_WEB);
}

void web_urls_narrow(Link *link) {
    link->opens_web = link->opens_web && web_urls_are_opened(link);
    link->makes_no_local_urls |= link->opens_web && link->request.is_closed && !may_make(link, URLS_LOCAL);
}
