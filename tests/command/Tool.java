import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Does the one thing that its first argument names, for the tests of the command. */
public class Tool {
    public static void main(String[] args) throws IOException {
        String[] rest = Arrays.copyOfRange(args, 1, args.length);
        switch (args[0]) {
            case "print" -> {
                for (String each : rest) {
                    System.out.println(each.length() + " [" + each + "]");
                }
            }
            case "property" -> {
                for (String each : rest) {
                    System.out.println(System.getProperty(each));
                }
            }
            case "streams" -> {
                System.out.println("to stdout");
                System.err.println("to stderr");
                System.exit(Integer.parseInt(rest[0]));
            }
            case "cat" -> copy(System.in);
            case "resource" -> {
                for (String each : rest) {
                    copy(Tool.class.getResourceAsStream("/" + each));
                }
            }
            case "assert" -> {
                assert rest.length > 0 : "enabled";
                System.out.println("disabled");
            }
            case "throw" -> throw new IllegalStateException("thrown");
            case "allocate" -> System.out.println(allocate(Integer.parseInt(rest[0])));
            case "depth" -> System.out.println(depth());
            case "time" -> System.out.println(System.nanoTime());
            default -> spin();
        }
    }

    static void copy(InputStream in) throws IOException {
        if (in == null) {
            System.out.println("absent");
            return;
        }
        for (int next; (next = in.read()) >= 0;) {
            System.out.write(next);
        }
        System.out.flush();
    }

    static boolean allocate(int bytes) {
        try {
            System.gc();
            return new byte[bytes].length == bytes;
        } catch (OutOfMemoryError e) {
            return false;
        }
    }

    static int depth() {
        try {
            return depth() + 1;
        } catch (StackOverflowError e) {
            return 0;
        }
    }

    static void spin() {
        System.out.println("spinning");
        while (true) {
            System.nanoTime();
        }
    }
}
