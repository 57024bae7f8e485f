package barebean.devices;

/** Waits for a device while other threads run. */
final class Pause {
    private Pause() {
    }

    /** An interrupt is kept for later, because a device must not be left in the middle of a command. */
    static void millis(int millis) {
        boolean interrupted = false;
        while (true) {
            try {
                Thread.sleep(millis);
                break;
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
