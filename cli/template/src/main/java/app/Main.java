package app;

import barebean.Board;
import barebean.DigitalOutput;

public class Main {
    public static void main(String[] args) throws InterruptedException {
        System.out.println("Blinking on " + Board.name());
        try (DigitalOutput led = DigitalOutput.open("LED")) {
            while (true) {
                led.toggle();
                Thread.sleep(250);
            }
        }
    }
}
