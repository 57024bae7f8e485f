/** Written in Java 1.3, so that it compiles to every class file version. Before 49, `finally` is a subroutine. */
public class Classic {
    private static int counter;
    private String secret = "private";

    interface Sized {
        int size();
    }

    abstract static class Partial implements Sized {
        int twice() {
            return 2 * size();
        }
    }

    class Inner extends Partial {
        public int size() {
            secret += counter++;
            return secret.length();
        }
    }

    static void log(String text) {
        System.out.println(text + " " + counter++);
    }

    static long nested(int mode) {
        long total = 1L << 40;
        for (int round = 0; round < 4; round++) {
            try {
                try {
                    if (round == mode) {
                        continue;
                    }
                    total += 100 / (round - mode + 1);
                    if (round > mode + 1) {
                        return total;
                    }
                } finally {
                    log("inner " + round);
                    if (mode == 3) {
                        break;
                    }
                }
            } catch (ArithmeticException e) {
                log(e.getMessage());
            } finally {
                try {
                    System.gc();
                    log(new int[mode].length + " outer");
                } catch (NegativeArraySizeException e) {
                    log("negative");
                } finally {
                    total++;
                }
            }
        }
        return -total;
    }

    static Object overridden(Object lock, boolean fails) {
        try {
            synchronized (lock) {
                if (fails) {
                    throw new IllegalStateException("lost");
                }
                return new StringBuffer("kept");
            }
        } finally {
            System.gc();
            if (fails) {
                return "replaced";
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        for (int mode = -1; mode < 4; mode++) {
            log("nested " + nested(mode));
        }
        log(overridden(Classic.class, false) + " " + overridden(int[].class, true) + " " + String[][].class);
        final Classic outer = new Classic();
        final double scale = arguments.length + 1.5;
        Sized anonymous = new Partial() {
            public int size() {
                return (int) (outer.new Inner().twice() * scale);
            }
        };
        log(anonymous.size() + " " + anonymous.getClass().getName() + " " + outer.secret);
        Number number = counter > 0 ? (Number) Integer.valueOf(7) : (Number) Long.valueOf(8);
        int[] copy = (int[]) new int[] {number.intValue()}.clone();
        log(copy[0] + " " + 'c' + 1.5f + null + true);
    }
}
