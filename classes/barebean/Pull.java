package barebean;

/** The resistor inside the chip that gives an undriven input its level. */
public enum Pull {
    /** None: the input floats. */
    NONE,
    /** To the supply: the input idles high. */
    UP,
    /** To ground: the input idles low. */
    DOWN
}
