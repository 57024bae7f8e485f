/*
 * Parsing a scenario file; docs/testing.md gives the syntax. This knows nothing of boards, and is safe on
 * any bytes.
 */
#pragma once

#include "qemu/scenario/words.h"

enum { SCENARIO_VERSION = 1, SCENARIO_MAX_SIZE = 1 << 20, SCENARIO_ERROR_SIZE = 300 };

typedef enum {
    /* Settings. */
    STEP_VERSION,
    STEP_ATTACH,
    STEP_TIMEOUT,
    /* Actions. */
    STEP_SET_PIN,
    STEP_SET_ANALOG,
    STEP_SET_PROPERTY,
    STEP_PRESS,
    STEP_TYPE,
    STEP_END_INPUT,
    STEP_RESET,
    STEP_EJECT,
    STEP_INSERT,
    STEP_UNPLUG,
    STEP_PLUG,
    /* Observations. */
    STEP_WAIT,
    STEP_EXPECT_TEXT,
    STEP_EXPECT_PIN,
    STEP_EXPECT_EXIT,
    STEP_SCREENSHOT,
} StepKind;

typedef enum { LEVEL_LOW, LEVEL_HIGH, LEVEL_FLOAT, LEVEL_OFF, LEVEL_ON } Level;

/* A part that the step does not have is NULL or 0. The strings belong to `words`. */
typedef struct {
    StepKind kind;
    unsigned line;
    Text source; /* The line itself. */
    Words words;
    const char *subject;  /* A pin or a device. */
    const char *property; /* Of the device. */
    Text text;            /* To type or to expect, or a file's name. */
    double number;
    Level level;
} Step;

typedef struct {
    Step *steps;
    size_t count;
    unsigned error_line;
    char error[SCENARIO_ERROR_SIZE];
} Scenario;

/* False with the error set. The scenario borrows the contents, and is to be freed either way. */
bool scenario_parse(Scenario *scenario, Text contents);
void scenario_free(Scenario *scenario);

/* Whether the step looks at the board or lets it run, rather than acting on it. */
bool scenario_step_observes(const Step *step);
