import java.util.function.BooleanSupplier;

/** Reaches its host through the shortest methods that there are. */
public final class Guest implements BooleanSupplier {
    @Override
    public boolean getAsBoolean() {
        return Main.hasRight();
    }

    public static BooleanSupplier[] ways() {
        return new BooleanSupplier[] {
            new Guest(), Main::hasRight, () -> Main.hasRight(), Main::lendsRight, () -> Main.lendsRight(),
        };
    }
}
