#include "linker/link/reflection.h"

#include "linker/classpath/bundles.h"
#include "linker/link/expose.h"
#include "linker/link/members.h"
#include "linker/link/patterns.h"
#include "linker/link/proxies.h"
#include "linker/link/reach.h"
#include "linker/link/services.h"
#include "linker/link/source.h"
#include "vm/front/classfile/names.h"
#include "vm/front/services.h"

#define RAW "barebean/internal/reflect/Raw"

enum { REFLECTED_DIMENSIONS = 3 };

const Item *reflection_running(Link *link, const char *class_name, const char *member_pattern) {
    const Class *class = loader_find(&loader_bootstrap, text_of_string(class_name));
    for (uint32_t i = 0; class != NULL && i < class->method_count; i++) {
        const MethodItem *method = method_item(link, &class->methods[i]);
        if (method->runs && pattern_matches_member(member_pattern, method_name(method->method))) {
            return &method->item;
        }
    }
    return NULL;
}

const Item *reflection_class_finder(Link *link) {
    return reflection_running(link, "java/lang/ClassLoader", "#loadBuiltIn");
}

bool reflection_finds_classes(Link *link) {
    return reflection_class_finder(link) != NULL || reflection_running(link, RAW, "#type") != NULL;
}

bool reflection_defines_classes(Link *link) {
    return reflection_running(link, "barebean/vm/Loading", "#define") != NULL;
}

bool reflection_uses_members(Link *link) {
    return reflection_running(link, RAW, "#callFor*") != NULL ||
           reflection_running(link, RAW, "#*etReference") != NULL;
}

bool reflection_calls(const MethodItem *method, const char *pattern) {
    LIST_EACH(const MethodItem, callee, &method->resolved) {
        if (pattern_matches_method(pattern, callee->method)) {
            return true;
        }
    }
    return false;
}

/* The image throws for a class that cannot be linked when the program asks for it by name. */
static ClassItem *try_named(Link *link, Text name, const Item *cause) {
    ClassItem *class = source_try_class(link, name);
    if (source_fails_with(link, name, KNOWN_VERIFY)) {
        reach_known(link, KNOWN_VERIFY, cause);
    }
    return class;
}

static void reach_named(Link *link, const StringItem *string) {
    if (memchr(string->text.bytes, '/', string->text.length) != NULL) {
        return;
    }
    Text name = text_of_string(string_replacing((const char *)string->text.bytes, '.', '/'));
    bool is_array = name.length > 1 && name.bytes[0] == '[' && names_is_class(name, VERSION_JAVA_17);
    bool exists = is_array || classpath_find_class(link->program.application, name) != NULL ||
                  classpath_find_class(link->program.library, name) != NULL;
    ClassItem *class = exists ? try_named(link, name, string->item.cause) : NULL;
    if (class != NULL) {
        expose_class(link, class, string->item.cause);
    }
}

/* For a class that the library makes an instance of: a provider or a bundle. */
static void reach_constructed(Link *link, const char *name, const Item *cause) {
    ClassItem *class = source_try_class(link, text_of_string(name));
    if (class != NULL) {
        expose_class(link, class, cause);
        expose_declared(link, class, TEXT("<init>"), TEXT("()V"), cause);
    }
}

static void reach_bundles(Link *link, const Item *cause) {
    LIST_EACH(const Item, item, &link->items) {
        if (item->kind != ITEM_STRING || !item->kept) {
            continue;
        }
        const char *base_name = (const char *)((const StringItem *)item)->text.bytes;
        Strings bundles = bundles_find(link->program.application, base_name, ".class");
        for (size_t i = 0; i < bundles.count; i++) {
            reach_constructed(link, bundles.items[i], cause);
        }
    }
}

/* Libraries that are older than ServiceLoader read a provider file themselves. */
static void reach_providers_in(Link *link, const StringItem *path) {
    const char *folder = "META-INF/services/";
    const char *found = strstr((const char *)path->text.bytes, folder);
    if (found == NULL) {
        return;
    }
    const char *service = string_replacing(found + strlen(folder), '.', '/');
    List provisions = services_find(link->program.application);
    LIST_EACH(const Provision, provision, &provisions) {
        if (strcmp(provision->service, service) == 0) {
            reach_constructed(link, provision->provider, path->item.cause);
        }
    }
}

/* A name often passes through a field or a helper on its way to Class.forName, so any literal counts. */
static void reach_named_classes(Link *link, const Item *cause) {
    LIST_EACH(const Item, item, &link->items) {
        if (item->kind == ITEM_STRING && item->kept) {
            reach_named(link, (const StringItem *)item);
            reach_providers_in(link, (const StringItem *)item);
        }
    }
    /* Class.forName(Driver.class.getName()) is how a program asks for an initialization. */
    LIST_EACH(ClassItem, class, &link->classes) {
        if (class->use.exposed && class_item_has_file(class) && !class_item_is_library(class)) {
            try_named(link, class_name(class->class), cause);
            reach_initialization(link, class, cause);
        }
    }
}

static void reach_providers(Link *link, const Item *cause) {
    List provisions = services_find(link->program.application);
    LIST_EACH(const Provision, provision, &provisions) {
        const Class *service = loader_find(&loader_application, text_of_string(provision->service));
        if (service != NULL && class_item(link, service)->use.exposed) {
            reach_constructed(link, provision->provider, cause);
        }
    }
}

static void reach_enum_values(Link *link, const ClassItem *class, const Item *cause) {
    if ((class->class->access & ACCESS_ENUM) && class->class->kind == 'L') {
        const char *descriptor = string_format("()[L%s;", string_of_text(class_name(class->class)));
        expose_declared(link, class, TEXT("values"), text_of_string(descriptor), cause);
    }
}

/* The library derives the name of a nested class's outer class, and looks that up. */
static void reach_enclosing(Link *link, const ClassItem *class, const Item *cause) {
    Text name = class_item_has_file(class) ? class_name(class->class) : TEXT("");
    const uint8_t *last = memrchr(name.bytes, '$', name.length == 0 ? 0 : class->class->simple_name_start);
    ClassItem *outer =
        last == NULL ? NULL : source_try_class(link, text_slice(name, 0, (uint32_t)(last - name.bytes)));
    if (outer != NULL) {
        reach_class(link, outer, cause);
    }
}

/* A method of the application that makes arrays by reflection, or NULL. The library mostly copies them. */
static const Item *array_maker(Link *link) {
    LIST_EACH(const MethodItem, method, &link->running) {
        if (!class_item_is_library(method->owner) &&
            (reflection_calls(method, "java.lang.reflect.Array#newInstance") ||
             reflection_calls(method, "java.lang.Class#arrayType"))) {
            return &method->item;
        }
    }
    return NULL;
}

static void reach_arrays(Link *link, const ClassItem *element, uint32_t dimensions, const Item *cause) {
    const Class *class = element->class->kind == 'V' ? NULL : element->class;
    while (class != NULL && dimensions-- > 0 && (class = loader_array_of(class)) != NULL) {
        reach_class(link, class_item(link, class), cause);
    }
    front_clear();
}

void reflection_reach_implied(Link *link) {
    const Item *cause;
    if ((cause = reflection_class_finder(link)) != NULL) {
        reach_named_classes(link, cause);
        /* The name of an array's class may have any of them. */
        reach_primitives(link, cause, false);
    }
    if ((cause = reflection_running(link, "java/util/ServiceLoader", "#load*")) != NULL) {
        reach_providers(link, cause);
    }
    if ((cause = reflection_running(link, "java/util/ResourceBundle", "#getBundle")) != NULL) {
        reach_bundles(link, cause);
    }
    if ((cause = reflection_running(link, "java/lang/Class", "#primitive")) != NULL) {
        reach_primitives(link, cause, true);
    }
    proxies_reach(link);
    members_reach(link);
    const Item *enums = reflection_running(link, "java/lang/Class", "#enumValues");
    const Item *interfaces = reflection_running(link, "java/lang/Class", "#interfaceAt");
    const Item *arrays = reflection_running(link, "java/lang/reflect/Array", "#new*");
    const Item *maker = arrays != NULL ? array_maker(link) : NULL;
    const Item *enclosing = reflection_running(link, "java/lang/Class", "#getDeclaringClass");
    LIST_EACH(ClassItem, class, &link->classes) {
        if (!class->item.kept) {
            continue;
        }
        if (enums != NULL) {
            reach_enum_values(link, class, enums);
        }
        for (uint32_t i = 0; interfaces != NULL && i < class->class->interface_count; i++) {
            reach_class(link, class_item(link, class->class->interfaces[i]), interfaces);
        }
        if (enclosing != NULL) {
            reach_enclosing(link, class, enclosing);
        }
        if (arrays != NULL && (class->use.exposed || class->use.mentioned)) {
            reach_arrays(link, class, maker != NULL && class->use.exposed ? REFLECTED_DIMENSIONS : 1, arrays);

        } else if (maker != NULL && class->use.instantiated && class_item_has_file(class)) {
            reach_arrays(link, class, 1, maker);
        }
    }
}
