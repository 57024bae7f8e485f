/*
 * One pass over the code, with a model of the top of the stack and of the locals. It knows the instructions
 * that compilers write for such expressions. At any other it forgets the stack, and what it does not know may
 * be any text.
 */
#include "linker/link/url_texts.h"

#include "linker/support/collections.h"
#include "vm/front/classfile/bytecodes.h"
#include "vm/front/load/loader.h"
#include "vm/model/descriptor.h"
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#define URL_TYPE "Ljava/net/URL;"

/* How a value's text starts. The value may be a string, a builder, a URI or a URL. */
typedef enum {
    START_UNKNOWN,
    START_EMPTY,
    START_WORD,  /* It is relative, or a harmless protocol's name, as long as nothing is appended. */
    START_JAR,   /* It is "jar:", so what follows decides. */
    START_LOCAL, /* Nothing that follows can make it a URL of the web. */
    START_WEB,
} Start;

typedef struct {
    Start start;
    bool is_builder;  /* It can change, so it is followed only while the stack has the one reference to it. */
    uint32_t made_at; /* One more than the offset of the `new` that made it, or 0. */
} Value;

enum { STACK_SIZE = 32, LOCAL_COUNT = 256, MOST_ARGUMENTS = 256, RECIPE_ARGUMENT = 1, RECIPE_CONSTANT = 2 };

typedef struct {
    const ClassFile *file;
    Value stack[STACK_SIZE];
    uint32_t depth;
    Value locals[LOCAL_COUNT];
    uint32_t stores[LOCAL_COUNT];
    unsigned kinds;
} Model;

static bool is_word(Text text, const char *word) {
    return text.length == strlen(word) && strncasecmp((const char *)text.bytes, word, text.length) == 0;
}

static Start start_of(Text text) {
    bool in_jar = false;
    while (text.length >= strlen("jar:") && is_word(text_slice(text, 0, strlen("jar:")), "jar:")) {
        text = text_slice(text, strlen("jar:"), text.length);
        in_jar = true;
    }
    if (text.length == 0) {
        return in_jar ? START_JAR : START_EMPTY;
    }
    uint32_t end = 0;
    while (end < text.length && (isalnum(text.bytes[end]) || memchr("+-.", text.bytes[end], 3) != NULL)) {
        end++;
    }
    Text word = text_slice(text, 0, end);
    /* A URL's text is trimmed, and a class file spells U+0000 with two bytes above 127. */
    bool may_be_trimmed = text.bytes[0] <= ' ' || text.bytes[0] > 127;
    if (is_word(word, "http") || is_word(word, "https")) {
        return !in_jar && end < text.length && text.bytes[end] == ':' ? START_WEB : START_UNKNOWN;
    }
    if (may_be_trimmed || is_word(word, "jar") || is_word(word, "url")) {
        return START_UNKNOWN;
    }
    return end < text.length ? START_LOCAL : in_jar ? START_UNKNOWN : START_WORD;
}

static Start joined(Start first, Start second) {
    if (first == START_EMPTY || second == START_EMPTY) {
        return first == START_EMPTY ? second : first;
    }
    if (first == START_JAR && second == START_LOCAL) {
        return START_LOCAL;
    }
    return first == START_LOCAL || first == START_WEB ? first : START_UNKNOWN;
}

static void push(Model *model, Value value) {
    model->depth %= STACK_SIZE;
    model->stack[model->depth++] = value;
}

static Value pop(Model *model) {
    return model->depth > 0 ? model->stack[--model->depth] : (Value){0};
}

/* The model gives every value one place, so it forgets the stack at any instruction that counts slots. */
static void push_typed(Model *model, Text type, Value value) {
    if (type.bytes[0] != 'V') {
        push(model, text_equal(type, TEXT(URL_TYPE)) ? (Value){.start = START_LOCAL} : value);
    }
}

/* Returns their number. */
static uint32_t pop_arguments(Model *model, Text descriptor, Value *arguments) {
    uint32_t count = 0;
    for (const uint8_t *at = descriptor.bytes + 1; *at != ')'; at += descriptor_type_at(at).length) {
        bool is_url = text_equal(descriptor_type_at(at), TEXT(URL_TYPE));
        arguments[count++] = (Value){.start = is_url ? START_LOCAL : START_UNKNOWN};
    }
    for (uint32_t i = count; i-- > 0;) {
        Value value = pop(model);
        arguments[i] = arguments[i].start == START_LOCAL ? arguments[i] : value;
    }
    return count;
}

static unsigned kinds_of(Value text) {
    return text.start == START_WEB                                 ? URLS_WEB
           : text.start == START_LOCAL                             ? URLS_LOCAL
           : text.start == START_WORD || text.start == START_EMPTY ? 0
                                                                   : URLS_ANY;
}

static void judge_constructor(Model *model, Text descriptor, const Value *arguments, uint32_t count) {
    bool has_context = text_starts_with(descriptor, TEXT("(" URL_TYPE));
    bool starts_with_protocol = !has_context && count > 1;
    if (!string_ends_with(string_of_text(descriptor), "Handler;)V") || arguments[count - 1].made_at == 0) {
        model->kinds |= kinds_of(arguments[has_context]) | (starts_with_protocol ? URLS_LOCAL : 0);
    }
}

/* The copy of the reference that `dup` left below becomes the constructed object. */
static void construct(Model *model, Value object, Value constructed) {
    if (model->depth > 0 && object.made_at != 0 && model->stack[model->depth - 1].made_at == object.made_at) {
        model->stack[model->depth - 1] = constructed;
    }
}

static void follow_call(Model *model, uint16_t constant, bool has_receiver) {
    MemberReference method = classfile_reference(model->file, constant);
    Value arguments[MOST_ARGUMENTS];
    arguments[0] = (Value){.start = START_EMPTY};
    uint32_t count = pop_arguments(model, method.descriptor, arguments);
    Value receiver = has_receiver ? pop(model) : (Value){0};
    Text owner = classfile_indirect_utf8(model->file, method.owner);
    char *name = string_format("%s.%s", string_of_text(owner), string_of_text(method.name));
#define IS(called) (strcmp(name, called) == 0)
    Value result = {0};
    if (IS("java/net/URL.<init>") && count > 0) {
        judge_constructor(model, method.descriptor, arguments, count);
        construct(model, receiver, (Value){.start = START_LOCAL});
    } else if (IS("java/net/URI.toURL")) {
        model->kinds |= kinds_of(receiver);
    } else if (text_equal(method.name, TEXT("toURL"))) {
        /* That of File, which may be called on a subclass. */
        model->kinds |= URLS_LOCAL;
    } else if (IS("java/net/URI.<init>") && count == 1) {
        construct(model, receiver, (Value){.start = arguments[0].start});
    } else if (IS("java/lang/StringBuilder.<init>")) {
        construct(model, receiver, (Value){.start = arguments[0].start, .is_builder = true});
    } else if ((IS("java/lang/StringBuilder.append") && count == 1) || IS("java/lang/String.concat")) {
        result = (Value){joined(receiver.start, arguments[0].start), receiver.is_builder, 0};
    } else if (IS("java/io/File.toURI") || IS("java/nio/file/Path.toUri") || IS("java/net/URL.toURI") ||
               IS("java/net/URL.toString") || IS("java/net/URL.toExternalForm")) {
        result.start = START_LOCAL;
    } else if (IS("java/lang/StringBuilder.toString") || IS("java/net/URI.toString") ||
               IS("java/net/URI.toASCIIString") || IS("java/net/URI.normalize")) {
        result.start = receiver.start;
    } else if (IS("java/net/URI.create") || IS("java/lang/String.valueOf")) {
        result.start = arguments[0].start;
    }
#undef IS
    free(name);
    push_typed(model, descriptor_result(method.descriptor), result);
}

/* The start of what a call site gives, if it joins strings by a recipe. */
static Start concatenation(const ClassFile *file, MemberReference site, const Value *arguments,
                           uint32_t count) {
    const uint8_t *bootstrap = classfile_bootstrap(file, site.owner);
    uint16_t factory = classfile_u2(classfile_constant(file, classfile_u2(bootstrap)) + 1);
    if (!text_equal(classfile_reference(file, factory).name, TEXT("makeConcatWithConstants")) ||
        classfile_u2(bootstrap + 2) == 0 ||
        classfile_tag(file, classfile_u2(bootstrap + 4)) != CONSTANT_STRING) {
        return START_UNKNOWN;
    }
    Text recipe = classfile_indirect_utf8(file, classfile_u2(bootstrap + 4));
    uint32_t end = 0;
    while (end < recipe.length && recipe.bytes[end] > RECIPE_CONSTANT) {
        end++;
    }
    bool has_argument = end < recipe.length && recipe.bytes[end] == RECIPE_ARGUMENT && count > 0;
    Start start =
        joined(start_of(text_slice(recipe, 0, end)), has_argument ? arguments[0].start : START_UNKNOWN);
    return joined(start, START_UNKNOWN);
}

static void follow_dynamic_call(Model *model, uint16_t constant) {
    MemberReference site = classfile_reference(model->file, constant);
    Value arguments[MOST_ARGUMENTS];
    uint32_t count = pop_arguments(model, site.descriptor, arguments);
    push_typed(model, descriptor_result(site.descriptor),
               (Value){.start = concatenation(model->file, site, arguments, count)});
}

/* The local that the instruction stores a reference in, or -1. */
static int stored_local(const uint8_t *at) {
    if (*at == BYTECODE_WIDE) {
        return at[1] == BYTECODE_ASTORE && at[2] == 0 ? at[3] : -1;
    }
    return *at == BYTECODE_ASTORE                                 ? at[1]
           : *at >= BYTECODE_ASTORE_0 && *at <= BYTECODE_ASTORE_3 ? *at - BYTECODE_ASTORE_0
                                                                  : -1;
}

static void follow(Model *model, const uint8_t *at, uint32_t offset) {
    uint8_t opcode = *at;
    if (opcode == BYTECODE_LDC || opcode == BYTECODE_LDC_W) {
        uint16_t constant = opcode == BYTECODE_LDC ? at[1] : classfile_u2(at + 1);
        bool is_text = classfile_tag(model->file, constant) == CONSTANT_STRING;
        push(model, (Value){.start = is_text ? start_of(classfile_indirect_utf8(model->file, constant))
                                             : START_UNKNOWN});
    } else if (opcode == BYTECODE_ALOAD || (opcode >= BYTECODE_ALOAD_0 && opcode <= BYTECODE_ALOAD_3)) {
        push(model, model->locals[opcode == BYTECODE_ALOAD ? at[1] : opcode - BYTECODE_ALOAD_0]);
    } else if (stored_local(at) >= 0) {
        Value value = pop(model);
        model->locals[stored_local(at)] = value.is_builder ? (Value){0} : value;
    } else if (opcode >= BYTECODE_ACONST_NULL && opcode < BYTECODE_ALOAD_0) {
        push(model, (Value){0});
    } else if (opcode == BYTECODE_AALOAD) {
        pop(model);
        pop(model);
        push(model, (Value){0});
    } else if (opcode == BYTECODE_GETSTATIC || opcode == BYTECODE_GETFIELD) {
        model->depth -= opcode == BYTECODE_GETFIELD && model->depth > 0;
        push_typed(model, classfile_reference(model->file, classfile_u2(at + 1)).descriptor, (Value){0});
    } else if (opcode == BYTECODE_NEW) {
        push(model, (Value){.made_at = offset + 1});
    } else if (opcode == BYTECODE_DUP) {
        Value value = pop(model);
        push(model, value.is_builder ? (Value){0} : value);
        push(model, value.is_builder ? (Value){0} : value);
    } else if (opcode >= BYTECODE_INVOKEVIRTUAL && opcode <= BYTECODE_INVOKEINTERFACE) {
        follow_call(model, classfile_u2(at + 1), opcode != BYTECODE_INVOKESTATIC);
    } else if (opcode == BYTECODE_INVOKEDYNAMIC) {
        follow_dynamic_call(model, classfile_u2(at + 1));
    } else if (opcode != BYTECODE_CHECKCAST) {
        model->depth = 0;
    }
}

/* Counts the stores to each local, and returns for each offset whether a jump or a handler leads there. */
static bool *survey(Model *model, const Bytecode *code) {
    bool *is_target = memory_allocate(code->length);
    for (uint32_t at = 0; at < code->length; at += bytecode_length(code->bytes, at)) {
        if (stored_local(code->bytes + at) >= 0) {
            model->stores[stored_local(code->bytes + at)]++;
        }
        for (uint32_t i = 0; i < bytecode_target_count(code->bytes, at); i++) {
            is_target[bytecode_target(code->bytes, at, i)] = true;
        }
    }
    for (uint32_t i = 0; i < code->handler_count; i++) {
        is_target[classfile_handler(code, i).target] = true;
    }
    return is_target;
}

/* Where paths meet, only a local with a single store is sure to hold what that gave it. */
static void meet(Model *model, uint32_t parameter_slots) {
    model->depth = 0;
    for (uint32_t i = 0; i < LOCAL_COUNT; i++) {
        if (model->stores[i] > 1 || i < parameter_slots) {
            model->locals[i] = (Value){0};
        }
    }
}

unsigned url_texts_kinds(const Method *method) {
    const ClassFile *file = &class_loaded(method->owner)->file;
    if (method->access & (ACCESS_ABSTRACT | ACCESS_NATIVE)) {
        return 0;
    }
    Member member = loader_method_member(method);
    Bytecode code;
    classfile_stored_bytecode(file, &member, &code);
    Model model = {.file = file};
    bool *is_target = survey(&model, &code);
    uint32_t parameter_slots =
        descriptor_argument_slots(method_descriptor(method)) + !(method->access & ACCESS_STATIC);
    for (uint32_t at = 0; at < code.length; at += bytecode_length(code.bytes, at)) {
        /* A subroutine may have stored anything by the time that it returns. */
        bool calls_subroutine = code.bytes[at] == BYTECODE_JSR || code.bytes[at] == BYTECODE_JSR_W;
        if (is_target[at] || calls_subroutine) {
            meet(&model, parameter_slots);
        }
        follow(&model, code.bytes + at, at);
    }
    free(is_target);
    return model.kinds;
}
