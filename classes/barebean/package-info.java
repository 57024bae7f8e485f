/**
 * The chip's pins and peripherals.
 *
 * <pre>{@code
 * try (DigitalOutput led = DigitalOutput.open("LED")) {
 *     for (int i = 0; i < 10; i++) {
 *         led.toggle();
 *         Thread.sleep(500);
 *     }
 * }
 * }</pre>
 *
 * <p>A pin goes by the chip's name for it, such as {@code "PF0"} or {@code "GP25"}, or by the board's, such
 * as {@code "LED"} or {@code "SCL"}. {@link barebean.Board#pinNames()} lists both. A bus is opened on its
 * pins, which decide the controller.
 *
 * <p>Whatever the hardware refuses is a {@link barebean.HardwareException}. Using a closed
 * {@link barebean.Resource} is an {@link java.lang.IllegalStateException}. Every wait for a bus is bounded,
 * and other threads run meanwhile. Listeners run on threads of their own: see {@link barebean.Subscription}.
 */
package barebean;
