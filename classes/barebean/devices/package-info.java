/**
 * Drivers for devices on a board's buses. They use only the public API of {@link barebean}, so each is also a
 * model for a driver of your own.
 *
 * <pre>{@code
 * Tmp105 thermometer = new Tmp105(I2c.open());
 * System.out.println(thermometer.readCelsius());
 * }</pre>
 *
 * <p>A driver borrows the bus that it is given, and never closes it. Drivers on different threads may share a
 * bus. A device that is missing or fails is a {@link barebean.HardwareException}.
 */
package barebean.devices;
