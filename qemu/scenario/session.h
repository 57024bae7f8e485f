/*
 * A running emulator with a scenario's wires on it. A function that returns false could not finish: the run
 * is over, or `problem` says what the emulator refused.
 */
#pragma once

#include "qemu/emulator.h"
#include "qemu/scenario/plan.h"
#include "qemu/scenario/waveform.h"
#include <jansson.h>

typedef struct {
    Plan *plan;
    EmulatorOptions options;
    Emulator *emulator;
    EmulatorState state;
    int watcher; /* An epoll descriptor over the channels. */
    Channel console, qmp, qtest, log;
    const char *reply; /* The latest answer of QMP or qtest. */
    json_t *answer;    /* The same, parsed, if it is QMP's. */
    const char *problem;
    bool started;
    bool needs_inputs; /* A reset has made the emulator forget them. */
    Probe probe;
    Waveform waveform;
    double start_seconds;
    double line_seconds; /* When the line that is being read was written. */
    bool driven[WIRING_MAX_PINS];
    Level inputs[WIRING_MAX_PINS];
} Session;

double session_seconds(void);

/* Starts the emulator with the CPU held. */
bool session_open(Session *session, Plan *plan, const EmulatorOptions *options, bool watch_pins);

/* Lets the CPU go, the first time that it is called. */
bool session_start(Session *session);

/* Takes in what the emulator has to say, waiting for it until the deadline at most. */
bool session_poll(Session *session, double deadline);

/* Takes over `arguments`, an object or NULL. Returns the command's result, or NULL in place of false. */
const json_t *session_qmp(Session *session, const char *command, json_t *arguments);
bool session_qtest(Session *session, const char *line);

/* Puts a level in the waveform, as of now. */
void session_record(Session *session, unsigned pin, Level level);

/* Since the start. QEMU's time is taken for the wall's; that of rp2040js falls behind whenever its core is
 * busy. */
double session_board_seconds(Session *session);

void session_close(Session *session, EmulatorResult *result);
