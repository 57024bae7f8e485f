/* The twin of Scheduler.java. */
#include "bench/twin/twin.h"

#include <stdbool.h>
#include <stdint.h>

enum { TASKS = 8 };

typedef enum { SLEEPING, READY, BLOCKED } State;

typedef struct Scheduler Scheduler;

typedef struct Task {
    void (*step)(struct Task *task, Scheduler *scheduler);
    int period, cost;
    State state;
    int release, remaining, missed;
} Task;

struct Scheduler {
    Task tasks[TASKS];
    Task *owner, *last;
    int now, switches;
};

static int deadline(const Task *task) {
    return task->release + task->period;
}

static void step(Task *task, Scheduler *scheduler) {
    if (--task->remaining == 0) {
        if (scheduler->now >= deadline(task))
            task->missed++;
        task->release = deadline(task);
        task->state = SLEEPING;
    }
}

static bool acquire(Scheduler *scheduler, Task *task) {
    if (!scheduler->owner)
        scheduler->owner = task;
    return scheduler->owner == task;
}

static void release_bus(Scheduler *scheduler) {
    scheduler->owner = 0;
    for (Task *task = scheduler->tasks; task < scheduler->tasks + TASKS; task++)
        if (task->state == BLOCKED)
            task->state = READY;
}

static void step_on_bus(Task *task, Scheduler *scheduler) {
    if (!acquire(scheduler, task)) {
        task->state = BLOCKED;
        return;
    }
    step(task, scheduler);
    if (task->remaining == 0)
        release_bus(scheduler);
}

static void tick(Scheduler *scheduler) {
    Task *chosen = 0;
    for (Task *task = scheduler->tasks; task < scheduler->tasks + TASKS; task++) {
        if (task->state == SLEEPING && scheduler->now >= task->release) {
            task->remaining = task->cost;
            task->state = READY;
        }
        if (task->state == READY && (!chosen || deadline(task) < deadline(chosen)))
            chosen = task;
    }
    if (chosen) {
        if (chosen != scheduler->last)
            scheduler->switches++;
        scheduler->last = chosen;
        chosen->step(chosen, scheduler);
    }
    scheduler->now++;
}

KERNEL static int run(int ticks) {
    Scheduler scheduler = {0};
    for (int i = 0; i < TASKS; i++)
        scheduler.tasks[i] =
            (Task){.step = i % 3 == 0 ? step_on_bus : step, .period = 9 + 11 * i, .cost = 1 + i + i / 3};
    for (int i = 0; i < ticks; i++)
        tick(&scheduler);
    uint32_t checksum = scheduler.switches;
    for (int i = 0; i < TASKS; i++)
        checksum = checksum * 31 + scheduler.tasks[i].missed + deadline(&scheduler.tasks[i]);
    return (int)checksum;
}

int main(void) {
    twin_measure("Scheduler", run, 10000);
}
