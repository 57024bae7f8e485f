/*
 * The life of an application under open firmware. It is stopped by freeing its peripherals and starting the
 * firmware again, which leaves nothing of its threads or its memory. A note tells the new start what to do.
 */
#include "boot/update/supervisor.h"

#include "boot/update/slots.h"
#include "boot/update/trust.h"
#include "boot/update/upload.h"
#include "hal/flash.h"
#include "hal/peripherals.h"
#include "hal/reset.h"
#include "hal/supervisor.h"
#include "hal/system.h"
#include "vm/runtime/core/log.h"

#define NANOS_PER_SECOND 1000000000LL
#define TRIAL_NANOS (5 * NANOS_PER_SECOND)

/* Input that the application leaves unread for this long no longer holds up a request behind it. */
#define UNREAD_INPUT_NANOS NANOS_PER_SECOND

enum {
    NOTE_RECEIVE = 1,
    NOTE_ON_TRIAL = 2,
    NOTE_SECOND_SLOT = 4,
    NOTE_WATCHDOG = 8, /* One that even a reset does not stop may yet interrupt the upload. */
};

/* Their addresses are the numbers, which the firmware's link defines. Weak, since an address may be 0. */
extern const uint8_t link_firmware_id[] __attribute__((weak));
extern const uint8_t link_library_is_whole[] __attribute__((weak));

#define FIRMWARE_ID ((uint32_t)(uintptr_t)link_firmware_id)

static struct {
    AppSlot running;
    volatile uint8_t request; /* A note. */
    uint8_t matched;          /* Bytes of UPLOAD_REQUEST. */
    uint32_t reads;
    int64_t trial_end;
    int64_t overrun_time; /* 0 while input flows. */
} supervisor;

static void see_input(uint8_t byte) {
    static const char request[] = UPLOAD_REQUEST;
    supervisor.matched = byte == request[supervisor.matched] ? supervisor.matched + 1 : byte == request[0];
    if (request[supervisor.matched] == '\0') {
        supervisor.matched = 0;
        supervisor.request = NOTE_RECEIVE | NOTE_ON_TRIAL;
    }
}

/* Someone who watches the emulator wants to see the new application fail, and not the old one come back. */
static void see_request(void) {
    supervisor.request = NOTE_RECEIVE;
}

static _Noreturn void restart(uint8_t note) {
    bool released = hal_peripherals_release();
    hal_reset_expect(HAL_RESET_SOFTWARE);
    hal_system_leave_note(released ? note : note | NOTE_WATCHDOG);
    hal_console_announce_restart();
    if (released)
        hal_system_restart();
    hal_system_reset();
}

static void obey_request(void) {
    if (supervisor.request != 0 && hal_flash_application().size != 0)
        restart(supervisor.request | (slots_make_way(&supervisor.running) ? NOTE_SECOND_SLOT : 0));
}

static int64_t watch_input(void) {
    uint32_t reads = supervisor.reads;
    if (!hal_console_is_stalled(&supervisor.reads)) {
        supervisor.overrun_time = 0;
        return INT64_MAX;
    }
    int64_t now = hal_clock_nanos();
    if (supervisor.overrun_time == 0 || reads != supervisor.reads)
        supervisor.overrun_time = now + UNREAD_INPUT_NANOS;
    if (now < supervisor.overrun_time)
        return supervisor.overrun_time;
    hal_console_overrun();
    return INT64_MAX;
}

static int64_t poll_upload(void) {
    obey_request();
    int64_t next = watch_input();
    if (supervisor.running.on_trial && hal_clock_nanos() >= supervisor.trial_end)
        slots_confirm(&supervisor.running);
    return supervisor.running.on_trial && supervisor.trial_end < next ? supervisor.trial_end : next;
}

static void see_exit(int status) {
    if (status == 0)
        slots_confirm(&supervisor.running);
    else if (slots_reject(&supervisor.running))
        restart(0);
}

static void stand_by(void) {
    do
        obey_request();
    while (hal_console_await_input());
    obey_request();
}

static _Noreturn void receive(uint8_t note, Ymodem *room) {
    if (note & NOTE_WATCHDOG)
        hal_system_leave_note(note & ~NOTE_WATCHDOG);
    upload_receive(&(Upload){.board_name = hal_board_name(),
                             .firmware = {.exact = FIRMWARE_ID,
                                          .library = link_library_is_whole != NULL ? ARCHIVE_FOR_WHOLE_LIBRARY
                                                                                   : FIRMWARE_ID},
                             .slot = (note & NOTE_SECOND_SLOT) != 0,
                             .on_trial = note & NOTE_ON_TRIAL},
                   room);
    restart(0);
}

/* The VM itself explains an archive that does not open. One that opens must not reach it. */
static void refuse_to_start(const VmRegions *regions) {
    Archive first;
    bool opens = archive_open(&first, regions->archive, regions->archive_capacity) == ARCHIVE_OK;
    if (!opens && !trust_is_required())
        return;
    log_print(HAL_STDERR,
              "Cannot start: the application in flash is damaged, %sor for other firmware; build it again\n",
              trust_is_required() ? "not signed with the trusted key, " : "");
    hal_exit(1);
}

void supervisor_start_alone(VmRegions *regions) {
    Archive lone;
    archive_open(&lone, regions->archive, regions->archive_capacity);
    if (!slots_may_run(&lone, FIRMWARE_ID))
        refuse_to_start(regions);
}

void supervisor_start(VmRegions *regions) {
    if (hal_flash_application().size == 0) {
        supervisor_start_alone(regions);
        return;
    }
    uint8_t note = hal_system_take_note();
    if (note & NOTE_RECEIVE)
        receive(note, (Ymodem *)regions->heap);
    AppSlot *running = &supervisor.running;
    *running = slots_choose(FIRMWARE_ID);
    if (running->archive.bytes == NULL)
        refuse_to_start(regions);
    if (running->is_fall_back)
        log_print(HAL_STDERR, "The newest application failed to start; running the one before it\n");
    if (running->record != NULL) {
        regions->archive_capacity -= (uint32_t)(running->archive.bytes - regions->archive);
        regions->archive = running->archive.bytes;
        regions->launch_flags = LAUNCH_UPLOADED;
    }
    if (running->on_trial) {
        supervisor.trial_end = hal_clock_nanos() + TRIAL_NANOS;
        hal_signals_raise(HAL_SIGNAL_ALARM);
    }
}

const HalSupervisor supervisor_hooks = {see_input, see_request, poll_upload, see_exit, stand_by};
