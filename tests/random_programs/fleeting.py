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
static Op cousin(int n) { return n % 3 == 0 ? new Near(n) : n % 3 == 1 ? new Far(n) : new Lost(n); }
static Op joined(Op first, Op second) { return value -> second.apply(first.apply(value)); }
static int sum(int... values) { int sum = 0; for (int value : values) sum = sum * 3 + value; return sum; }
static long digest(Pair pair) { return pair == null ? 1 : pair.intField + pair.longField * 3 + pair.byteField
  + (long) pair.floatField + (pair.pairField == null ? 0 : pair.pairField.intField); }
static int digest(Integer box) { return box == null ? 1 : box; }
static int digest(Long box) { return box == null ? 1 : box.hashCode(); }
static int digest(Op op) { return op == null ? 1 : op.apply(5); }""".splitlines()

SAMPLES = {"Pair": "new Pair(Trace.nextInt(), Trace.nextLong())", "Integer": "(Integer) Trace.nextInt()",
           "Long": "(Long) Trace.nextLong()", "Op": "cousin(Trace.nextInt())"}
FLEETING = list(SAMPLES)
PAIR_FIELDS = ["int", "long", "byte", "float", "Pair"]

# Each {type} stands for an expression of that type. No lambda holds an older one, so their calls stay shallow.
MAKERS = {
    "Pair": ["new Pair({int}, {long})", "new Pair({int}, {Pair})", "(Pair) new Twin({int})", "{Pair}.swapped()"],
    "Integer": ["(Integer) {int}", "(Integer) ({int} % 200)", "(Integer) ({Integer} + 1)"],
    "Long": ["(Long) {long}", "(Long) ({long} % 200)"],
    "Op": ["adder({int})", "divider({long})", "counter({Pair})", "(Op) Math::abs",
           "joined(counter({Pair}), adder({int}))", "cousin({int})", "cousin({int})", "(Op) new Near({int})"],
}
READERS = ["(int) {Integer}", "{Long}.intValue()", "{Op}.apply({int})", "{Op}.apply({int})", "sum({int}, {int}, {int})",
           "{Integer}.compareTo({Integer})", "java.util.Objects.hash({Integer}, {Long})",
           "java.util.Optional.ofNullable({Pair}).map(it -> it.pairField).map(it -> it.intField).orElse({int}) + 0"]

# How a field of each type gets a value, and how it is read as an int.
COUSIN_FIELDS = {"int": ("value * 4", "{}"), "byte": ("(byte) value", "{}"), "long": ("value * 5L", "(int) {}"),
                 "float": ("value", "(int) {}"), "int[]": ("new int[] {value}", "{}[0]"),
                 "Pair": ("new Twin(value)", "{}.intField")}


def traced(text, type_):
    """The statement that hashes a value."""
    return f"Trace.add(digest({text}));" if type_ in FLEETING else f"Trace.add({text});"


def cousin(dice, name):
    """An Op whose fields are of other types than its cousins have at the same offsets."""
    fields = [(each, dice.choice(list(COUSIN_FIELDS)), dice.chance(0.4)) for each in "abc"[:dice.randint(1, 3)]]
    declared = " ".join(f"{'final ' * is_final}{type_} {field};" for field, type_, is_final in fields)
    made = [f"{field} = {COUSIN_FIELDS[type_][0]};" for field, type_, _ in fields]
    changed = " ".join(text for text, (_, _, is_final) in zip(made, fields) if not is_final)
    read = " + ".join(COUSIN_FIELDS[type_][1].format(field) for field, type_, _ in fields)
    # A method with a handler is not inlined.
    change = dice.choice([changed, f"try {{ {changed} sharedInt /= value; }} catch (ArithmeticException e) {{ }}"])
    return [f"static final class {name} implements Op {{ {declared} {name}(int value) {{ {' '.join(made)} }}",
            f"  void change(int value) {{ {change} }}",
            f"  public int apply(int value) {{ if ((value & 3) == 1) change(value); return value ^ {read}; }} }}"]


def fleeting_classes(dice):
    return [*CLASSES, *(line for name in ("Near", "Far", "Lost") for line in cousin(dice, name))]
