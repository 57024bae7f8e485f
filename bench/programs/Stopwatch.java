/** Prints a program's name, the System.nanoTime() that it took, and its checksum. */
final class Stopwatch {
    private final String name;
    private final long started;

    Stopwatch(String name) {
        this.name = name;
        System.gc();
        started = System.nanoTime();
    }

    void stop(int checksum) {
        long elapsed = System.nanoTime() - started;
        System.out.println(name + " " + elapsed + " " + checksum);
    }
}
