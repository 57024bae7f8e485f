/* The twin of Telemetry.java. A stream is a loop over an array. Rules and calibrations, which are chosen at
 * run time, are function pointers with their data. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

enum { CHANNELS = 4, BATCH = 96, MOST_RULES = 8 };

typedef struct {
    int channel, time, value;
} Reading;

typedef struct Calibration {
    int (*apply)(const struct Calibration *self, int raw);
    int gain, offset;
} Calibration;

typedef struct Rule {
    bool (*test)(const struct Rule *self, const Reading *reading);
    int channel, limit;
} Rule;

typedef struct {
    Calibration calibration[CHANNELS];
    Rule rules[MOST_RULES];
    int rule_count;
    uint32_t noise, checksum;
} Telemetry;

static bool is_above(const Rule *self, const Reading *reading) {
    return reading->channel == self->channel && reading->value > self->limit;
}

static bool is_low_and_even(__attribute__((unused)) const Rule *self, const Reading *reading) {
    return reading->value < 100 && reading->time % 2 == 0;
}

static int linear(const Calibration *self, int raw) {
    return raw * self->gain / 16 + self->offset;
}

static int square(__attribute__((unused)) const Calibration *self, int raw) {
    return raw * raw / 1024;
}

static Reading acquire(Telemetry *telemetry, int time) {
    int channel = noise_below(&telemetry->noise, CHANNELS);
    const Calibration *calibration = &telemetry->calibration[channel];
    return (Reading){channel, time, calibration->apply(calibration, noise_below(&telemetry->noise, 1024))};
}

static void report(Telemetry *telemetry, int figure) {
    telemetry->checksum = telemetry->checksum * 31 + figure;
}

static int count_matches(const Rule *rule, const Reading *batch, int count) {
    int matches = 0;
    for (int i = 0; i < count; i++)
        matches += rule->test(rule, &batch[i]);
    return matches;
}

static int describe_channel(int channel, const Reading *batch, int count) {
    int seen = 0, least = INT_MAX, most = INT_MIN;
    int64_t sum = 0;
    for (const Reading *reading = batch; reading < batch + count; reading++)
        if (reading->channel == channel) {
            seen++;
            sum += reading->value;
            least = reading->value < least ? reading->value : least;
            most = reading->value > most ? reading->value : most;
        }
    return seen == 0 ? 0 : most - least + (int)sum;
}

static int highest_first(const void *left, const void *right) {
    const Reading *a = *(const Reading *const *)left, *b = *(const Reading *const *)right;
    return a->value != b->value ? b->value - a->value : a->time - b->time;
}

static void report_peaks(Telemetry *telemetry, const Reading *batch, int count) {
    const Reading *peaks[BATCH];
    int found = 0;
    for (int i = 0; i < count; i++)
        if (batch[i].value > 800)
            peaks[found++] = &batch[i];
    qsort((void *)peaks, found, sizeof(const Reading *), highest_first);
    for (int i = 0; i < found && i < 5; i++)
        report(telemetry, peaks[i]->time);
}

static void summarize(Telemetry *telemetry, int start) {
    Reading batch[BATCH];
    for (int i = 0; i < BATCH; i++)
        batch[i] = acquire(telemetry, start + i);
    int count = 0;
    for (int i = 0; i < BATCH; i++)
        if (batch[i].value >= 40)
            batch[count++] = batch[i];
    for (int i = 0; i < telemetry->rule_count; i++)
        report(telemetry, count_matches(&telemetry->rules[i], batch, count));
    for (int channel = 0; channel < CHANNELS; channel++)
        report(telemetry, describe_channel(channel, batch, count));
    int energy = 0;
    for (int i = 0; i < count; i++)
        energy += batch[i].value * batch[i].value / 256;
    report(telemetry, energy);
    bool saturated = false;
    for (int i = 0; i < count && !saturated; i++)
        saturated = batch[i].value > 1150;
    report(telemetry, saturated);
    report_peaks(telemetry, batch, count);
}

KERNEL static int run(int batches) {
    Telemetry telemetry = {.noise = 12};
    for (int channel = 0; channel < CHANNELS; channel++) {
        telemetry.calibration[channel] =
            channel == 0 ? (Calibration){.apply = square} : (Calibration){linear, 14 + channel, 25 * channel};
        telemetry.rules[telemetry.rule_count++] = (Rule){is_above, channel, 700 + 50 * channel};
    }
    telemetry.rules[telemetry.rule_count++] = (Rule){.test = is_low_and_even};
    for (int batch = 0; batch < batches; batch++)
        summarize(&telemetry, batch * BATCH);
    return (int)telemetry.checksum;
}

int main(void) {
    twin_measure("Telemetry", run, 75);
}
