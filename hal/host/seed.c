/* The host port's seeds are the kernel's. */
#include "hal/seed.h"

#include "hal/host/host.h"
#include <sys/random.h>

bool hal_seed_from_host(uint8_t *bytes, uint32_t length) {
    for (uint32_t done = 0; done < length;) {
        ssize_t count = getrandom(bytes + done, length - done, 0);
        if (count < 0) {
            host_fail("Cannot get a seed");
        }
        done += (uint32_t)count;
    }
    return true;
}

uint64_t hal_seed_next(void) {
    uint64_t seed = 0;
    hal_seed_from_host((uint8_t *)&seed, sizeof seed);
    return seed;
}
