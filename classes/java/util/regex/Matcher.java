package java.util.regex;

import barebean.internal.collections.Checks;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

public final class Matcher implements MatchResult {
    private Pattern pattern;
    private Machine machine;
    /** Where the last match starts, or -1 if the last attempt failed. */
    private int first;
    private int last;
    private int appended;
    /** Counts what a replacer or a stream must not do behind its caller's back. */
    private int changes;

    Matcher(Pattern pattern, CharSequence input) {
        this.pattern = pattern;
        machine = new Machine(pattern.program);
        reset(input);
    }

    public Pattern pattern() {
        return pattern;
    }

    public MatchResult toMatchResult() {
        int[] bounds = Arrays.copyOfRange(machine.state, pattern.program.registers, machine.state.length);
        return new Snapshot(bounds, first < 0 ? null : machine.text);
    }

    public Matcher usePattern(Pattern next) {
        if (next == null) {
            throw new IllegalArgumentException("Pattern cannot be null");
        }
        Machine old = machine;
        changes++;
        pattern = next;
        machine = new Machine(next.program);
        machine.text = old.text;
        machine.from = old.from;
        machine.to = old.to;
        machine.lastEnd = old.lastEnd;
        return useTransparentBounds(old.transparent).useAnchoringBounds(old.anchoring);
    }

    public Matcher reset() {
        return region(0, machine.text.length());
    }

    public Matcher reset(CharSequence input) {
        machine.text = input;
        return reset();
    }

    public Matcher region(int start, int end) {
        int length = machine.text.length();
        if (start < 0 || start > end || end > length) {
            throw new IndexOutOfBoundsException(
                    start < 0 || start > length ? "start" : end < 0 || end > length ? "end" : "start > end");
        }
        machine.from = start;
        machine.to = end;
        machine.lastEnd = -1;
        first = -1;
        last = 0;
        appended = 0;
        changes++;
        return this;
    }

    public int regionStart() {
        return machine.from;
    }

    public int regionEnd() {
        return machine.to;
    }

    public boolean hasTransparentBounds() {
        return machine.transparent;
    }

    public Matcher useTransparentBounds(boolean transparent) {
        machine.transparent = transparent;
        return this;
    }

    public boolean hasAnchoringBounds() {
        return machine.anchoring;
    }

    public Matcher useAnchoringBounds(boolean anchoring) {
        machine.anchoring = anchoring;
        return this;
    }

    public boolean hitEnd() {
        return machine.hitEnd;
    }

    public boolean requireEnd() {
        return machine.requireEnd;
    }

    public boolean matches() {
        return attempt(machine.from, false, true);
    }

    public boolean lookingAt() {
        return attempt(machine.from, false, false);
    }

    public boolean find() {
        int start = Math.max(last == first ? last + 1 : last, machine.from);
        if (start > machine.to) {
            Arrays.fill(machine.state, -1);
            return false;
        }
        return attempt(start, true, false);
    }

    public boolean find(int start) {
        if (start < 0 || start > machine.text.length()) {
            throw new IndexOutOfBoundsException("Illegal start index");
        }
        return reset().attempt(start, true, false);
    }

    private boolean attempt(int start, boolean search, boolean whole) {
        machine.lastEnd = machine.lastEnd < 0 ? start : machine.lastEnd;
        boolean found = machine.match(start, search, whole);
        first = found ? machine.state[pattern.program.registers] : -1;
        last = found ? machine.state[pattern.program.registers + 1] : last;
        machine.lastEnd = last;
        changes++;
        return found;
    }

    private void checkMatch(String complaint) {
        if (first < 0) {
            throw new IllegalStateException(complaint);
        }
    }

    private int bound(int group, int side) {
        checkMatch("No match available");
        if (group < 0 || group > groupCount()) {
            throw new IndexOutOfBoundsException("No group " + group);
        }
        return machine.state[pattern.program.registers + 2 * group + side];
    }

    private int number(String name) {
        Objects.requireNonNull(name, "Group name");
        checkMatch("No match found");
        int group = pattern.program.groups.indexOf(name);
        if (group < 0) {
            throw new IllegalArgumentException("No group with name <" + name + ">");
        }
        return group;
    }

    @Override
    public int start() {
        checkMatch("No match available");
        return first;
    }

    @Override
    public int start(int group) {
        return bound(group, 0);
    }

    public int start(String name) {
        return start(number(name));
    }

    @Override
    public int end() {
        checkMatch("No match available");
        return last;
    }

    @Override
    public int end(int group) {
        return bound(group, 1);
    }

    public int end(String name) {
        return end(number(name));
    }

    @Override
    public String group() {
        return group(0);
    }

    @Override
    public String group(int group) {
        checkMatch("No match found");
        return start(group) < 0 ? null : machine.text.subSequence(start(group), end(group)).toString();
    }

    public String group(String name) {
        return group(number(name));
    }

    @Override
    public int groupCount() {
        return pattern.program.groups.size() - 1;
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Matcher appendReplacement(StringBuilder out, String replacement) {
        checkMatch("No match available");
        String expanded = expand(replacement);
        out.append(machine.text, appended, first).append(expanded);
        appended = last;
        changes++;
        return this;
    }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        StringBuilder piece = new StringBuilder();
        appendReplacement(piece, replacement);
        out.append(piece.toString());
        return this;
    }

    public StringBuilder appendTail(StringBuilder out) {
        return out.append(machine.text, appended, machine.text.length());
    }

    public StringBuffer appendTail(StringBuffer out) {
        return out.append(machine.text, appended, machine.text.length());
    }

    private String expand(String replacement) {
        StringBuilder out = new StringBuilder();
        int length = replacement.length();
        for (int at = 0; at < length;) {
            char unit = replacement.charAt(at++);
            if (unit != '\\' && unit != '$') {
                out.append(unit);
                continue;
            }
            require(at < length,
                    unit == '$' ? "Illegal group reference: group index is missing"
                                : "character to be escaped is missing");
            char next = replacement.charAt(at++);
            if (unit == '\\') {
                out.append(next);
                continue;
            }
            int group = next - '0';
            if (next == '{') {
                int close = replacement.indexOf('}', at);
                require(close != at, "named capturing group has 0 length name");
                require(close >= 0, "named capturing group is missing trailing '}'");
                String name = replacement.substring(at, close);
                group = pattern.program.groups.indexOf(name);
                require(group >= 0, "No group with name {" + name + "}");
                at = close + 1;
            } else {
                require(Lexer.isDigit(next), "Illegal group reference");
                while (at < length && Lexer.isDigit(next = replacement.charAt(at))
                        && group * 10 + next - '0' <= groupCount()) {
                    group = group * 10 + replacement.charAt(at++) - '0';
                }
            }
            out.append(Objects.toString(group(group), ""));
        }
        return out.toString();
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }

    public String replaceAll(String replacement) {
        return replace(replacement, null, true);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        return replace(null, Objects.requireNonNull(replacer), true);
    }

    public String replaceFirst(String replacement) {
        return replace(Objects.requireNonNull(replacement, "replacement"), null, false);
    }

    public String replaceFirst(Function<MatchResult, String> replacer) {
        return replace(null, Objects.requireNonNull(replacer), false);
    }

    private String replace(String replacement, Function<MatchResult, String> replacer, boolean all) {
        if (!reset().find()) {
            return machine.text.toString();
        }
        StringBuilder out = new StringBuilder();
        do {
            int expected = changes;
            String text = replacer == null ? replacement : replacer.apply(this);
            Checks.unchanged(expected, changes);
            appendReplacement(out, text);
        } while (all && find());
        return appendTail(out).toString();
    }

    public Stream<MatchResult> results() {
        Supplier<MatchResult> matches = new Supplier<>() {
            private boolean started;
            private int expected;

            public MatchResult get() {
                Checks.unchanged(started ? expected : changes, changes);
                boolean found = find();
                started = true;
                expected = changes;
                return found ? toMatchResult() : null;
            }
        };
        return Stream.generate(matches).takeWhile(Objects::nonNull);
    }

    @Override
    public String toString() {
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + machine.from + "," + machine.to
                + " lastmatch=" + (first < 0 ? "" : Objects.toString(group(), "")) + "]";
    }
}
