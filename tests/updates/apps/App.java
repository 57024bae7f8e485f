import barebean.Board;

/** Says its name, and then behaves as its second argument asks. */
public class App {
    static volatile int turns;

    public static void main(String[] args) throws Exception {
        System.out.println("<" + args[0] + ">");
        switch (args.length > 1 ? args[1] : "") {
            case "spin":
                while (true) {
                    turns++;
                }
            case "sleep":
                Thread.sleep(Long.MAX_VALUE);
                break;
            case "throw":
                throw new IllegalStateException("broken");
            case "throw-late":
                Thread.sleep(5500);
                throw new IllegalStateException("broken");
            case "reset":
                Board.reset();
                break;
            default:
        }
    }
}
