/** Classes that are loaded while compiled code, which took their superclass's methods for final, is waiting. */
public class Overriding {
    static class Shape {
        int sides() {
            return 3;
        }

        int corners(int scale) {
            return scale < 0 ? 0 : 3 * scale;
        }

        int area(int scale) {
            int sum = 0;
            for (int i = 0; i < scale; i++) {
                sum += i;
            }
            return sum;
        }
    }

    public static class Square extends Shape {
        int sides() {
            return 4;
        }
    }

    public static class Star extends Shape {
        int corners(int scale) {
            return 10 * scale;
        }
    }

    public static class Dot extends Shape {
        int area(int scale) {
            return -1;
        }
    }

    static volatile Shape shape = new Shape();
    static volatile int rounds;

    static void become(String name) {
        try {
            shape = (Shape) Class.forName("Overriding$" + name).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    static int loadedByACallee() {
        int sum = 0;
        for (int i = 0; i < 4000; i++) {
            become(i == 3000, "Square");
            sum += shape.sides();
        }
        return sum;
    }

    static void become(boolean isTime, String name) {
        if (isTime) {
            become(name);
        }
    }

    static int waitForStar() {
        int corners;
        while ((corners = shape.corners(2)) == 6) {
            rounds++;
        }
        return corners;
    }

    static void loadedByAnotherThread() throws InterruptedException {
        Thread waiter = new Thread(() -> System.out.println(waitForStar()));
        waiter.start();
        while (rounds < 4000) {
            Thread.sleep(1);
        }
        become("Star");
        waiter.join();
    }

    static int loadedUnderManyFrames(int depth, boolean loads) {
        become(depth == 0 && loads, "Dot");
        return (depth == 0 ? 0 : loadedUnderManyFrames(depth - 1, loads)) + shape.area(depth);
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println(loadedByACallee());
        loadedByAnotherThread();
        int sum = 0;
        for (int i = 0; i <= 200; i++) {
            sum = sum * 31 + loadedUnderManyFrames(20, i == 200);
        }
        System.out.println(sum);
    }
}
