/* Expands an invokedynamic of StringConcatFactory into calls on a StringBuilder. */
#include "vm/front/load/loader.h"
#include "vm/front/services.h"
#include "vm/front/translate/translator.h"
#include "vm/front/verify/verify.h"
#include "vm/model/descriptor.h"

enum { RECIPE_ARGUMENT = 1, RECIPE_CONSTANT = 2, ROOM_FOR_A_SLOT = 10 };

typedef struct {
    Translator *translator;
    const Class *builder;
    Text recipe;              /* `bytes` is NULL if every piece is an argument. */
    const uint8_t *constants; /* The bootstrap arguments that follow the recipe. */
    uint32_t constant_count;
    const uint8_t *parameter; /* The next in the descriptor. */
    uint32_t down;            /* Where its value is, while the builder is on top. */
} Concatenation;

static void call(Concatenation *concatenation, Text name, Text descriptor) {
    Translator *translator = concatenation->translator;
    const Method *method = lookup_method(concatenation->builder, name, descriptor);
    if (method == NULL) {
        front_throw(KNOWN_NO_SUCH_METHOD, "%c.%t%t", concatenation->builder, name, descriptor);
        translator->failed = true;
        return;
    }
    named_call(translator, method);
    operand_at(translator, 1)->not_null = true;
}

static void append(Concatenation *concatenation, Text type) {
    static const char result[] = ")Ljava/lang/StringBuilder;";
    if (descriptor_is_reference(type.bytes[0]) && !text_equal(type, TEXT("Ljava/lang/String;")))
        type = TEXT("Ljava/lang/Object;");
    else if (type.bytes[0] == 'B' || type.bytes[0] == 'S')
        type = TEXT("I");
    uint8_t descriptor[sizeof "(Ljava/lang/Object;" + sizeof result] = {'('};
    memcpy(descriptor + 1, type.bytes, type.length);
    memcpy(descriptor + 1 + type.length, result, sizeof result);
    call(concatenation, TEXT("append"), (Text){descriptor, type.length + sizeof result});
}

static void append_argument(Concatenation *concatenation) {
    Translator *translator = concatenation->translator;
    Text type = descriptor_type_at(concatenation->parameter);
    uint32_t slots = descriptor_slots(type.bytes[0]);
    for (uint32_t i = 0; i < slots; i++)
        operands_push(translator, *operand_at(translator, concatenation->down));
    concatenation->parameter += type.length;
    concatenation->down -= slots;
    append(concatenation, type);
}

static void append_text(Concatenation *concatenation, Text text) {
    Translator *translator = concatenation->translator;
    Binding binding;
    if (text.length == 1) {
        operands_push_constant(translator, text.bytes[0]);
        append(concatenation, TEXT("C"));
    } else if (linkage_bind_text(translator->method, text, &binding)) {
        named_push_binding(translator, &binding);
        append(concatenation, TEXT("Ljava/lang/String;"));
    } else {
        translator->failed = true;
    }
}

static void append_pieces(Concatenation *concatenation) {
    const Translator *translator = concatenation->translator;
    Text recipe = concatenation->recipe;
    while (recipe.bytes == NULL && *concatenation->parameter != ')' && !translator->failed)
        append_argument(concatenation);
    for (uint32_t at = 0, end; at < recipe.length && !translator->failed; at = end) {
        end = at + 1;
        if (recipe.bytes[at] == RECIPE_ARGUMENT) {
            append_argument(concatenation);
        } else if (recipe.bytes[at] == RECIPE_CONSTANT) {
            append_text(concatenation,
                        classfile_indirect_utf8(translator->file, classfile_u2(concatenation->constants)));
            concatenation->constants += 2;
        } else {
            while (end < recipe.length && recipe.bytes[end] > RECIPE_CONSTANT)
                end++;
            append_text(concatenation, text_slice(recipe, at, end));
        }
    }
}

/* Whether the recipe uses just the arguments and constants that there are. */
static bool recipe_fits(const Concatenation *concatenation) {
    const uint8_t *parameter = concatenation->parameter;
    uint32_t constants_used = 0;
    for (uint32_t at = 0; at < concatenation->recipe.length; at++) {
        constants_used += concatenation->recipe.bytes[at] == RECIPE_CONSTANT;
        if (concatenation->recipe.bytes[at] == RECIPE_ARGUMENT) {
            if (*parameter == ')')
                return false;
            parameter += descriptor_type_at(parameter).length;
        }
    }
    return *parameter == ')' && constants_used == concatenation->constant_count;
}

static bool read_bootstrap(Concatenation *concatenation, const uint8_t *bootstrap) {
    const ClassFile *file = concatenation->translator->file;
    const uint8_t *handle = classfile_constant(file, classfile_u2(bootstrap));
    MemberReference factory = classfile_reference(file, classfile_u2(handle + 1));
    uint32_t count = classfile_u2(bootstrap + 2);
    if (handle[0] != HANDLE_INVOKE_STATIC || !text_equal(classfile_indirect_utf8(file, factory.owner),
                                                         TEXT("java/lang/invoke/StringConcatFactory")))
        return false;
    if (text_equal(factory.name, TEXT("makeConcat")))
        return count == 0;
    if (!text_equal(factory.name, TEXT("makeConcatWithConstants")) || count == 0)
        return false;
    for (uint32_t i = 0; i < count; i++)
        if (classfile_tag(file, classfile_u2(bootstrap + 4 + 2 * i)) != CONSTANT_STRING)
            return false;
    concatenation->recipe = classfile_indirect_utf8(file, classfile_u2(bootstrap + 4));
    concatenation->constants = bootstrap + 6;
    concatenation->constant_count = count - 1;
    return recipe_fits(concatenation);
}

/* javac gives `x += "text"` the type of x, which may be any of String's supertypes. */
static bool holds_strings(Text type) {
    return text_equal(type, TEXT("Ljava/lang/String;")) || text_equal(type, TEXT("Ljava/lang/Object;")) ||
           text_equal(type, TEXT("Ljava/lang/CharSequence;")) ||
           text_equal(type, TEXT("Ljava/lang/Comparable;")) ||
           text_equal(type, TEXT("Ljava/io/Serializable;"));
}

bool concat_expand(Translator *translator, uint16_t constant) {
    MemberReference site = classfile_reference(translator->file, constant);
    uint32_t slots = descriptor_argument_slots(site.descriptor);
    Concatenation concatenation = {
        .translator = translator, .parameter = site.descriptor.bytes + 1, .down = slots + 1};
    if (!holds_strings(descriptor_result(site.descriptor)) ||
        !read_bootstrap(&concatenation, classfile_bootstrap(translator->file, site.owner)))
        return false;
    concatenation.builder = loader_load(&loader_bootstrap, TEXT("java/lang/StringBuilder"));
    if (concatenation.builder == NULL || !verify_and_link(concatenation.builder)) {
        translator->failed = true;
        return true;
    }
    int32_t builder = (int32_t)linkage_encode(concatenation.builder);
    if (class_needs_initialization(concatenation.builder))
        emit(translator, OP_INITIALIZE, builder, 0, 0);
    operands_apply(translator, instruction_of(OP_NEW, builder), true);
    operand_at(translator, 1)->not_null = true;
    operands_push(translator, *operand_at(translator, 1));
    /* A guess at the length saves growing the builder. */
    operands_push_constant(translator, (int32_t)(concatenation.recipe.length + ROOM_FOR_A_SLOT * slots));
    call(&concatenation, TEXT("<init>"), TEXT("(I)V"));
    append_pieces(&concatenation);
    if (translator->failed)
        return true;
    call(&concatenation, TEXT("toString"), TEXT("()Ljava/lang/String;"));
    if (slots > 0)
        emit(translator, OP_MOVE, operand_home(translator, slots + 1), operand_home(translator, 1), 0);
    operands_replace(translator, slots + 1, 'L');
    return true;
}
