/* The twin of Climate.java. A zone holds its parts by value, and calls its strategy through a pointer. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <stdbool.h>
#include <stdlib.h>

enum { ZONES = 8 };

typedef struct {
    int low, high;
} Range;

typedef struct {
    int offset, smoothed, faults;
} Sensor;

typedef struct {
    Range occupied;
    int comfort;
} Schedule;

typedef struct {
    int position, wear;
} Valve;

typedef struct Strategy {
    int (*demand)(struct Strategy *self, int error);
    int gain, sum;
    bool heating;
} Strategy;

typedef struct {
    Sensor sensor;
    Schedule schedule;
    Strategy strategy;
    Valve valve;
} Zone;

static const Range plausible = {-200, 600}, travel = {0, 100}, steps = {-10, 10}, windup = {-800, 800};

static int range_clamp(const Range *range, int value) {
    int capped = value < range->high ? value : range->high;
    return capped > range->low ? capped : range->low;
}

static bool range_contains(const Range *range, int value) {
    return value >= range->low && value <= range->high;
}

static int sensor_calibrate(const Sensor *sensor, int raw) {
    return raw * 5 / 8 + sensor->offset;
}

static void sensor_smooth(Sensor *sensor, int value) {
    sensor->smoothed += (value - sensor->smoothed) / 4;
}

static void sensor_sample(Sensor *sensor, int raw) {
    int value = sensor_calibrate(sensor, raw);
    if (range_contains(&plausible, value))
        sensor_smooth(sensor, value);
    else
        sensor->faults++;
}

static int hour_of(int minute) {
    return minute / 60 % 24;
}

static bool schedule_is_occupied(const Schedule *schedule, int minute) {
    return range_contains(&schedule->occupied, hour_of(minute));
}

static int schedule_target(const Schedule *schedule, int minute) {
    return schedule_is_occupied(schedule, minute) ? schedule->comfort : schedule->comfort - 40;
}

static void valve_move_towards(Valve *valve, int demand) {
    int step = range_clamp(&steps, range_clamp(&travel, demand) - valve->position);
    valve->position += step;
    valve->wear += abs(step);
}

static bool valve_is_open(const Valve *valve) {
    return valve->position > 0;
}

static int on_off(Strategy *self, int error) {
    if (abs(error) > 5)
        self->heating = error > 0;
    return self->heating ? 100 : 0;
}

static int proportional(Strategy *self, int error) {
    return self->gain * error;
}

static int integrating(Strategy *self, int error) {
    self->sum = range_clamp(&windup, self->sum + error);
    return proportional(self, error) + self->sum / 8;
}

static int zone_error(const Zone *zone, int minute) {
    return schedule_target(&zone->schedule, minute) - zone->sensor.smoothed;
}

static void zone_update(Zone *zone, int minute, int raw) {
    sensor_sample(&zone->sensor, raw);
    valve_move_towards(&zone->valve, zone->strategy.demand(&zone->strategy, zone_error(zone, minute)));
}

static bool zone_is_too_cold(const Zone *zone, int minute) {
    return schedule_is_occupied(&zone->schedule, minute) && zone_error(zone, minute) > 15;
}

static Strategy strategy_for(int zone) {
    switch (zone % 3) {
    case 0:
        return (Strategy){.demand = on_off};
    case 1:
        return (Strategy){.demand = proportional, .gain = 4};
    default:
        return (Strategy){.demand = integrating, .gain = 2};
    }
}

KERNEL static int run(int minutes) {
    uint32_t noise = 10, checksum = 0;
    Zone zones[ZONES];
    for (int i = 0; i < ZONES; i++)
        zones[i] = (Zone){.sensor = {.offset = i - 4, .smoothed = 180},
                          .schedule = {{6 + i % 3, 17 + i % 5}, 200 + 3 * i},
                          .strategy = strategy_for(i)};
    for (int minute = 0; minute < minutes; minute++) {
        int load = 0, complaints = 0;
        for (Zone *zone = zones; zone < zones + ZONES; zone++) {
            int reading = noise_below(&noise, 64);
            zone_update(zone, minute, reading == 0 ? 4095 : 240 + reading + zone->valve.position);
            if (valve_is_open(&zone->valve))
                load += zone->valve.position;
            if (zone_is_too_cold(zone, minute))
                complaints++;
        }
        checksum = checksum * 31 + load * 8 + complaints;
    }
    for (Zone *zone = zones; zone < zones + ZONES; zone++)
        checksum = checksum * 31 + zone->valve.wear + zone->sensor.faults;
    return (int)checksum;
}

int main(void) {
    twin_measure("Climate", run, 1800);
}
