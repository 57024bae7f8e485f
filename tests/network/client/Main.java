/** All that talks to the tests' servers, in one boot. OpenJDK is given no argument, and so leaves out the last part. */
public class Main {
    public static void main(String[] arguments) throws Exception {
        Connections.run();
        Clients.run();
        Loaders.run();
        Loaders.sandbox();
        if (arguments.length > 0) {
            System.out.println("-- strict");
            Strict.run();
            Loaders.strict();
        }
    }
}
