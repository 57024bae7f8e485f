/** Times a job at a size and at ten times that, after a run that has loaded what it needs. */
final class Growth {
    private static long started;

    interface Job {
        void run(int size) throws Exception;
    }

    private Growth() {}

    /** A job calls this once it has set itself up, unless that is to count too. */
    static void start() {
        started = System.nanoTime();
    }

    private static long cost(Job job, int size) throws Exception {
        System.gc();
        start();
        job.run(size);
        return System.nanoTime() - started;
    }

    static void report(String name, int size, Job job) throws Exception {
        cost(job, size);
        System.out.println(name + " | " + size + " | " + cost(job, size) + " | " + cost(job, 10 * size));
    }
}
