// test: keep barebean.internal.collections.GuardedIterator#hasNext
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.concurrent.Callable;
import other.Owner;

/** Who may use which member, and what setAccessible can open. */
public class Main {
    interface Reader {
        Object read(Field field, Object target) throws Exception;
    }

    static class Heir extends Owner {
        /** This overrides nothing, since Owner's is of another package. */
        String name() {
            return "Heir";
        }

        static Object read(Field field, Object target) throws IllegalAccessException {
            return field.get(target);
        }
    }

    static class Distant extends Owner.Widening {
        @Override
        public String name() {
            return "Distant";
        }
    }

    static void show(String label, Callable<Object> action) {
        try {
            System.out.println(label + ": " + action.call());
        } catch (InvocationTargetException e) {
            System.out.println(label + ": within, " + e.getCause());
        } catch (InaccessibleObjectException e) {
            System.out.println(label + ": not open");
        } catch (Exception e) {
            System.out.println(label + ": " + e.toString().replace(" native", ""));
        }
    }

    static boolean isRefused(Callable<Object> action) throws Exception {
        try {
            action.call();
            return false;
        } catch (IllegalAccessException | InaccessibleObjectException | NoSuchFieldException e) {
            return true;
        }
    }

    public static void main(String[] args) throws Exception {
        Reader[] readers = {(field, target) -> field.get(target), Field::get, Heir::read, Owner.Mate::read,
                Owner::readAsNeighbour,
                (field, target) -> Field.class.getMethod("get", Object.class).invoke(field, target)};
        for (Field field : Owner.class.getDeclaredFields()) {
            for (int i = 0; i < readers.length; i++) {
                Reader reader = readers[i];
                for (Owner target : new Owner[] {new Owner(), new Heir()}) {
                    if (reader == readers[1]) {
                        System.out.println(isRefused(() -> reader.read(field, target)));
                    } else {
                        show(field.getName() + " " + i, () -> reader.read(field, target));
                    }
                }
            }
            Object target = field.getName().endsWith("Static") ? null : new Owner();
            System.out.println(field.canAccess(target) + " " + field.trySetAccessible() + " " + field.get(target));
            field.setAccessible(false);
            System.out.println(field.canAccess(target));
        }
        show("canAccess of null", () -> Owner.class.getField("open").canAccess(null));
        show("protected constructor", () -> Owner.class.getDeclaredConstructor(int.class).newInstance(1));
        show("private constructor", () -> {
            var constructor = Owner.class.getDeclaredConstructor(long.class);
            AccessibleObject.setAccessible(new AccessibleObject[] {constructor}, true);
            return constructor.newInstance(1).open;
        });
        Object secretive = Owner.secretive();
        show("public method of a hidden class", () -> secretive.getClass().getMethod("run").invoke(secretive));
        show("through its interface", () -> Runnable.class.getMethod("run").invoke(secretive));
        show("its constructor", () -> secretive.getClass().getConstructor().newInstance());

        Method name = Owner.class.getDeclaredMethod("name");
        for (Owner target : new Owner[] {new Heir(), new Owner.Widening(), new Distant()}) {
            System.out.println(Owner.call(name, target));
        }

        Method clone = Object.class.getDeclaredMethod("clone");
        show("library, protected", () -> clone.invoke("text"));
        System.out.println(clone.trySetAccessible() + " " + String.class.getMethod("length").trySetAccessible());
        System.out.println(isRefused(() -> {
            String.class.getDeclaredField("value").setAccessible(true);
            return null;
        }));
        Object internal = List.of(1).iterator();
        System.out.println(isRefused(() -> internal.getClass().getMethod("hasNext").invoke(internal)));
    }
}
