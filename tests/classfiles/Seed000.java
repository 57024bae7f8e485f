import java.util.function.IntSupplier;

/** Classes to mutate. They have no static initializers, so loading a mutant runs none of its code. */
public class Seed000 {
    private long total;
    protected static final String NAME = "seed";

    interface Shape {
        double RATIO = 1.5;

        double area();

        default boolean isLarge() {
            return area() > 10;
        }
    }

    abstract static class Base implements Shape, Cloneable {
        protected int size;

        Base(int size) {
            this.size = size;
        }

        Base copy() throws CloneNotSupportedException {
            return (Base) super.clone();
        }
    }

    final class Square extends Base {
        Square(boolean small) {
            super(small ? 1 : NAME.length());
        }

        @Override
        public double area() {
            total += size++;
            return super.isLarge() ? size * RATIO : 0;
        }
    }

    static class Flow {
        static Number pick(int key, Integer left, Long right) {
            switch (key) {
            case 1:
            case 2:
            case 3:
                return left;
            default:
                Number chosen = key > 9 ? (Number) left : (Number) right;
                switch (chosen.intValue()) {
                case -100:
                case 1000:
                    return null;
                default:
                    return chosen;
                }
            }
        }
    }

    static class Guards {
        int attempt(Object lock, String text) {
            try {
                synchronized (lock) {
                    return Integer.parseInt(text);
                }
            } catch (IllegalArgumentException | IllegalStateException e) {
                throw new Error(text == null ? "none" : text, e);
            } finally {
                lock.notify();
            }
        }
    }

    static class Grids {
        static Object[] fill(int count, float step, byte[] marks) {
            long[][] grid = new long[count][2];
            for (long[] row : grid) {
                row[0] = row[1] += (long) step << marks[count--]++;
            }
            return count > 0 ? grid : new String[] {NAME};
        }
    }

    IntSupplier counter(Object source, double scale) {
        return () -> source instanceof Shape ? (int) (scale * total) : ("n" + source + scale).length();
    }
}
