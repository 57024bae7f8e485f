import barebean.AnalogInput;
import barebean.Board;
import barebean.DigitalInput;
import barebean.DigitalOutput;
import barebean.HardwareException;
import barebean.I2c;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A command line on the serial console, for trying out a board's pins and buses. */
public class Shell {
    private static final int LONGEST_LINE = 80;
    private static final int DELETE = 0x7f;
    private static final String HELP = """
            pins            lists the pins
            set PIN on|off  drives a pin
            get PIN         reads a pin
            adc PIN         measures a pin's voltage
            scan            lists the devices on the I2C bus
            info            shows the board, its uptime and its memory
            reset           resets the board
            quit            ends the program""";

    /** Closing an output would let its pin float, so these stay open. */
    private final List<DigitalOutput> outputs = new ArrayList<>();
    private final List<String> outputNames = new ArrayList<>();
    private int lastByte;

    public static void main(String[] args) throws IOException {
        System.out.println("Barebean shell on " + Board.name() + ", after " + Board.resetCause() + ". Try help.");
        Shell shell = new Shell();
        for (String line; (line = shell.prompt()) != null && !line.equals("quit");) {
            try {
                shell.obey(words(line));
            } catch (HardwareException e) {
                System.out.println("Error: " + e.getMessage());
            }
        }
    }

    private void obey(String[] words) {
        switch (words[0]) {
            case "" -> { }
            case "help" -> System.out.println(HELP);
            case "pins" -> System.out.println(String.join(" ", Board.pinNames()));
            case "set" -> set(words[1], words[2]);
            case "get" -> {
                try (DigitalInput input = DigitalInput.open(words[1])) {
                    System.out.println(words[1] + " is " + (input.isOn() ? "on" : "off"));
                }
            }
            case "adc" -> {
                try (AnalogInput input = AnalogInput.open(words[1])) {
                    System.out.println(input.readMillivolts() + " mV");
                }
            }
            case "scan" -> scan();
            case "info" -> System.out.println(Board.cpuHertz() / 1_000_000 + " MHz, up for "
                    + System.nanoTime() / 1_000_000 + " ms, " + Runtime.getRuntime().freeMemory() + " bytes free");
            case "reset" -> Board.reset();
            default -> System.out.println("Unknown command " + words[0] + ". Try help.");
        }
    }

    private void set(String pin, String level) {
        if (!level.equals("on") && !level.equals("off")) {
            System.out.println("Usage: set PIN on|off");
            return;
        }
        if (!outputNames.contains(pin)) {
            outputs.add(DigitalOutput.open(pin));
            outputNames.add(pin);
        }
        DigitalOutput output = outputs.get(outputNames.indexOf(pin));
        if (level.equals("on")) {
            output.on();
        } else {
            output.off();
        }
    }

    private static void scan() {
        try (I2c bus = I2c.open()) {
            int[] addresses = bus.scan();
            System.out.print(addresses.length + " found:");
            for (int address : addresses) {
                System.out.print(" 0x" + Integer.toHexString(address));
            }
            System.out.println();
        }
    }

    /** Reads a line, or returns null at the end of input. A terminal may end it with CR, LF or both. */
    private String prompt() throws IOException {
        System.out.print("> ");
        StringBuilder line = new StringBuilder();
        for (int next; (next = System.in.read()) >= 0;) {
            boolean afterReturn = lastByte == '\r';
            lastByte = next;
            if (next == '\r' || next == '\n' && !afterReturn) {
                return line.toString().trim();
            }
            if (next == '\b' || next == DELETE) {
                line.setLength(Math.max(line.length() - 1, 0));
            } else if (next != '\n' && line.length() < LONGEST_LINE) {
                line.append((char) next);
            }
        }
        return null;
    }

    /** The first three words, each empty if it is missing. */
    private static String[] words(String line) {
        String[] words = new String[3];
        String rest = line;
        for (int i = 0; i < words.length; i++) {
            int end = (rest + " ").indexOf(' ');
            words[i] = rest.substring(0, end);
            rest = rest.substring(end).trim();
        }
        return words;
    }
}
