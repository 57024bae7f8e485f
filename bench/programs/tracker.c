/* The twin of Tracker.java. Vectors are values, and the arrays hold structs, so it allocates nothing. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <stdbool.h>
#include <stddef.h>

enum { TARGETS = 12 };

static const float period = 0.1F, gate = 4.0F;

typedef struct {
    float x, y;
} Vector;

typedef struct {
    Vector position, velocity;
} Body;

typedef struct {
    Vector position;
    bool claimed;
} Echo;

typedef struct {
    Body body;
    int id, hits;
    float squared_range;
} Track;

typedef struct {
    Body targets[TARGETS];
    Echo echoes[TARGETS];
    Track tracks[TARGETS];
    uint32_t noise;
} Tracker;

static Vector plus(Vector a, Vector b) {
    return (Vector){a.x + b.x, a.y + b.y};
}

static Vector minus(Vector a, Vector b) {
    return (Vector){a.x - b.x, a.y - b.y};
}

static Vector times(Vector vector, float factor) {
    return (Vector){vector.x * factor, vector.y * factor};
}

static float squared_length(Vector vector) {
    return vector.x * vector.x + vector.y * vector.y;
}

static void advance(Body *body, float seconds) {
    body->position = plus(body->position, times(body->velocity, seconds));
}

static void correct(Track *track, Echo *echo) {
    Vector residual = minus(echo->position, track->body.position);
    track->body.position = plus(track->body.position, times(residual, 0.5F));
    track->body.velocity = plus(track->body.velocity, times(residual, 0.2F / period));
    echo->claimed = true;
    track->hits++;
}

static Vector random_vector(Tracker *tracker, float scale) {
    float x = (float)(noise_below(&tracker->noise, 201) - 100);
    float y = (float)(noise_below(&tracker->noise, 201) - 100);
    return times((Vector){x, y}, scale);
}

static void scan(Tracker *tracker) {
    for (int i = 0; i < TARGETS; i++) {
        advance(&tracker->targets[i], period);
        tracker->echoes[i].position = plus(tracker->targets[i].position, random_vector(tracker, 0.004F));
        tracker->echoes[i].claimed = false;
    }
}

static Echo *nearest(Tracker *tracker, Vector position) {
    Echo *best = NULL;
    float least = gate * gate;
    for (Echo *echo = tracker->echoes; echo < tracker->echoes + TARGETS; echo++)
        if (!echo->claimed) {
            float distance = squared_length(minus(echo->position, position));
            if (distance < least) {
                least = distance;
                best = echo;
            }
        }
    return best;
}

static void follow(Tracker *tracker) {
    for (Track *track = tracker->tracks; track < tracker->tracks + TARGETS; track++) {
        advance(&track->body, period);
        Echo *echo = nearest(tracker, track->body.position);
        if (echo)
            correct(track, echo);
        track->squared_range = squared_length(track->body.position);
    }
}

static void rank(Track *tracks) {
    for (int i = 1; i < TARGETS; i++) {
        Track track = tracks[i];
        int place = i;
        for (; place > 0 && tracks[place - 1].squared_range > track.squared_range; place--)
            tracks[place] = tracks[place - 1];
        tracks[place] = track;
    }
}

KERNEL static int run(int scans) {
    static Tracker tracker = {.noise = 14};
    for (int i = 0; i < TARGETS; i++) {
        tracker.targets[i].position = random_vector(&tracker, 0.5F);
        tracker.targets[i].velocity = random_vector(&tracker, 0.05F);
        tracker.tracks[i].id = i;
        tracker.tracks[i].body.position = tracker.targets[i].position;
    }
    uint32_t checksum = 0;
    for (int i = 0; i < scans; i++) {
        scan(&tracker);
        follow(&tracker);
        rank(tracker.tracks);
        for (const Track *track = tracker.tracks; track < tracker.tracks + TARGETS; track++)
            checksum = checksum * 31 + track->id + track->hits + (int)track->squared_range;
    }
    return (int)checksum;
}

int main(void) {
    twin_measure("Tracker", run, 45);
}
