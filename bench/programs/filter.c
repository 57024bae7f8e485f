/* The twin of Filter.java. */
#include "bench/programs/noise.h"
#include "bench/twin/twin.h"

#include <math.h>
#include <stdlib.h>

enum { TAPS = 12 };

typedef struct {
    float b0, b1, b2, a1, a2, first, second;
} Biquad;

typedef struct {
    float taps[TAPS], history[TAPS];
    int newest;
} Fir;

static float biquad_step(Biquad *section, float input) {
    float output = section->b0 * input + section->first;
    section->first = section->b1 * input - section->a1 * output + section->second;
    section->second = section->b2 * input - section->a2 * output;
    return output;
}

static float fir_step(Fir *fir, float input) {
    fir->newest = fir->newest == 0 ? TAPS - 1 : fir->newest - 1;
    fir->history[fir->newest] = input;
    float sum = 0;
    int at = fir->newest;
    for (int i = 0; i < TAPS; i++) {
        sum += fir->taps[i] * fir->history[at];
        if (++at == TAPS)
            at = 0;
    }
    return sum;
}

KERNEL static int run(int samples) {
    uint32_t noise = 2, checksum = 0;
    Biquad sections[] = {{0.0675f, 0.135f, 0.0675f, -1.143f, 0.4128f, 0, 0},
                         {0.9565f, -1.913f, 0.9565f, -1.9112f, 0.915f, 0, 0}};
    Fir fir = {0};
    for (int i = 0; i < TAPS; i++)
        fir.taps[i] = (float)((i + 1) * (TAPS - i)) / 364.0f;
    float peak = 0;
    for (int i = 0; i < samples; i++) {
        float value = (float)(abs(i % 64 - 32) * 50 + noise_below(&noise, 200)) * 0.001f;
        for (int section = 0; section < 2; section++)
            value = biquad_step(&sections[section], value);
        value = fir_step(&fir, value);
        peak = fabsf(value) > peak ? fabsf(value) : peak * 0.99f;
        checksum = checksum * 31 + (int)(peak * 10000.0f);
    }
    return (int)checksum;
}

int main(void) {
    twin_measure("Filter", run, 1000);
}
