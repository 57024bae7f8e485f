package barebean.vm;

/**
 * Owns the methods through which the firmware's library reaches the classes that it lacks (vm/model/module.h). These
 * two answer a type test for a class that no module has, and that therefore has no instances.
 */
final class Imports {
    private Imports() {}

    static boolean isInstance(Object value) {
        return false;
    }

    static Object cast(Object value) {
        if (value != null) {
            throw new ClassCastException();
        }
        return null;
    }
}
