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
#include "vm/model/pending.h"

#define RAW "barebean/internal/reflect/Raw"

enum { REFLECTED_DIMENSIONS = 3 };

const Item *reflection_running(const char *class_name, const char *member_pattern) {
    const Class *class = loader_find(&loader_bootstrap, text_of_string(class_name));
    for (uint32_t i = 0; class != NULL && i < class->method_count; i++) {
        const MethodItem *method = method_item(&class->methods[i]);
        if (method->runs && pattern_matches_member(member_pattern, method_name(method->method))) {
            return &method->item;
        }
    }
    return NULL;
}

const Item *reflection_class_finder(void) {
    return reflection_running("java/lang/ClassLoader", "#loadBuiltIn");
}

bool reflection_finds_classes(void) {
    return reflection_class_finder() != NULL || reflection_running(RAW, "#type") != NULL;
}

bool reflection_finds_strings(void) {
    return reflection_running("java/lang/String", "#intern") != NULL;
}

bool reflection_calls(const MethodItem *method, const char *owner_pattern, const char *member_pattern) {
    LIST_EACH(const MethodItem, callee, &method->resolved) {
        if (pattern_matches_member(member_pattern, method_name(callee->method)) &&
            pattern_matches_class(owner_pattern, class_name(callee->owner->class))) {
            return true;
        }
    }
    return false;
}

static void reach_named(const StringItem *string) {
    if (memchr(string->text.bytes, '/', string->text.length) != NULL) {
        return;
    }
    Text name = text_of_string(string_replacing((const char *)string->text.bytes, '.', '/'));
    bool is_array = name.length > 1 && name.bytes[0] == '[' && names_is_class(name, VERSION_JAVA_17);
    bool exists = is_array || classpath_find_class(source_program()->application, name) != NULL ||
                  classpath_find_class(source_program()->library, name) != NULL;
    ClassItem *class = exists ? source_try_class(name) : NULL;
    if (class != NULL) {
        expose_class(class, string->item.cause);
    }
}

static void reflect_declared(const ClassItem *class, Text name, Text descriptor, const Item *cause) {
    const Method *method = class_declared_method(class->class, name, descriptor);
    if (method != NULL) {
        expose_method(method_item(method), cause);
    }
}

/* For a class that the library makes an instance of: a provider or a bundle. */
static void reach_constructed(const char *name, const Item *cause) {
    ClassItem *class = source_try_class(text_of_string(name));
    if (class != NULL) {
        expose_class(class, cause);
        reflect_declared(class, TEXT("<init>"), TEXT("()V"), cause);
    }
}

static void reach_bundles(const Item *cause) {
    LIST_EACH(const Item, item, &all_items) {
        if (item->kind != ITEM_STRING || !item->kept) {
            continue;
        }
        const char *base_name = (const char *)((const StringItem *)item)->text.bytes;
        Strings bundles = bundles_find(source_program()->application, base_name, ".class");
        for (size_t i = 0; i < bundles.count; i++) {
            reach_constructed(bundles.items[i], cause);
        }
    }
}

/* Libraries that are older than ServiceLoader read a provider file themselves. */
static void reach_providers_in(const StringItem *path) {
    const char *folder = "META-INF/services/";
    const char *found = strstr((const char *)path->text.bytes, folder);
    if (found == NULL) {
        return;
    }
    const char *service = string_replacing(found + strlen(folder), '.', '/');
    List provisions = services_find(source_program()->application);
    LIST_EACH(const Provision, provision, &provisions) {
        if (strcmp(provision->service, service) == 0) {
            reach_constructed(provision->provider, path->item.cause);
        }
    }
}

/* A name often passes through a field or a helper on its way to Class.forName, so any literal counts. */
static void reach_named_classes(const Item *cause) {
    LIST_EACH(const Item, item, &all_items) {
        if (item->kind == ITEM_STRING && item->kept) {
            reach_named((const StringItem *)item);
            reach_providers_in((const StringItem *)item);
        }
    }
    /* Class.forName(Driver.class.getName()) is how a program asks for an initialization. */
    LIST_EACH(ClassItem, class, &all_classes) {
        if (class->use.exposed && !class_item_is_library(class)) {
            reach_initialization(class, cause);
        }
    }
}

static void reach_providers(const Item *cause) {
    List provisions = services_find(source_program()->application);
    LIST_EACH(const Provision, provision, &provisions) {
        const Class *service = loader_find(&loader_application, text_of_string(provision->service));
        if (service != NULL && class_item(service)->use.exposed) {
            reach_constructed(provision->provider, cause);
        }
    }
}

static void reach_enum_values(const ClassItem *class, const Item *cause) {
    if ((class->class->access & ACCESS_ENUM) && class->class->kind == 'L') {
        const char *descriptor = string_format("()[L%s;", string_of_text(class_name(class->class)));
        reflect_declared(class, TEXT("values"), text_of_string(descriptor), cause);
    }
}

static void reach_primitives(const Item *cause, bool exposed) {
    for (const char *letter = "ZBCSIJFDV"; *letter != '\0'; letter++) {
        ClassItem *primitive = class_item(loader_primitive(*letter));
        reach_class(primitive, cause);
        primitive->use.exposed |= exposed;
    }
}

/* The library derives the name of a nested class's outer class, and looks that up. */
static void reach_enclosing(const ClassItem *class, const Item *cause) {
    Text name = class_item_has_file(class) ? class_name(class->class) : TEXT("");
    const uint8_t *last = memrchr(name.bytes, '$', name.length == 0 ? 0 : class->class->simple_name_start);
    ClassItem *outer =
        last == NULL ? NULL : source_try_class(text_slice(name, 0, (uint32_t)(last - name.bytes)));
    if (outer != NULL) {
        reach_class(outer, cause);
    }
}

/* A method of the application that makes arrays by reflection, or NULL. The library mostly copies them. */
static const Item *array_maker(void) {
    LIST_EACH(const MethodItem, method, reach_methods()) {
        if (!class_item_is_library(method->owner) &&
            (reflection_calls(method, "java.lang.reflect.Array", "#newInstance") ||
             reflection_calls(method, "java.lang.Class", "#arrayType"))) {
            return &method->item;
        }
    }
    return NULL;
}

static void reach_arrays(const ClassItem *element, uint32_t dimensions, const Item *cause) {
    const Class *class = element->class->kind == 'V' ? NULL : element->class;
    while (class != NULL && dimensions-- > 0 && (class = loader_array_of(class)) != NULL) {
        reach_class(class_item(class), cause);
    }
    pending_clear();
}

void reflection_reach_implied(void) {
    const Item *cause;
    if ((cause = reflection_class_finder()) != NULL) {
        reach_named_classes(cause);
        /* The name of an array's class may have any of them. */
        reach_primitives(cause, false);
    }
    if ((cause = reflection_running("java/util/ServiceLoader", "#load*")) != NULL) {
        reach_providers(cause);
    }
    if ((cause = reflection_running("java/util/ResourceBundle", "#getBundle")) != NULL) {
        reach_bundles(cause);
    }
    if ((cause = reflection_running("java/lang/Class", "#primitive")) != NULL) {
        reach_primitives(cause, true);
    }
    proxies_reach();
    members_reach();
    const Item *enums = reflection_running("java/lang/Class", "#enumValues");
    const Item *interfaces = reflection_running("java/lang/Class", "#interfaceAt");
    const Item *arrays = reflection_running("java/lang/reflect/Array", "#new*");
    const Item *maker = arrays != NULL ? array_maker() : NULL;
    const Item *enclosing = reflection_running("java/lang/Class", "#getDeclaringClass");
    LIST_EACH(ClassItem, class, &all_classes) {
        if (!class->item.kept) {
            continue;
        }
        if (enums != NULL) {
            reach_enum_values(class, enums);
        }
        for (uint32_t i = 0; interfaces != NULL && i < class->class->interface_count; i++) {
            reach_class(class_item(class->class->interfaces[i]), interfaces);
        }
        if (enclosing != NULL) {
            reach_enclosing(class, enclosing);
        }
        if (arrays != NULL && (class->use.exposed || class->use.mentioned)) {
            reach_arrays(class, maker != NULL && class->use.exposed ? REFLECTED_DIMENSIONS : 1, arrays);

        } else if (maker != NULL && class->use.instantiated && class_item_has_file(class)) {
            reach_arrays(class, 1, maker);
        }
    }
}
