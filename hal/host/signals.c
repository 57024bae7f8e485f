/* Signals on the host port, and the threads that raise them. */
#include "hal/hal.h"
#include "hal/host/host.h"
#include "hal/interrupt.h"
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>

static pthread_mutex_t critical = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static sem_t wake_ups;
static volatile uint32_t early_signals;
static volatile uint32_t *signal_word = &early_signals;

uint32_t hal_critical_enter(void) {
    pthread_mutex_lock(&critical);
    return 0;
}

void hal_critical_leave(uint32_t state) {
    (void)state;
    pthread_mutex_unlock(&critical);
}

void host_signals_start(void) {
    sem_init(&wake_ups, 0, 0);
}

void host_thread_start(void *(*function)(void *)) {
    pthread_t thread;
    errno = pthread_create(&thread, NULL, function, NULL);
    if (errno != 0) {
        host_fail("Cannot start a thread");
    }
    pthread_detach(thread);
}

void hal_signals_attach(volatile uint32_t *word) {
    uint32_t state = hal_critical_enter();
    *word |= *signal_word;
    signal_word = word;
    hal_critical_leave(state);
}

void hal_signals_raise(uint32_t signals) {
    uint32_t state = hal_critical_enter();
    int waiting;
    __atomic_fetch_or(signal_word, signals | HAL_SIGNAL_ANY, __ATOMIC_SEQ_CST);
    if (sem_getvalue(&wake_ups, &waiting) == 0 && waiting == 0) {
        sem_post(&wake_ups);
    }
    hal_critical_leave(state);
}

uint32_t hal_signals_take(void) {
    return __atomic_fetch_and(signal_word, ~(uint32_t)HAL_SIGNAL_MASK, __ATOMIC_SEQ_CST) &
           (HAL_SIGNAL_ANY - 1);
}

void hal_idle(void) {
    while (!(*signal_word & HAL_SIGNAL_ANY)) {
        sem_wait(&wake_ups);
    }
}
