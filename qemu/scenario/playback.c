#include "qemu/scenario/playback.h"

#include "linker/support/report.h"
#include "qemu/scenario/cable.h"
#include "qemu/scenario/inputs.h"
#include <math.h>
#include <stdio.h>

#define DEFAULT_PATIENCE_SECONDS 20.0

/* The rest of a line that an expectation matched is given this long to arrive. */
#define LINE_END_SECONDS 0.2

typedef struct {
    Session session;
    double patience;
    bool keeps_history;
} Playback;

static bool poll_until(Session *session, double deadline) {
    return session_start(session) && session_poll(session, deadline) && inputs_restore(session);
}

/* The time must pass both for the wall and for the board. */
static bool let_run(Session *session, double seconds) {
    bool going = session_start(session);
    double end = session_board_seconds(session) + seconds;
    for (double left = seconds; going && session->state == EMULATOR_RUNNING && left > 0;) {
        double deadline = session_seconds() + left;
        while (going && session->state == EMULATOR_RUNNING && session_seconds() < deadline)
            going = poll_until(session, deadline);
        left = end - session_board_seconds(session);
    }
    return going;
}

static Level physical_level(Pin pin, Level level) {
    if (level == LEVEL_ON || level == LEVEL_OFF)
        return (level == LEVEL_ON) != pin.active_low ? LEVEL_HIGH : LEVEL_LOW;
    return level;
}

static bool set_pin(Session *session, const Step *step, Level level) {
    Pin pin = plan_pin(session->plan, step);
    return inputs_drive(session, pin.number, physical_level(pin, level));
}

static Channel *channel_of(Session *session, const Step *step) {
    return step->subject != NULL ? &plan_device(session->plan, step)->channel : &session->console;
}

static bool is_met(Session *session, const Step *step, Pin pin) {
    if (step->kind == STEP_EXPECT_TEXT)
        return channel_find(channel_of(session, step), step->text);
    if (step->kind == STEP_EXPECT_PIN)
        return waveform_reach(&session->waveform, pin.number, physical_level(pin, step->level));
    return session->state == EMULATOR_EXITED;
}

static const char *describe_state(Session *session, const Step *step, Pin pin) {
    if (step->kind == STEP_EXPECT_TEXT)
        return string_format("the output since the last match is %s",
                             channel_describe_rest(channel_of(session, step)));
    if (step->kind == STEP_EXPECT_PIN)
        return session->waveform.levels[pin.number] == LEVEL_HIGH ? "the pin is high" : "the pin is low";
    return "the program is still running";
}

static bool expect(Playback *playback, const Step *step) {
    Session *session = &playback->session;
    Pin pin = step->kind == STEP_EXPECT_PIN ? plan_pin(session->plan, step) : (Pin){0};
    bool going = session_start(session);
    double deadline = session_seconds() + playback->patience;
    while (going && !is_met(session, step, pin)) {
        bool ended = session->state == EMULATOR_EXITED;
        if (ended || session_seconds() >= deadline) {
            session->problem = string_format(
                "%s; %s", ended ? "the program has ended" : string_format("waited %g s", playback->patience),
                describe_state(session, step, pin));
            return false;
        }
        going = poll_until(session, deadline);
    }
    int status = going ? emulator_exit_status(session->emulator) : 0;
    if (going && step->kind == STEP_EXPECT_EXIT && status != (int)step->number)
        session->problem = string_format("the status is %d", status);
    return going && session->problem == NULL;
}

static bool take_screenshot(Session *session, const Step *step) {
    const char *device = step->subject != NULL ? plan_device(session->plan, step)->id : NULL;
    return session_qmp(
        session, "screendump",
        json_pack("{s:s, s:s, s:s*}", "format", "png", "filename", step->text.bytes, "device", device));
}

static bool reset(Session *session) {
    if (session->state == EMULATOR_EXITED) {
        session->problem = "the program has ended, and that ends the run";
        return false;
    }
    if (!session_qmp(session, "stop", NULL) || !session_qmp(session, "system_reset", NULL))
        return false;
    session->needs_inputs = true;
    return inputs_restore(session) && (!session->started || session_qmp(session, "cont", NULL));
}

static bool perform(Playback *playback, const Step *step) {
    Session *session = &playback->session;
    switch (step->kind) {
    case STEP_VERSION:
    case STEP_ATTACH:
        return true;
    case STEP_TIMEOUT:
        playback->patience = step->number;
        return true;
    case STEP_SET_PIN:
        return set_pin(session, step, step->level);
    case STEP_SET_ANALOG:
        return session_qtest(session, string_format("set_adc %u %.0f",
                                                    plan_analog_channel(session->plan, step), step->number));
    case STEP_SET_PROPERTY:
        return inputs_set_property(session, step);
    case STEP_PRESS:
        return set_pin(session, step, LEVEL_ON) && let_run(session, step->number) &&
               set_pin(session, step, LEVEL_OFF) && let_run(session, step->number);
    case STEP_TYPE:
        if (step->subject != NULL)
            buffer_append(&channel_of(session, step)->unsent, step->text.bytes, step->text.length);
        else
            emulator_send(session->emulator, step->text.bytes, step->text.length);
        return true;
    case STEP_END_INPUT:
        emulator_send_end(session->emulator);
        return true;
    case STEP_RESET:
        return reset(session);
    case STEP_EJECT:
    case STEP_INSERT:
        return inputs_move_card(session, step);
    case STEP_UNPLUG:
    case STEP_PLUG:
        return cable_plug(session, step->kind == STEP_PLUG);
    case STEP_WAIT:
        return let_run(session, step->number);
    case STEP_EXPECT_TEXT:
    case STEP_EXPECT_PIN:
    case STEP_EXPECT_EXIT:
        return expect(playback, step);
    case STEP_SCREENSHOT:
        return take_screenshot(session, step);
    }
    return false;
}

/* Returns the step that failed, or NULL. */
static const Step *perform_all(Playback *playback) {
    Session *session = &playback->session;
    const Scenario *scenario = &session->plan->scenario;
    for (const Step *step = scenario->steps; step < scenario->steps + scenario->count; step++) {
        if (step->kind > STEP_TIMEOUT && !scenario_step_observes(step)) {
            session_poll(session, 0);
            waveform_catch_up(&session->waveform, !playback->keeps_history);
        }
        if (!perform(playback, step))
            return step;
        if (step->kind == STEP_WAIT)
            waveform_catch_up(&session->waveform, !playback->keeps_history);
    }
    return NULL;
}

/* Returns whether the run ends with the scenario, rather than with the program. */
static bool finish(Session *session) {
    const Scenario *scenario = &session->plan->scenario;
    const Step *last = scenario->count != 0 ? &scenario->steps[scenario->count - 1] : NULL;
    if (last == NULL || !scenario_step_observes(last)) {
        let_run(session, INFINITY);
        return false;
    }
    double deadline = session_seconds() + LINE_END_SECONDS;
    if (last->kind == STEP_EXPECT_TEXT && last->subject == NULL &&
        last->text.bytes[last->text.length - 1] != '\n')
        while (!channel_find(&session->console, TEXT("\n")) && session_seconds() < deadline &&
               session->state == EMULATOR_RUNNING)
            session_poll(session, deadline);
    return true;
}

static bool watches_pins(const Scenario *scenario) {
    for (size_t i = 0; i < scenario->count; i++)
        if (scenario->steps[i].kind == STEP_EXPECT_PIN)
            return true;
    return false;
}

void playback_run(Plan *plan, const char *vcd_path, const EmulatorOptions *options, EmulatorResult *result) {
    if (plan->path == NULL && vcd_path == NULL && !plan->wiring->inputs_ignore_pulls) {
        emulator_run(options, result);
        return;
    }
    Playback playback = {.patience = DEFAULT_PATIENCE_SECONDS, .keeps_history = vcd_path != NULL};
    Session *session = &playback.session;
    bool opened = session_open(session, plan, options, vcd_path != NULL || watches_pins(&plan->scenario));
    if (opened)
        inputs_prepare(session);
    const Step *failed = opened ? perform_all(&playback) : NULL;
    bool passed = opened && failed == NULL && finish(session);
    const char *problem = session->problem;
    double elapsed = session_board_seconds(session);
    session_close(session, result);
    if (vcd_path != NULL)
        waveform_write_vcd(&session->waveform, plan->board, (uint64_t)(elapsed * 1e6), vcd_path);

    if (passed && (result->state == EMULATOR_RUNNING || result->state == EMULATOR_EXITED))
        result->status = 0;
    if (problem != NULL)
        result->status = EXIT_REFUSED;
    else if (result->state == EMULATOR_TIMED_OUT)
        problem = string_format("%s", result->message);
    if (problem != NULL && failed != NULL)
        snprintf(result->message, sizeof result->message, "%s:%u: '%s' failed: %s", plan->path, failed->line,
                 string_trimmed(string_of_text(failed->source)), problem);
    else if (problem != NULL)
        snprintf(result->message, sizeof result->message, "%s", problem);
}
