"""Classes whose initializers fill tables, start each other in cycles, let objects out, and fail."""

from random_programs.literals import literal

TABLE_TYPES = ["int", "long", "byte", "char", "double", "String"]


def table(dice, type_, name):
    values = (f'"s{dice.randint(0, 9)}"' if type_ == "String" else literal(dice, type_)
              for _ in range(dice.randint(1, 5)))
    return f"static final {type_}[] {name} = {{{', '.join(values)}}};"


def look_at(owner, names):
    """Only reads each table, so that a sealed image may move it to flash."""
    return " ".join(f"if ({owner}.{name} == null) Trace.add(-1); else Trace.add({owner}.{name}[0]);" for name in names)


def attempt(text):
    return f"try {{ {text} }} catch (LinkageError | NullPointerException e) {{ Trace.add(e.getClass().getName()); }}"


def use(dice, tables):
    """A statement that may start an initializer, or meet one that has not ended."""
    owner = dice.choice(list(tables))
    return dice.choice([
        f"{owner}.peek();", f"{owner}.peek();", look_at(owner, tables[owner]), f"new {owner}().look();",
        f"Trace.add({owner}.count++);", f"Stages.loose = new {owner}();", f"Stages.loose = {owner}.lambda();",
        "if (Stages.loose != null) Stages.loose.look();", "Trace.add(Marked.MARKS == null);"])


def stage(dice, name, tables):
    earlier = list(tables)[:list(tables).index(name)]
    parent = f" extends {dice.choice(earlier)}" if earlier and dice.chance(0.4) else ""
    steps = [table(dice, dice.choice(TABLE_TYPES), each) for each in tables[name]]
    steps += [f"static {{ {attempt(use(dice, tables)) if dice.chance(0.3) else use(dice, tables)} }}"
              for _ in range(dice.choice([0, 0, 1, 1, 2, 3]))]
    steps += ["static { count = 1 / Stages.zero; }"] * dice.chance(0.15)
    dice.shuffle(steps)
    looks = look_at(name, tables[name])
    return [f"static class {name}{parent} implements {'Marked' if dice.chance(0.3) else 'Loose'} {{",
            "  static int count;", *(f"  {each}" for each in steps),
            f"  static void peek() {{ {looks} }}",
            f"  static Loose lambda() {{ return () -> {{ {looks} }}; }}",
            f"  public void look() {{ {looks} }} }}"]


def stages(dice):
    """Returns the lines of the classes, and the statements that use them."""
    tables = {f"Stage{number}": [dice.name("T") for _ in range(dice.randint(1, 2))]
              for number in range(dice.randint(2, 4))}
    first = f"Stage{dice.randrange(len(tables))}.peek();" * dice.chance(0.5)
    classes = ["interface Loose { void look(); }",
               "static class Stages { static int zero; static Loose loose; }",
               "interface Marked extends Loose { int FIRST = first(); int[] MARKS = {1, 2}; default void mark() { }",
               f"  static int first() {{ {first} return 0; }} }}",
               *(line for name in tables for line in stage(dice, name, tables))]
    return classes, [attempt(use(dice, tables)) for _ in range(dice.randint(4, 10))]
