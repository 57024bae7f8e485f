package java.util.regex;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Runs a {@link Program} by backtracking. Open choices lie on a trail in the heap, so the Java stack grows
 * only with the nesting of look-arounds and atomic groups in the pattern, never with the input.
 */
final class Machine {
    private static final int FAIL = -1;
    /** As the place where a match must end. */
    private static final int ANYWHERE = -1;

    final Program program;
    /** The program's registers, and then the bounds of each group. */
    final int[] state;
    CharSequence text;
    int from;
    int to;
    int lastEnd;
    boolean transparent;
    boolean anchoring = true;
    boolean hitEnd;
    boolean requireEnd;

    /** Triples: an instruction, a position and a detail; or a complemented register pair and its old values. */
    private int[] trail = new int[24];
    private int depth;
    private BitSet[] failures;

    Machine(Program program) {
        this.program = program;
        state = new int[program.registers + 2 * program.groups.size()];
        Arrays.fill(state, -1);
    }

    /** Tries the start, and when searching each later position too. */
    boolean match(int start, boolean search, boolean whole) {
        Arrays.fill(state, -1);
        hitEnd = false;
        requireEnd = false;
        failures = null;
        depth = 0;
        int[] code = program.code;
        boolean anchored = !search || code[0] == Op.ANCHOR && code[1] == 'A';
        int last = anchored ? start : to - program.shortest;
        for (int at = start; at <= last; at += at < last ? Character.charCount(pointAt(at, to)) : 1) {
            int end = run(0, at, whole ? to : ANYWHERE, from, to);
            if (end != FAIL) {
                state[program.registers] = at;
                state[program.registers + 1] = end;
                return true;
            }
        }
        hitEnd |= !anchored;
        return false;
    }

    private int run(int pc, int at, int target, int start, int limit) {
        int[] code = program.code;
        int base = depth;
        while (true) {
            int operand = pc + 1 < code.length ? code[pc + 1] : 0;
            switch (code[pc]) {
                case Op.ACCEPT:
                    if (target == ANYWHERE || at == target) {
                        depth = base;
                        return at;
                    }
                    at = FAIL;
                    break;
                case Op.UNIT:
                    hitEnd |= at >= limit;
                    at = at < limit && text.charAt(at) == operand ? at + 1 : FAIL;
                    pc += 2;
                    break;
                case Op.SET:
                    at = step(program.sets.get(operand), at, limit);
                    pc += 2;
                    break;
                case Op.RUN:
                    at = startRun(pc, at, limit);
                    pc += Op.RUN_SIZE;
                    break;
                case Op.EITHER:
                    push(pc, at, 0);
                    pc += 2;
                    break;
                case Op.JUMP:
                    pc += operand;
                    break;
                case Op.OPEN:
                    assign(operand, at, 0);
                    pc += 2;
                    break;
                case Op.CLOSE:
                    assign(program.registers + 2 * code[pc + 2], state[operand], at);
                    pc += 3;
                    break;
                case Op.ENTER:
                    assign(operand, 0, -1);
                    pc += 2;
                    break;
                case Op.LOOP:
                    pc = chooseAtLoop(pc, at);
                    break;
                case Op.NESTED:
                    at = nested(pc, at, start, limit);
                    pc += code[pc + 2];
                    break;
                case Op.REFERENCE:
                    at = reference(operand, code[pc + 2], at, limit);
                    pc += 3;
                    break;
                default:
                    at = Anchors.holds(this, operand, code[pc + 2], at, start, limit) ? at : FAIL;
                    pc += 3;
                    break;
            }
            while (at == FAIL) {
                if (depth == base) {
                    return FAIL;
                }
                depth -= 3;
                pc = trail[depth];
                if (pc < 0) {
                    state[~pc] = trail[depth + 1];
                    state[~pc + 1] = trail[depth + 2];
                    continue;
                }
                at = trail[depth + 1];
                if (code[pc] == Op.EITHER) {
                    pc += code[pc + 1];
                } else if (code[pc] == Op.LOOP) {
                    pc = retryLoop(pc, at);
                } else {
                    at = retryRun(pc, at, trail[depth + 2], limit);
                    pc += Op.RUN_SIZE;
                }
            }
        }
    }

    private void push(int what, int first, int second) {
        if (depth == trail.length) {
            trail = Arrays.copyOf(trail, depth + depth / 6 * 3);
        }
        trail[depth++] = what;
        trail[depth++] = first;
        trail[depth++] = second;
    }

    private void assign(int register, int first, int second) {
        push(~register, state[register], state[register + 1]);
        state[register] = first;
        state[register + 1] = second;
    }

    private int pointAt(int at, int limit) {
        char unit = text.charAt(at);
        return unit < Character.MIN_SURROGATE || at + 1 >= limit ? unit : Character.codePointAt(text, at);
    }

    private int step(CodePointSet set, int at, int limit) {
        if (at >= limit) {
            hitEnd = true;
            return FAIL;
        }
        int point = pointAt(at, limit);
        return !set.contains(point) ? FAIL : point > 0xffff ? at + 2 : at + 1;
    }

    private int startRun(int pc, int at, int limit) {
        int[] code = program.code;
        CodePointSet set = program.sets.get(code[pc + 1]);
        int least = code[pc + 2];
        int mode = code[pc + 4];
        int most = mode == Op.LAZY ? least : code[pc + 3];
        int floor = at;
        int count = 0;
        for (int next; count < most && (next = step(set, at, limit)) != FAIL;) {
            at = next;
            floor = ++count == least ? at : floor;
        }
        if (count < least) {
            return FAIL;
        }
        if (mode == Op.LAZY || mode == Op.GREEDY && at > floor) {
            push(pc, at, mode == Op.LAZY ? count : floor);
        }
        return at;
    }

    /** The detail is a lazy run's count, or the position below which a greedy one cannot go. */
    private int retryRun(int pc, int at, int detail, int limit) {
        int[] code = program.code;
        if (code[pc + 4] == Op.LAZY) {
            at = detail < code[pc + 3] ? step(program.sets.get(code[pc + 1]), at, limit) : FAIL;
            if (at != FAIL) {
                push(pc, at, detail + 1);
            }
            return at;
        }
        at -= at - 2 >= detail && pointAt(at - 2, limit) > 0xffff ? 2 : 1;
        if (at > detail) {
            push(pc, at, detail);
        }
        return at;
    }

    private int chooseAtLoop(int pc, int at) {
        int[] code = program.code;
        int count = state[code[pc + 1]];
        int exit = pc + code[pc + 5];
        boolean stuck = state[code[pc + 1] + 1] == at;
        if (stuck || count >= code[pc + 3]) {
            return exit;
        }
        if (count >= code[pc + 2]) {
            BitSet failed = failures == null || !isMemoizable(code[pc + 6]) ? null : failures[code[pc + 6]];
            if (failed != null && failed.get(at)) {
                return exit;
            }
            push(pc, at, 0);
            if (code[pc + 4] == Op.LAZY) {
                return exit;
            }
        }
        return enterBody(pc, at);
    }

    private int enterBody(int pc, int at) {
        int register = program.code[pc + 1];
        assign(register, state[register] + 1, at);
        return pc + Op.LOOP_SIZE;
    }

    private int retryLoop(int pc, int at) {
        int[] code = program.code;
        if (code[pc + 4] == Op.LAZY) {
            return enterBody(pc, at);
        }
        int loop = code[pc + 6];
        // Remembering that the body failed here keeps patterns like (a+)+b from taking exponential time.
        if (isMemoizable(loop) && state[code[pc + 1]] > 1) {
            if (failures == null) {
                failures = new BitSet[Integer.SIZE - Integer.numberOfLeadingZeros(program.memoizable)];
            }
            if (failures[loop] == null) {
                failures[loop] = new BitSet();
            }
            failures[loop].set(at);
        }
        return pc + code[pc + 5];
    }

    private boolean isMemoizable(int loop) {
        return loop < Integer.SIZE && (program.memoizable >> loop & 1) != 0;
    }

    private int nested(int pc, int at, int start, int limit) {
        int[] code = program.code;
        int kind = code[pc + 1];
        int body = pc + Op.NESTED_SIZE;
        if (kind == Op.ATOMIC) {
            return run(body, at, ANYWHERE, start, limit);
        }
        boolean found = false;
        if ((kind & Op.BEHIND) == 0) {
            limit = transparent ? text.length() : limit;
            requireEnd |= kind == Op.NEGATED && at >= limit;
            found = run(body, at, ANYWHERE, start, limit) != FAIL;
        } else {
            start = transparent ? 0 : start;
            int farthest = Math.max(start, at - code[pc + 4]);
            for (int back = at - code[pc + 3]; back >= farthest && !found; back--) {
                boolean insidePair = back > start && back < at && pointAt(back - 1, limit) > 0xffff;
                found = !insidePair && run(body, back, at, start, limit) != FAIL;
            }
        }
        return found == ((kind & Op.NEGATED) == 0) ? at : FAIL;
    }

    private int reference(int group, int flags, int at, int limit) {
        int bounds = program.registers + 2 * group;
        if (bounds >= state.length || state[bounds] < 0) {
            return FAIL;
        }
        int end = state[bounds + 1];
        if (end - state[bounds] > limit - at) {
            hitEnd = true;
            return FAIL;
        }
        for (int i = state[bounds]; i < end; i++, at++) {
            if (CodePointSet.fold(text.charAt(i), flags) != CodePointSet.fold(text.charAt(at), flags)) {
                return FAIL;
            }
        }
        return at;
    }
}
