package barebean;

/** Receives the changes of a {@link DigitalInput}. */
@FunctionalInterface
public interface EdgeListener {
    /**
     * Called once for each edge, in order.
     *
     * @param high the level just after the edge, which the pin may since have left
     */
    void onEdge(boolean high);
}
