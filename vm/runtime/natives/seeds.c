/* barebean.internal.Seeds. */
#include "hal/seed.h"
#include "natives.h"

int64_t native_barebean_internal_Seeds_next(void) {
    return (int64_t)hal_seed_next();
}

bool native_barebean_internal_Seeds_fromHost(Array *bytes) {
    return hal_seed_from_host(array_data(bytes), (uint32_t)bytes->length);
}
