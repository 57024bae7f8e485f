#include "hal/peripherals.h"

#include "board.h"
#include "hal/ethernet.h"
#include "hal/events.h"
#include "hal/ports.h"
#include "hal/watchdog.h"

bool hal_peripherals_release(void) {
    hal_listeners_detach_all();
    hal_ethernet_detach();
    hal_ports_release_all();
    return hal_watchdog_release();
}

const char *hal_board_name(void) {
    return BOARD_NAME;
}

uint32_t hal_board_cpu_hertz(void) {
#ifdef CHIP_CORE_HZ
    return CHIP_CORE_HZ;
#else
    return 0;
#endif
}
