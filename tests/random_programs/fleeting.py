"""Pairs, boxes and lambdas. Programs seldom let them out, so a compiler may do without making them."""

CLASSES = """interface Op { int apply(int value); }
static class Pair { int intField; long longField; byte byteField; float floatField; Pair pairField;
  Pair(int first, long second) { intField = first; longField = second; }
  Pair(int first, Pair next) { intField = first; byteField = (byte) first; pairField = next; }
  Pair swapped() { return new Pair((int) longField, intField); } }
static final class Twin extends Pair { Twin(int both) { super(both, both); floatField = both; }
  Pair swapped() { return this; } }
static Op adder(int step) { return value -> value + step; }
static Op divider(long dividend) { return value -> (int) (dividend / (value & 31)); }
static Op counter(Pair pair) { return value -> pair.intField += value; }
static Op joined(Op first, Op second) { return value -> second.apply(first.apply(value)); }
static int sum(int... values) { int sum = 0; for (int value : values) sum = sum * 3 + value; return sum; }
static long digest(Pair pair) { return pair == null ? 1 : pair.intField + pair.longField * 3 + pair.byteField
  + (long) pair.floatField + (pair.pairField == null ? 0 : pair.pairField.intField); }
static int digest(Integer box) { return box == null ? 1 : box; }
static int digest(Long box) { return box == null ? 1 : box.hashCode(); }
static int digest(Op op) { return op == null ? 1 : op.apply(5); }""".splitlines()

SAMPLES = {"Pair": "new Pair(Trace.nextInt(), Trace.nextLong())", "Integer": "(Integer) Trace.nextInt()",
           "Long": "(Long) Trace.nextLong()", "Op": "adder(Trace.nextInt())"}
FLEETING = list(SAMPLES)
PAIR_FIELDS = ["int", "long", "byte", "float", "Pair"]

# Each {type} stands for an expression of that type. No lambda holds an older one, so their calls stay shallow.
MAKERS = {
    "Pair": ["new Pair({int}, {long})", "new Pair({int}, {Pair})", "(Pair) new Twin({int})", "{Pair}.swapped()"],
    "Integer": ["(Integer) {int}", "(Integer) ({int} % 200)", "(Integer) ({Integer} + 1)"],
    "Long": ["(Long) {long}", "(Long) ({long} % 200)"],
    "Op": ["adder({int})", "divider({long})", "counter({Pair})", "(Op) Math::abs",
           "joined(counter({Pair}), adder({int}))"],
}
READERS = ["(int) {Integer}", "{Long}.intValue()", "{Op}.apply({int})", "{Op}.apply({int})", "sum({int}, {int}, {int})",
           "{Integer}.compareTo({Integer})", "java.util.Objects.hash({Integer}, {Long})",
           "java.util.Optional.ofNullable({Pair}).map(it -> it.pairField).map(it -> it.intField).orElse({int}) + 0"]


def traced(text, type_):
    """The statement that hashes a value."""
    return f"Trace.add(digest({text}));" if type_ in FLEETING else f"Trace.add({text});"
