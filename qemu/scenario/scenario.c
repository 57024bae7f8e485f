#include "qemu/scenario/scenario.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#define UTF8_MARK "\xEF\xBB\xBF"
#define DEFAULT_PRESS_SECONDS 0.1

enum { LARGEST_ANALOG = 4095, LARGEST_STATUS = 255 };

/*
 * A form is a line with placeholders in capitals, which doubles as the help in error messages. The first
 * form that a line matches is taken.
 */
typedef struct {
    const char *form;
    StepKind kind;
    Level level;
} Form;

static const Form forms[] = {
    {"version N", STEP_VERSION, 0},
    {"attach DEVICE KEY=VALUE...", STEP_ATTACH, 0},
    {"timeout TIME", STEP_TIMEOUT, 0},
    {"set PIN LEVEL", STEP_SET_PIN, 0},
    {"set PIN analog N", STEP_SET_ANALOG, 0},
    {"set DEVICE PROPERTY NUMBER", STEP_SET_PROPERTY, 0},
    {"press PIN", STEP_PRESS, 0},
    {"press PIN TIME", STEP_PRESS, 0},
    {"hold PIN", STEP_SET_PIN, LEVEL_ON},
    {"release PIN", STEP_SET_PIN, LEVEL_OFF},
    {"type \"TEXT\"", STEP_TYPE, 0},
    {"type UART \"TEXT\"", STEP_TYPE, 0},
    {"end-input", STEP_END_INPUT, 0},
    {"reset", STEP_RESET, 0},
    {"eject DEVICE", STEP_EJECT, 0},
    {"insert DEVICE", STEP_INSERT, 0},
    {"unplug network", STEP_UNPLUG, 0},
    {"plug network", STEP_PLUG, 0},
    {"wait TIME", STEP_WAIT, 0},
    {"expect \"TEXT\"", STEP_EXPECT_TEXT, 0},
    {"expect UART \"TEXT\"", STEP_EXPECT_TEXT, 0},
    {"expect exit N", STEP_EXPECT_EXIT, 0},
    {"expect PIN LEVEL", STEP_EXPECT_PIN, 0},
    {"screenshot FILE", STEP_SCREENSHOT, 0},
    {"screenshot FILE DEVICE", STEP_SCREENSHOT, 0},
};

static const Form *const forms_end = forms + sizeof forms / sizeof *forms;

static bool match_level(const Word *word, Level *level) {
    static const char *const names[] = {[LEVEL_LOW] = "low",
                                        [LEVEL_HIGH] = "high",
                                        [LEVEL_FLOAT] = "float",
                                        [LEVEL_OFF] = "off",
                                        [LEVEL_ON] = "on"};
    for (*level = LEVEL_LOW; *level <= LEVEL_ON; (*level)++)
        if (word_is(word, names[*level]))
            return true;
    return false;
}

static bool match_word(Text part, const Word *word, Step *step) {
    const char *string = word_string(word);
    if (text_equal(part, TEXT("\"TEXT\"")) || text_equal(part, TEXT("FILE"))) {
        step->text = buffer_text(&word->text);
        return step->text.length != 0 && (word->quoted || part.bytes[0] != '"');
    }
    if (text_equal(part, TEXT("PIN")) || text_equal(part, TEXT("DEVICE")) || text_equal(part, TEXT("UART"))) {
        step->subject = string;
        return !word->quoted;
    }
    if (text_equal(part, TEXT("PROPERTY"))) {
        step->property = string;
        return !word->quoted;
    }
    if (text_equal(part, TEXT("LEVEL")))
        return match_level(word, &step->level);
    if (text_equal(part, TEXT("TIME")))
        return words_time(string, &step->number);
    if (text_equal(part, TEXT("NUMBER")))
        return words_number(string, &step->number);
    if (text_equal(part, TEXT("N")))
        return words_number(string, &step->number) && step->number >= 0 &&
               step->number == floor(step->number);
    return !word->quoted && word->text.length == part.length &&
           strncasecmp(string, (const char *)part.bytes, part.length) == 0;
}

/* Returns how many words match. `whole` says whether those are the line and the form entire. */
static size_t match_form(const Form *form, Step *step, bool *whole) {
    *step = (Step){.kind = form->kind, .line = step->line, .source = step->source, .words = step->words};
    step->level = form->level;
    step->number = form->kind == STEP_PRESS ? DEFAULT_PRESS_SECONDS : 0;
    const char *rest = form->form;
    size_t index = 0;
    for (; index < step->words.count && *rest != '\0'; index++) {
        const Word *word = &step->words.items[index];
        Text part = {(const uint8_t *)rest, (uint32_t)strcspn(rest, " ")};
        bool repeats = string_starts_with(rest, "KEY=VALUE");
        if (repeats ? strchr(word_string(word), '=') == NULL : !match_word(part, word, step))
            break;
        rest += repeats ? 0 : part.length + (rest[part.length] == ' ');
    }
    *whole = index == step->words.count && (*rest == '\0' || string_starts_with(rest, "KEY=VALUE"));
    return index;
}

#define FAIL(scenario, ...) (snprintf((scenario)->error, sizeof(scenario)->error, __VA_ARGS__), false)

static bool match_line(Scenario *scenario, Step *step) {
    Buffer choices = {0};
    bool whole = false;
    for (const Form *form = forms; form < forms_end && !whole; form++)
        if (match_form(form, step, &whole) != 0)
            buffer_printf(&choices, "%s'%s'", choices.length == 0 ? "" : " or ", form->form);
    const char *expected = (const char *)choices.bytes;
    if (!whole && expected == NULL)
        (void)FAIL(scenario, "unknown step '%.40s'", word_string(&step->words.items[0]));
    else if (!whole)
        (void)FAIL(scenario, "expected %s%s%s", expected,
                   strstr(expected, "LEVEL") != NULL ? "; a LEVEL is high, low, on or off" : "",
                   strstr(expected, "TIME") != NULL     ? "; a TIME is like 2, 0.5s or 20ms"
                   : strstr(expected, "NUMBER") != NULL ? "; a NUMBER is like 21.5"
                                                        : "");
    free(choices.bytes);
    return whole;
}

static bool check_step(Scenario *scenario, const Step *step, bool *attaching) {
    if (step->kind == STEP_VERSION && step->number != SCENARIO_VERSION)
        return FAIL(scenario, "this is version %.0f of the format, and this barebean reads version %d",
                    step->number, SCENARIO_VERSION);
    if (step->kind == STEP_ATTACH && !*attaching)
        return FAIL(scenario, "'attach' must come before the steps that use the board");
    if (step->kind == STEP_SET_ANALOG && step->number > LARGEST_ANALOG)
        return FAIL(scenario, "an analog value is from 0 to %d", LARGEST_ANALOG);
    if (step->kind == STEP_EXPECT_EXIT && step->number > LARGEST_STATUS)
        return FAIL(scenario, "an exit status is from 0 to %d", LARGEST_STATUS);
    if (step->kind == STEP_EXPECT_PIN && step->level == LEVEL_FLOAT)
        return FAIL(scenario, "only an input can be set to float; expect high, low, on or off");
    *attaching = *attaching && step->kind <= STEP_TIMEOUT;
    return true;
}

static bool is_utf8(Text line) {
    unsigned owed = 0;
    for (uint32_t i = 0; i < line.length; i++) {
        uint8_t byte = line.bytes[i];
        if (((byte & 0xC0) == 0x80) != (owed != 0))
            return false;
        owed = owed != 0 ? owed - 1 : (unsigned)(byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0);
    }
    return owed == 0;
}

static bool parse_line(Scenario *scenario, Step *step, bool *attaching) {
    const char *problem = words_split(step->source, &step->words);
    if (problem != NULL)
        return FAIL(scenario, "%s", problem);
    if (step->words.count == 0)
        return true;
    if (!is_utf8(step->source))
        return FAIL(scenario, "the line is not UTF-8; save the file as UTF-8");
    return match_line(scenario, step) && check_step(scenario, step, attaching);
}

bool scenario_parse(Scenario *scenario, Text contents) {
    *scenario = (Scenario){.error_line = 1};
    if (contents.length != 0 && memchr(contents.bytes, 0, contents.length) != NULL)
        return FAIL(scenario, "the file is UTF-16, or is not text; save it as UTF-8");
    if (text_starts_with(contents, TEXT(UTF8_MARK)))
        contents = text_slice(contents, strlen(UTF8_MARK), contents.length);

    Buffer steps = {0};
    bool attaching = true, valid = true;
    for (unsigned line = 1; valid && contents.length != 0; line++) {
        Step step = {.line = line, .source = text_take_line(&contents)};
        scenario->error_line = line;
        valid = parse_line(scenario, &step, &attaching);
        if (step.words.count != 0)
            buffer_append(&steps, &step, sizeof step);
    }
    scenario->steps = (Step *)steps.bytes;
    scenario->count = steps.length / sizeof(Step);
    return valid;
}

void scenario_free(Scenario *scenario) {
    for (size_t i = 0; i < scenario->count; i++)
        words_free(&scenario->steps[i].words);
    free(scenario->steps);
}

bool scenario_step_observes(const Step *step) {
    return step->kind >= STEP_WAIT;
}
