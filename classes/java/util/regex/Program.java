package java.util.regex;

import java.util.ArrayList;
import java.util.Arrays;

/** Compiles a pattern into {@link Op} instructions, and holds the result. */
final class Program extends Lexer {
    int[] code = new int[16];
    final ArrayList<CodePointSet> sets = new ArrayList<>();
    /** The name of each group, or null. Group zero is the whole match. */
    final ArrayList<String> groups = new ArrayList<>();
    /** Registers come in pairs. A matcher keeps the groups' bounds after them. */
    int registers;
    /** A bit for each loop whose failure at a position does not depend on how the match got there. */
    int memoizable;
    /** Bounds on the length of what was parsed last, and at the end on the length of a match. */
    int shortest;
    private int longest;
    private int size;
    private int loops;
    private boolean hasReference;
    /** How many line-break escapes have been parsed, and how many alternatives and variable counts. */
    private int lineBreaks;
    private int choices;
    private boolean lastGroupCaptures;

    Program(String pattern, int flags) {
        super(pattern, flags);
        groups.add(null);
        alternatives();
        if (peek() != END) {
            throw error("Unmatched closing ')'");
        }
        emit(Op.ACCEPT);
        code = Arrays.copyOf(code, size);
        memoizable = hasReference ? 0 : memoizable;
    }

    private void emit(int... words) {
        insert(size, words);
    }

    private void insert(int index, int... words) {
        if (size + words.length > code.length) {
            code = Arrays.copyOf(code, 2 * code.length);
        }
        System.arraycopy(code, index, code, index + words.length, size - index);
        System.arraycopy(words, 0, code, index, words.length);
        size += words.length;
    }

    private static int saturate(long length) {
        return (int) Math.min(length, Op.UNBOUNDED);
    }

    private int newRegister() {
        registers += 2;
        return registers - 2;
    }

    private void alternatives() {
        int least = Op.UNBOUNDED;
        int most = 0;
        // Until the end is known, each jump to it holds the place of the jump before.
        int jump = -1;
        while (true) {
            int start = size;
            sequence();
            least = Math.min(least, shortest);
            most = Math.max(most, longest);
            if (!take('|')) {
                break;
            }
            choices++;
            insert(start, Op.EITHER, size - start + 4);
            emit(Op.JUMP, jump);
            jump = size - 2;
        }
        while (jump >= 0) {
            int earlier = code[jump + 1];
            code[jump + 1] = size - jump;
            jump = earlier;
        }
        shortest = least;
        longest = most;
    }

    private void sequence() {
        long least = 0;
        long most = 0;
        while (peek() != END && peek() != '|' && peek() != ')') {
            int start = size;
            int firstLoop = loops;
            int earlierBreaks = lineBreaks;
            int earlierChoices = choices;
            boolean isGroup = peek() == '(';
            shortest = 0;
            longest = 0;
            if (atom()) {
                quantifier(start, firstLoop, isGroup, lineBreaks > earlierBreaks && choices == earlierChoices);
            }
            least += shortest;
            most += longest;
        }
        shortest = saturate(least);
        longest = saturate(most);
    }

    /** Returns false after flags alone, which take no quantifier. */
    private boolean atom() {
        if (peek() == '{') {
            return true;
        }
        int point = next();
        switch (point) {
            case '(' -> {
                return group();
            }
            case '[' -> set(characterClass());
            case '.' -> set(CodePointSet
                            .pairs(has(Pattern.DOTALL)             ? ""
                                            : has(Pattern.UNIX_LINES) ? "\n\n"
                                                                      : "\n\n\r\r\u0085\u0085\u2028\u2029")
                            .negateIf(true));
            case '^' -> emit(Op.ANCHOR, has(Pattern.MULTILINE) ? '^' : 'A', flags);
            case '$' -> emit(Op.ANCHOR, has(Pattern.MULTILINE) ? '$' : 'Z', flags);
            case '\\' -> escape();
            case '*', '+', '?' -> throw error("Dangling meta character '" + (char) point + "'");
            default -> literal(point);
        }
        return true;
    }

    private void literal(int point) {
        if (point >= Character.MIN_SURROGATE || has(Pattern.CASE_INSENSITIVE) && point >= 'A') {
            set(CodePointSet.range(point, point, flags));
        } else {
            emit(Op.UNIT, point);
            shortest = 1;
            longest = 1;
        }
    }

    private void set(CodePointSet set) {
        emit(Op.SET, sets.size());
        sets.add(set.cached());
        shortest = 1;
        longest = 2;
    }

    private void escape() {
        int letter = peekRaw();
        CodePointSet set = escapedSet();
        if (set != null) {
            set(set);
        } else if ("AzZbBG".indexOf(letter) >= 0) {
            emit(Op.ANCHOR, nextRaw(), flags);
        } else if (letter == 'R') {
            at++;
            lineBreaks++;
            emit(Op.EITHER, 8, Op.UNIT, '\r', Op.UNIT, '\n', Op.JUMP, 4);
            set(CodePointSet.pairs(NamedSets.LINE_BREAKS));
        } else if (letter == 'k' || letter != '0' && isDigit(letter)) {
            emit(Op.REFERENCE, nextRaw() == 'k' ? namedGroup() : numberedGroup(letter - '0'), flags);
            hasReference = true;
            longest = Op.UNBOUNDED;
        } else {
            literal(escapedPoint());
        }
    }

    private int namedGroup() {
        if (next() != '<') {
            throw error("\\k is not followed by '<' for named capturing group");
        }
        String name = groupName();
        if (!groups.contains(name)) {
            throw error("named capturing group <" + name + "> does not exist");
        }
        return groups.indexOf(name);
    }

    private int numberedGroup(int group) {
        while (isDigit(peekRaw()) && group * 10 + peekRaw() - '0' < groups.size()) {
            group = group * 10 + nextRaw() - '0';
        }
        return group;
    }

    private boolean group() {
        int outerFlags = flags;
        int start = size;
        int nested = -1;
        boolean captures = !take('?');
        String name = null;
        if (!captures) {
            boolean behind = take('<');
            if (peek() == '=' || peek() == '!') {
                nested = (behind ? Op.BEHIND : Op.AHEAD) | (next() == '!' ? Op.NEGATED : 0);
            } else if (behind) {
                captures = true;
                name = groupName();
                if (groups.contains(name)) {
                    throw error("Named capturing group <" + name + "> is already defined");
                }
            } else if (take('>')) {
                nested = Op.ATOMIC;
            } else if (inlineFlags() == ')') {
                return false;
            }
        }
        int number = groups.size();
        int firstLoop = loops;
        int earlierChoices = choices;
        if (captures) {
            groups.add(name);
            emit(Op.OPEN, newRegister());
        }
        alternatives();
        if (next() != ')') {
            throw error("Unclosed group");
        }
        flags = outerFlags;
        lastGroupCaptures = captures;
        if (captures) {
            emit(Op.CLOSE, code[start + 1], number);
        } else if (nested >= 0) {
            nest(start, nested);
            if (nested != Op.ATOMIC) {
                forgetLoops(firstLoop);
                choices = earlierChoices;
                shortest = 0;
                longest = 0;
            }
        }
        return true;
    }

    /** Returns the colon or parenthesis that ends them. */
    private int inlineFlags() {
        boolean on = true;
        for (int letter = next();; letter = next()) {
            // A flag's bit is its letter's place here.
            int bit = "dixm sucU".indexOf(letter);
            if (letter == ':' || letter == ')') {
                return letter;
            } else if (letter == '-' && on) {
                on = false;
            } else if (bit < 0 || letter == ' ' || letter == 'c') {
                throw error("Unknown inline modifier");
            } else {
                int mask = 1 << bit | (letter == 'U' ? Pattern.UNICODE_CASE : 0);
                flags = on ? flags | mask : flags & ~mask;
            }
        }
    }

    private void nest(int start, int kind) {
        emit(Op.ACCEPT);
        insert(start, Op.NESTED, kind, size - start + Op.NESTED_SIZE, shortest, longest);
    }

    /** A group's capture stays outside, where backtracking undoes it. */
    private void makeAtomic(int start, boolean captures) {
        if (captures) {
            int number = code[size - 1];
            size -= 3;
            nest(start + 2, Op.ATOMIC);
            emit(Op.CLOSE, code[start + 1], number);
        } else {
            nest(start, Op.ATOMIC);
        }
    }

    private void forgetLoops(int first) {
        memoizable &= first < Integer.SIZE ? (1 << first) - 1 : -1;
    }

    private void quantifier(int start, int firstLoop, boolean isGroup, boolean onlyBreaksVary) {
        int symbol = peek();
        if ("*+?{".indexOf(symbol) < 0) {
            return;
        }
        at++;
        int least = symbol == '+' ? 1 : 0;
        int most = symbol == '?' ? 1 : Op.UNBOUNDED;
        if (symbol == '{') {
            least = digits(10, 1, 11, isDigit(peekRaw()) ? "Illegal repetition range" : "Illegal repetition");
            if (!take(',')) {
                most = least;
            } else if (isDigit(peek())) {
                most = digits(10, 1, 11, "Illegal repetition range");
            }
            if (next() != '}') {
                throw error("Unclosed counted closure");
            }
            if (most < least) {
                throw error("Illegal repetition range");
            }
        }
        // As on OpenJDK, no turn gives back half of a CRLF, unless it has other choices or is an optional group.
        if (onlyBreaksVary && !(isGroup && least == 0 && most == 1)) {
            makeAtomic(start, isGroup && lastGroupCaptures);
        }
        choices += least == most ? 0 : 1;
        repeat(start, firstLoop, least, most, take('?') ? Op.LAZY : take('+') ? Op.POSSESSIVE : Op.GREEDY);
        shortest = saturate((long) shortest * least);
        longest = saturate((long) longest * most);
    }

    private void repeat(int start, int firstLoop, int least, int most, int mode) {
        if (size == start + 2 && code[start] == Op.UNIT) {
            size = start;
            set(CodePointSet.range(code[start + 1], code[start + 1], 0));
        }
        if (size == start + 2 && code[start] == Op.SET) {
            code[start] = Op.RUN;
            emit(least, most, mode);
            return;
        }
        if (mode == Op.POSSESSIVE) {
            nest(start, Op.ATOMIC);
        }
        forgetLoops(firstLoop);
        if (mode == Op.GREEDY && most == Op.UNBOUNDED && loops < Integer.SIZE) {
            memoizable |= 1 << loops;
        }
        int body = size - start;
        int register = newRegister();
        insert(start, Op.ENTER, register, Op.LOOP, register, least, most, mode, Op.LOOP_SIZE + body + 2, loops++);
        emit(Op.JUMP, -Op.LOOP_SIZE - body);
        if (mode == Op.POSSESSIVE) {
            nest(start, Op.ATOMIC);
        }
    }
}
