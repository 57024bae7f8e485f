package java.util.regex;

/** The instructions of a compiled pattern. Operands follow in the order given; jumps are relative. */
final class Op {
    /** Ends the pattern, or the body of a NESTED. */
    static final int ACCEPT = 0;
    /** unit: one UTF-16 unit. */
    static final int UNIT = 1;
    /** set: one code point. */
    static final int SET = 2;
    /** set, least, most, mode: a run of code points, which leaves one choice behind however long it is. */
    static final int RUN = 3;
    /** distance: goes on, and jumps if that fails. */
    static final int EITHER = 4;
    /** distance. */
    static final int JUMP = 5;
    /** register: notes where a group opens. */
    static final int OPEN = 6;
    /** register, group: sets the group's bounds. */
    static final int CLOSE = 7;
    /** register: clears a loop's count and position. */
    static final int ENTER = 8;
    /** register, least, most, mode, distance, loop number: chooses between the body and the exit. */
    static final int LOOP = 9;
    /** kind, distance, shortest, longest: a look-around or atomic group, whose choices are dropped. */
    static final int NESTED = 10;
    /** group, flags. */
    static final int REFERENCE = 11;
    /** letter, flags: an anchor or a boundary, named as in the syntax. */
    static final int ANCHOR = 12;

    static final int RUN_SIZE = 5;
    static final int LOOP_SIZE = 7;
    static final int NESTED_SIZE = 5;

    static final int GREEDY = 0;
    static final int LAZY = 1;
    static final int POSSESSIVE = 2;

    static final int AHEAD = 0;
    static final int NEGATED = 1;
    static final int BEHIND = 2;
    static final int ATOMIC = 4;

    static final int UNBOUNDED = Integer.MAX_VALUE;

    private Op() {}
}
