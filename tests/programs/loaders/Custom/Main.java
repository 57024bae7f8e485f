// test: skip sealed
// test: boards netduinoplus2:open@72k

/** Loaders that a program makes: delegation, name spaces, constraints and unloading. */
public class Main {
    public static void main(String[] arguments) throws Exception {
        Delegation.run();
        Defining.run();
        Constraints.run();
        Unloading.run();
    }
}
