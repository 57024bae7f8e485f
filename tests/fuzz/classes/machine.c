#include "tests/fuzz/classes/machine.h"

#include "hal/channel.h"
#include "hal/hal.h"
#include "hal/host/host.h"
#include "hal/interrupt.h"
#include "hal/supervisor.h"
#include "vm/model/archive/archive.h"
#include "vm/model/archive/layout.h"
#include "vm/runtime/memory/method_area.h"
#include "vm/runtime/memory/space.h"
#include "vm/vm.h"
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

enum {
    HEAP_SIZE = 96 << 10,
    METHOD_AREA_SIZE = 256 << 10,
    BUDGET_MICROSECONDS = 20000,
    NANOS_PER_READING = 100000,
    MOST_SLEEPS = 100,
};

/* state.ld gathers the variables between these. */
extern uint32_t link_state_start[], link_state_end[];

/* What natives of a sealed image may throw. There are none here. */
const Class *const barebean_throwables[] = {NULL};

static uint32_t heap[HEAP_SIZE / sizeof(uint32_t)];
static uint32_t method_area[METHOD_AREA_SIZE / sizeof(uint32_t)];
static jmp_buf end_of_run;
static volatile uint32_t *volatile signal_word;
static volatile sig_atomic_t is_spent;
static int64_t now;
static int64_t alarm_time;
static uint32_t sleeps;

/* The gaps that AddressSanitizer leaves between variables are copied too. */
__attribute__((no_sanitize("address", "coverage"))) static void copy_state(volatile uint32_t *to,
                                                                           const uint32_t *from) {
    for (size_t i = 0; link_state_start + i != link_state_end; i++)
        to[i] = from[i];
}

void machine_reset(void) {
    static uint32_t *pristine;
    if (pristine == NULL) {
        pristine = malloc((uintptr_t)link_state_end - (uintptr_t)link_state_start);
        copy_state(pristine, link_state_start);
    }
    copy_state(link_state_start, pristine);
}

void machine_prepare_heap(void) {
    space_initialize((uint8_t *)heap, sizeof heap, 0);
    method_area_initialize((uint8_t *)method_area, sizeof method_area);
}

static void spend_budget(int number) {
    (void)number;
    is_spent = true;
    hal_signals_raise(HAL_SIGNAL_ALARM);
}

static void set_budget(int microseconds) {
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = spend_budget, .sa_flags = SA_RESTART}, NULL);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){{0, microseconds}, {0, microseconds}}, NULL);
}

void machine_run(bool collects_always) {
    static uint32_t archive[sizeof(ArchiveHeader) / sizeof(uint32_t) + 2];
    ArchiveHeader *header = (ArchiveHeader *)archive;
    *header = (ArchiveHeader){.magic = ARCHIVE_MAGIC,
                              .version = ARCHIVE_VERSION_PLAIN,
                              .size = sizeof archive,
                              .index_offset = sizeof archive,
                              .flags = LAUNCH_ASSERTIONS | (collects_always ? LAUNCH_COLLECT_ALWAYS : 0)};
    ArchiveWord *string_offsets = (ArchiveWord *)(header + 1);
    string_offsets[0] = string_offsets[1] = sizeof archive;
    header->checksum = archive_checksum(0, &header->size, (uint8_t *)archive + sizeof archive);
    signal_word = NULL;
    is_spent = false;
    now = sleeps = 0;
    alarm_time = INT64_MAX;
    if (setjmp(end_of_run) == 0) {
        set_budget(BUDGET_MICROSECONDS);
        vm_run(&(VmRegions){.heap = (uint8_t *)heap,
                            .heap_size = sizeof heap,
                            .method_area = (uint8_t *)method_area,
                            .method_area_size = sizeof method_area,
                            .archive = (uint8_t *)archive,
                            .archive_capacity = sizeof archive});
    }
    set_budget(0);
}

_Noreturn void hal_exit(int status) {
    (void)status;
    longjmp(end_of_run, 1);
}

void hal_signals_attach(volatile uint32_t *word) {
    signal_word = word;
}

void hal_signals_raise(uint32_t signals) {
    if (signal_word != NULL)
        __atomic_fetch_or(signal_word, signals | HAL_SIGNAL_ANY, __ATOMIC_SEQ_CST);
}

uint32_t hal_signals_take(void) {
    if (is_spent)
        hal_exit(0);
    return __atomic_fetch_and(signal_word, ~HAL_SIGNAL_MASK, __ATOMIC_SEQ_CST) & (HAL_SIGNAL_ANY - 1);
}

void hal_idle(void) {
    if (alarm_time == INT64_MAX || ++sleeps == MOST_SLEEPS)
        hal_exit(0);
    now = alarm_time > now ? alarm_time : now;
    hal_signals_raise(HAL_SIGNAL_ALARM);
}

int64_t hal_clock_nanos(void) {
    return now < INT64_MAX / 2 ? now += NANOS_PER_READING : now;
}

int64_t (*hal_clock_sampler)(int64_t now);
const HalSupervisor *hal_supervisor;

void hal_alarm_set(int64_t nanos) {
    alarm_time = nanos;
}

/* Output is dropped unless SHOW_OUTPUT is set, which helps to study one input. */
void hal_console_write(HalStream stream, const uint8_t *bytes, uint32_t length) {
    (void)stream;
    if (getenv("SHOW_OUTPUT") != NULL)
        fwrite(bytes, 1, length, stderr);
}

int hal_console_read(void) {
    return HAL_CONSOLE_END;
}

uint32_t hal_console_available(void) {
    return 0;
}

uint32_t hal_critical_enter(void) {
    return 0;
}

void hal_critical_leave(uint32_t state) {
    (void)state;
}

_Noreturn void host_restart(void) {
    hal_exit(0);
}

_Noreturn void host_fail(const char *text) {
    perror(text);
    abort();
}

ChannelAnswer hal_channel_ask(ChannelQuestion question, ChannelMessage *message) {
    (void)question;
    (void)message;
    return CHANNEL_ABSENT;
}

/* Nothing outlasts a run. */
void host_remember(const char *name, uint32_t number) {
    (void)name;
    (void)number;
}

uint32_t host_recall(const char *name) {
    (void)name;
    return 0;
}
