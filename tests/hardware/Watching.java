import barebean.DigitalInput;
import barebean.Edge;
import barebean.Pull;

/** Prints the edges of the first pin that it is given. With a second, first its level under each pull. */
public class Watching {
    public static void main(String[] args) {
        for (Pull pull : args.length > 1 ? new Pull[] {Pull.UP, Pull.DOWN} : new Pull[0]) {
            try (DigitalInput input = DigitalInput.open(args[1], pull)) {
                System.out.println(pull + (input.isHigh() ? " high" : " low"));
            }
        }
        DigitalInput.open(args[0]).onEdge(Edge.RISING, high -> System.out.println("rose"));
        System.out.println("watching");
    }
}
