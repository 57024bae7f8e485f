#include "vm/front/lower/lower.h"

#include "vm/front/load/loader.h"
#include "vm/front/lower/site.h"
#include "vm/front/services.h"
#include "vm/front/verify/verify.h"

enum { FIRST_CAPACITY = 640, MAX_NESTED_CONSTANTS = 32 };

typedef struct {
    const char *method;
    Generator *generate;
    ConstantTag tag;
} Bootstrap;

static const Bootstrap bootstraps[] = {
    {"java/lang/invoke/LambdaMetafactory.metafactory", lambdas_plain, CONSTANT_INVOKE_DYNAMIC},
    {"java/lang/invoke/LambdaMetafactory.altMetafactory", lambdas_with_options, CONSTANT_INVOKE_DYNAMIC},
    {"java/lang/runtime/ObjectMethods.bootstrap", records_method, CONSTANT_INVOKE_DYNAMIC},
    {"java/lang/runtime/SwitchBootstraps.typeSwitch", switches_on_type, CONSTANT_INVOKE_DYNAMIC},
    {"java/lang/runtime/SwitchBootstraps.enumSwitch", switches_on_enum, CONSTANT_INVOKE_DYNAMIC},
    {"java/lang/invoke/ConstantBootstraps.nullConstant", dynamic_null, CONSTANT_DYNAMIC},
    {"java/lang/invoke/ConstantBootstraps.primitiveClass", dynamic_primitive_class, CONSTANT_DYNAMIC},
    {"java/lang/invoke/ConstantBootstraps.enumConstant", dynamic_enum, CONSTANT_DYNAMIC},
    {"java/lang/invoke/ConstantBootstraps.getStaticFinal", dynamic_static_final, CONSTANT_DYNAMIC},
    {"java/lang/invoke/ConstantBootstraps.invoke", dynamic_invoke, CONSTANT_DYNAMIC},
};

static bool refuse(const CallSite *site, const char *problem) {
    Handle handle;
    site_handle(site, classfile_u2(site->bootstrap), &handle);
    return front_throw(KNOWN_BOOTSTRAP_METHOD, "%c uses the bootstrap method %n.%t%s", site->host,
                       handle.owner, handle.name, problem);
}

/* A synthetic class is malformed or ill-typed only if the site is. */
static bool blame_arguments(const CallSite *site) {
    if (front_is_error(KNOWN_CLASS_FORMAT) || front_is_error(KNOWN_VERIFY)) {
        front_clear();
        refuse(site, " with types that do not fit");
    }
    return false;
}

static Generator *generator_of(const CallSite *site, ConstantTag tag) {
    for (uint32_t i = 0; i < sizeof bootstraps / sizeof *bootstraps; i++) {
        if (bootstraps[i].tag == tag &&
            site_is_static_method(site, classfile_u2(site->bootstrap), bootstraps[i].method))
            return bootstraps[i].generate;
    }
    return NULL;
}

/* The name lies in scratch memory. Its `bytes` is NULL with an action pending. */
static Text name_class(const Class *host, uint16_t constant) {
    SiteName name;
    site_name(host, constant, &name);
    uint8_t *bytes = scratch_allocate(name.parts[0].length + name.parts[1].length + name.parts[2].length);
    Text joined = {bytes, 0};
    for (uint32_t i = 0; bytes != NULL && i < 3; joined.length += name.parts[i++].length)
        memcpy(bytes + joined.length, name.parts[i].bytes, name.parts[i].length);
    return joined;
}

/* Leaves `*class` NULL if the constant has not been lowered yet. */
static bool find_class(const Class *host, uint16_t constant, const Class **class) {
    size_t mark = scratch_mark();
    Text name = name_class(host, constant);
    *class = name.bytes != NULL ? loader_find(loader_of(host), name) : NULL;
    scratch_release(mark);
    if (*class != NULL && (!((*class)->flags & CLASS_LOADED) || class_loaded(*class)->host != host))
        return front_throw(KNOWN_LINKAGE, "%c has a name that is reserved for %c", *class, host);
    return name.bytes != NULL;
}

/* Takes scratch memory. The buffer doubles until the class fits. */
static bool define_class(const Class *host, uint16_t constant) {
    CallSite site = site_of(host, constant);
    Generator *generate = generator_of(&site, classfile_tag(site.file, constant));
    if (generate == NULL)
        return refuse(&site, ", which Barebean does not support");
    Text name = name_class(host, constant);
    if (name.bytes == NULL)
        return false;
    size_t mark = scratch_mark();
    for (uint32_t capacity = FIRST_CAPACITY;; capacity *= 2) {
        uint8_t *buffer = scratch_allocate(capacity);
        if (buffer == NULL)
            return false;
        ClassWriter writer;
        writer_begin(&writer, buffer, capacity, name);
        if (!generate(&site, &writer))
            return refuse(&site, " with arguments that Barebean does not support");
        if (writer.is_too_large)
            return refuse(&site, " with more arguments than fit in one method");
        Text bytes = writer_finish(&writer);
        if (bytes.bytes != NULL)
            return loader_define_synthetic(host, bytes) != NULL || blame_arguments(&site);
        scratch_release(mark);
    }
}

/* Finds a dynamic argument of a dynamic constant that has not been lowered; otherwise gives 0. */
static bool find_dependency(const Class *host, uint16_t constant, uint16_t *dependency) {
    CallSite site = site_of(host, constant);
    *dependency = 0;
    if (classfile_tag(site.file, constant) != CONSTANT_DYNAMIC)
        return true;
    for (uint32_t which = 0; which < site_argument_count(&site); which++) {
        uint16_t argument = site_argument(&site, which);
        const Class *class;
        if (classfile_tag(site.file, argument) != CONSTANT_DYNAMIC)
            continue;
        if (!find_class(host, argument, &class))
            return false;
        if (class == NULL) {
            *dependency = argument;
            break;
        }
    }
    return true;
}

/* Lowers the constant, or else one that it depends on. */
static bool make_progress(const Class *host, uint16_t constant) {
    for (uint32_t depth = 0; depth < MAX_NESTED_CONSTANTS; depth++) {
        uint16_t dependency;
        if (!find_dependency(host, constant, &dependency))
            return false;
        if (dependency == 0) {
            size_t mark = scratch_mark();
            bool is_defined = define_class(host, constant);
            scratch_release(mark);
            return is_defined;
        }
        constant = dependency;
    }
    return front_throw(KNOWN_BOOTSTRAP_METHOD, "%c has dynamic constants that nest more than %d deep", host,
                       MAX_NESTED_CONSTANTS);
}

const Method *lower_dynamic(const Class *caller, uint16_t constant) {
    for (const Class *class; find_class(caller, constant, &class);) {
        if (class == NULL) {
            if (!make_progress(caller, constant))
                break;
        } else if (verify_and_link(class)) {
            return class->methods;
        } else {
            CallSite site = site_of(caller, constant);
            blame_arguments(&site);
            break;
        }
    }
    return NULL;
}
