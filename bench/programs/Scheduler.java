/** Many small methods: a simulation of periodic tasks that run by earliest deadline and share a bus. */
public class Scheduler {
    enum State { SLEEPING, READY, BLOCKED }

    static class Task {
        private final int period, cost;
        private State state = State.SLEEPING;
        private int release, remaining, missed;

        Task(int period, int cost) {
            this.period = period;
            this.cost = cost;
        }

        int deadline() {
            return release + period;
        }

        boolean is(State wanted) {
            return state == wanted;
        }

        void become(State next) {
            state = next;
        }

        boolean isDue(int now) {
            return is(State.SLEEPING) && now >= release;
        }

        boolean precedes(Task other) {
            return other == null || deadline() < other.deadline();
        }

        boolean isDone() {
            return remaining == 0;
        }

        void wake() {
            remaining = cost;
            become(State.READY);
        }

        void step(Scheduler scheduler) {
            if (--remaining == 0) {
                if (scheduler.now() >= deadline()) {
                    missed++;
                }
                release = deadline();
                become(State.SLEEPING);
            }
        }
    }

    static final class BusTask extends Task {
        BusTask(int period, int cost) {
            super(period, cost);
        }

        @Override
        void step(Scheduler scheduler) {
            if (!scheduler.acquire(this)) {
                become(State.BLOCKED);
                return;
            }
            super.step(scheduler);
            if (isDone()) {
                scheduler.releaseBus();
            }
        }
    }

    private final Task[] tasks = new Task[8];
    private Task owner, last;
    private int now, switches;

    int now() {
        return now;
    }

    boolean acquire(Task task) {
        if (owner == null) {
            owner = task;
        }
        return owner == task;
    }

    void releaseBus() {
        owner = null;
        for (Task task : tasks) {
            if (task.is(State.BLOCKED)) {
                task.become(State.READY);
            }
        }
    }

    void tick() {
        Task chosen = null;
        for (Task task : tasks) {
            if (task.isDue(now)) {
                task.wake();
            }
            if (task.is(State.READY) && task.precedes(chosen)) {
                chosen = task;
            }
        }
        if (chosen != null) {
            if (chosen != last) {
                switches++;
            }
            last = chosen;
            chosen.step(this);
        }
        now++;
    }

    static int run(int ticks) {
        Scheduler scheduler = new Scheduler();
        for (int i = 0; i < scheduler.tasks.length; i++) {
            int period = 9 + 11 * i, cost = 1 + i + i / 3;
            scheduler.tasks[i] = i % 3 == 0 ? new BusTask(period, cost) : new Task(period, cost);
        }
        for (int i = 0; i < ticks; i++) {
            scheduler.tick();
        }
        int checksum = scheduler.switches;
        for (Task task : scheduler.tasks) {
            checksum = checksum * 31 + task.missed + task.deadline();
        }
        return checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Scheduler").stop(run(10000));
    }
}
