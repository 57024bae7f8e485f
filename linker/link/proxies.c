#include "linker/link/proxies.h"

#include "linker/link/calls.h"
#include "linker/link/expose.h"
#include "linker/link/operands.h"
#include "linker/link/reach.h"
#include "linker/link/reflection.h"
#include "linker/link/source.h"
#include "vm/front/lower/proxy.h"
#include "vm/front/services.h"
#include "vm/front/verify/verify.h"

static bool suits_proxy(const ClassItem *class) {
    return class_is_interface(class->class) && !(class->class->flags & CLASS_SEALED);
}

/* As barebean.internal.reflect.Proxies chooses: the proxy must lie where all its interfaces can be seen. */
static const Class *host_of(Link *link, const List *interfaces) {
    const ClassItem *host = class_item(link, known_classes[KNOWN_OBJECT]);
    LIST_EACH(const ClassItem, interface, interfaces) {
        bool is_unseen = class_item_is_library(host) && !class_item_is_library(interface);
        if (interface_index == 0 || !(interface->class->flags & CLASS_PUBLIC) || is_unseen) {
            host = interface;
        }
    }
    return host->class;
}

static const Class *define_proxy(Link *link, const List *interfaces) {
    const Class **classes = memory_allocate((interfaces->count + 1) * sizeof(Class *));
    LIST_EACH(const ClassItem, interface, interfaces) {
        List earlier = {.items = interfaces->items, .count = interface_index};
        if (!suits_proxy(interface) || list_contains(&earlier, interface)) {
            return NULL;
        }
        classes[interface_index] = interface->class;
    }
    const Class *proxy = proxy_class(host_of(link, interfaces), classes, (uint32_t)interfaces->count);
    if (proxy == NULL || !verify_and_link(proxy)) {
        front_clear();
        return NULL;
    }
    return proxy;
}

/* A handler is given the Method of each call. An annotation's reads only its type's own. */
static void expose_handled(Link *link, const ClassItem *proxy, const Item *cause) {
    bool has_handlers = reflection_running(link, "java/lang/reflect/Proxy", "#newProxyInstance") != NULL;
    LIST_EACH(ClassItem, supertype, &proxy->supertypes) {
        const Class *class = supertype->class;
        bool is_handled = has_handlers ? class_is_interface(class) || class->super == NULL
                                       : class->access & ACCESS_ANNOTATION;
        for (uint32_t i = 0; is_handled && i < class->method_count; i++) {
            if ((class->methods[i].access & (ACCESS_PUBLIC | ACCESS_STATIC | ACCESS_FINAL)) ==
                    ACCESS_PUBLIC &&
                method_name(&class->methods[i]).bytes[0] != '<') {
                expose_method(link, &supertype->methods[i], cause);
            }
        }
    }
}

bool proxies_keep(Link *link, const List *interfaces, const Item *cause) {
    const Class *class = define_proxy(link, interfaces);
    if (class == NULL) {
        return false;
    }
    ClassItem *proxy = class_item(link, class);
    proxy->use.is_proxy = true;
    LIST_EACH(ClassItem, interface, interfaces) {
        expose_class(link, interface, cause);
    }
    reach_initialization(link, proxy, cause);
    reach_instance(link, proxy, cause);
    expose_handled(link, proxy, cause);
    return true;
}

/* Where one interface is not a literal, and so NULL, any that the application names may stand. */
static void keep_each_filling(Link *link, List *interfaces, const Item *cause) {
    size_t gaps = 0;
    size_t gap = 0;
    for (size_t i = 0; i < interfaces->count; i++) {
        gaps += interfaces->items[i] == NULL;
        gap = interfaces->items[i] == NULL ? i : gap;
    }
    if (gaps == 0) {
        proxies_keep(link, interfaces, cause);
    }
    LIST_EACH(ClassItem, class, &link->classes) {
        if (gaps == 1 && class->use.mentioned && source_is_own(link, class) &&
            !list_contains(interfaces, class)) {
            interfaces->items[gap] = class;
            proxies_keep(link, interfaces, cause);
        }
    }
}

static bool makes_classes(Link *link, const Instruction *instruction) {
    return instruction->opcode == OP_NEW_ARRAY &&
           ((const ClassItem *)instruction_item(link, instruction))->class->element ==
               known_classes[KNOWN_CLASS];
}

/* The elements of an initializer that follows the making of an array: a ClassItem for a literal, or NULL. */
static List elements_after(Link *link, const uint8_t *code, Instruction instruction) {
    uint32_t array = instruction_operand(&instruction, OPERAND_INDEX(array_creation.result));
    List elements = {0};
    const Item *literal = NULL;
    uint32_t literals = 0;
    while (instruction_next(code, &instruction) && !makes_classes(link, &instruction)) {
        if (instruction.opcode == OP_CONST_OBJECT) {
            /* Two for one element are the arms of a condition. */
            literal = literals++ == 0 ? instruction_item(link, &instruction) : NULL;
        } else if (instruction.format[0] == 'M') {
            /* A call either computes an element, above the array on the stack, or takes the array away. */
            if (instruction_operand(&instruction, OPERAND_INDEX(call.arguments)) <= array) {
                break;
            }
            literal = NULL;
        } else if (instruction.opcode == OP_STORE_REFERENCE) {
            if (instruction_operand(&instruction, OPERAND_INDEX(element.array)) < array) {
                break;
            }
            list_add(&elements, literal != NULL && literal->kind == ITEM_CLASS ? literal : NULL);
            literal = NULL;
            literals = 0;
        }
    }
    return elements;
}

static void keep_written_lists(Link *link, const MethodItem *method) {
    const uint8_t *code = method_item_code(method);
    for (Instruction instruction = {0}; code != NULL && instruction_next(code, &instruction);) {
        List elements =
            makes_classes(link, &instruction) ? elements_after(link, code, instruction) : (List){0};
        if (elements.count > 1) {
            keep_each_filling(link, &elements, &method->item);
        }
    }
}

static void keep_implemented(Link *link, const ClassItem *class, const Item *cause) {
    List interfaces = {0};
    for (uint32_t i = 0; i < class->class->interface_count; i++) {
        list_add(&interfaces, class_item(link, class->class->interfaces[i]));
    }
    proxies_keep(link, &interfaces, cause);
}

/* Open firmware makes any proxy itself, and then needs the Method of each call. */
static void expose_called(Link *link, const MethodItem *caller) {
    LIST_EACH(const Call, call, &caller->calls) {
        if (suits_proxy(call->receiver)) {
            reach_class(link, call->receiver, &caller->item);
            expose_method(link, call->declared, &caller->item);
        }
    }
}

void proxies_reach(Link *link) {
    const Item *cause = reflection_running(link, "java/lang/reflect/Proxy", "#newProxyInstance");
    if (cause == NULL) {
        return;
    }
    proxies_keep(link, &(List){0}, cause);
    const Item *lister = NULL;
    LIST_EACH(const MethodItem, method, &link->running) {
        if (!class_item_is_library(method->owner)) {
            keep_written_lists(link, method);
            lister = reflection_calls(method, "java.lang.Class#getInterfaces") ? &method->item : lister;
        }
    }
    LIST_EACH(const MethodItem, method, &link->running) {
        if (lister != NULL && !link->request.is_closed && source_is_own(link, method->owner)) {
            expose_called(link, method);
        }
    }
    LIST_EACH(ClassItem, class, &link->classes) {
        if (class->use.exposed && class->use.mentioned) {
            proxies_keep(link, &(List){.items = (void *[]){class}, .count = 1}, cause);
        }
        if (lister != NULL && (class->use.exposed || class->use.instances.count > 0) &&
            source_is_own(link, class)) {
            keep_implemented(link, class, lister);
        }
    }
}
