import barebean.AnalogInput;
import barebean.Board;
import barebean.DigitalInput;
import barebean.DigitalOutput;
import barebean.HardwareException;
import barebean.HardwarePermission;
import barebean.HardwareRandom;
import barebean.I2c;
import barebean.Interrupts;
import barebean.Pwm;
import barebean.Registers;
import barebean.Spi;
import barebean.Store;
import barebean.Timers;
import barebean.Uart;
import barebean.Watchdog;
import java.security.AccessControlContext;
import java.security.AccessControlException;
import java.security.AccessController;
import java.security.Permission;
import java.security.Permissions;
import java.security.Policy;
import java.security.PrivilegedAction;
import java.security.ProtectionDomain;
import java.util.concurrent.Semaphore;

/** Each argument is an act and the hardware permissions to try it with. Prints what was lacking for each. */
@SuppressWarnings("removal")
public class Rights {
    static void perform(String act) {
        switch (act) {
            case "output" -> DigitalOutput.open("LED").close();
            case "input" -> DigitalInput.open("BUTTON").close();
            case "uart" -> Uart.open(9600).close();
            case "i2c" -> I2c.open().close();
            case "spi" -> Spi.open().close();
            case "adc" -> AnalogInput.open("A0").close();
            case "pwm" -> Pwm.open("PWM", 1000).close();
            case "irq" -> Interrupts.attach(21, () -> { }).close();
            case "registers" -> Registers.at(0xE000ED00, 8).read(0);
            case "get" -> Store.get("app.key");
            case "put" -> Store.putInt("app.key", 1);
            case "remove" -> Store.remove("app.key");
            case "keys" -> Store.keys();
            case "clear" -> Store.clear();
            case "timer" -> Timers.everyMillis(1000, () -> { }).close();
            case "watchdog" -> Watchdog.start(Watchdog.longestTimeoutMillis());
            case "random" -> HardwareRandom.nextInt();
            case "reset" -> Board.reset();
            case "listener" -> resetFromListener();
            default -> throw new AssertionError(act);
        }
    }

    /** The listener's own class is trusted, so only what its thread inherits can stop it. */
    static void resetFromListener() {
        AccessControlException[] refusal = new AccessControlException[1];
        Semaphore done = new Semaphore(0);
        Timers.afterMillis(1, () -> {
            try {
                Board.reset();
            } catch (AccessControlException e) {
                refusal[0] = e;
            }
            done.release();
        });
        done.acquireUninterruptibly();
        throw refusal[0];
    }

    static String lacking(String act) {
        try {
            perform(act);
        } catch (AccessControlException refusal) {
            return refusal.getPermission().getName();
        } catch (HardwareException absent) {
            // The check has passed: the emulator has no flash controller, and the chip no random generator.
        }
        return "nothing";
    }

    public static void main(String[] args) {
        Policy.setPolicy(new Policy() {
            @Override
            public boolean implies(ProtectionDomain domain, Permission permission) {
                return true;
            }
        });
        System.setSecurityManager(new SecurityManager());
        for (String attempt : args) {
            String[] words = attempt.split(" ");
            Permissions granted = new Permissions();
            for (int i = 1; i < words.length; i++) {
                granted.add(new HardwarePermission(words[i]));
            }
            var context = new AccessControlContext(new ProtectionDomain[] {new ProtectionDomain(null, granted)});
            PrivilegedAction<String> action = () -> lacking(words[0]);
            System.out.println(AccessController.doPrivileged(action, context));
        }
    }
}
