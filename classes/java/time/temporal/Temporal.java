package java.time.temporal;

/** Arithmetic by units and amounts. Fields, queries and adjusters are absent. */
public interface Temporal {
    boolean isSupported(TemporalUnit unit);

    Temporal plus(long amount, TemporalUnit unit);

    Temporal plus(TemporalAmount amount);

    Temporal minus(long amount, TemporalUnit unit);

    Temporal minus(TemporalAmount amount);

    long until(Temporal end, TemporalUnit unit);
}
