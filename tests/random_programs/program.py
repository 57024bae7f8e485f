"""A whole random program: one class, whose `run` calls each method with many arguments."""

from random_programs.expressions import expression
from random_programs.fleeting import SAMPLES, fleeting_classes, traced
from random_programs.literals import literal
from random_programs.reflective import CLASS_NAME, generate_reflective
from random_programs.scope import PRIMITIVES, Dice, Method, Scope, Variable
from random_programs.stages import stages
from random_programs.statements import Block, body, declare, lines_of

ROUNDS = 12

# Programs share an image in runs of this many seeds. Those from the second number on are reflective ones.
COMPANY = 20
FIRST_REFLECTIVE_SEED = 100_000

NODE = f"""static class Node implements Shape, Trace.Traced {{
  {' '.join(f'{each} {each}Field;' for each in PRIMITIVES)}
  Node nodeField = this; int[] intArrayField = sharedInts;
  Node(int value) {{ intField = value; longField = value * 0x9E3779B97L; floatField = value; }}
  public void trace() {{ {' '.join(f'Trace.add({each}Field);' for each in PRIMITIVES)} }}""".splitlines()


def sample(type_):
    """An argument from outside the program, which no compiler can fold."""
    if type_ in PRIMITIVES or type_ == "String":
        return f"Trace.next{type_.capitalize()}()"
    return {"Node": "nextNode()", "Object": "nextNode()", "Node[]": "new Node[] {nextNode(), nextNode(), nextNode()}",
            "int[][]": "new int[][] {Trace.nextInts(), Trace.nextInts()}", **SAMPLES}.get(
                type_, f"Trace.next{type_[:-2].capitalize()}s()")


def signature(method):
    return f"{method.result} {method.name}({', '.join(f'{each.type} {each.name}' for each in method.parameters)})"


def new_method(dice, most_parameters, is_virtual=False):
    types = ["int", *(dice.type() for _ in range(dice.randint(0, most_parameters)))]
    types += [f"{dice.primitive()}[]"] * dice.randint(0, 1)
    dice.shuffle(types)
    result = dice.choice([dice.type(), dice.primitive(), dice.primitive(), "int", "void"])
    return Method(dice.name("m"), result, [Variable(dice.name("p"), each) for each in types], is_virtual)


def definition(scope, modifiers, size):
    """A size of 0 makes a method small enough to inline."""
    dice, method = scope.dice, scope.method
    scope.variables += method.parameters
    if size == 0:
        statements = body(scope, 1, 1) if method.result == "void" or dice.chance(0.3) else []
    else:
        count = dice.choice([0, 1, 2, 3, 4, 7]) if dice.chance(0.97) else dice.choice([30, 170])
        statements = [declare(scope, 0) for _ in range(count)]
        statements += body(scope, dice.randint(1, 3), size)
        statements += [traced(each.name, each.type) for each in scope.variables if dice.chance(0.8)]
        scope.spend(15 * len(scope.variables))
    last = "" if method.result == "void" else f"  return {expression(scope, method.result)};"
    return Block([f"{modifiers} {signature(method)} {{", statements, f"{last} }}"])


def recursion(scope):
    """A method that calls itself a few levels deep, with values live across the call."""
    method = scope.method
    arguments = ", ".join(each.name for each in method.parameters)
    again = Method(method.name, method.result, [Variable("levels", "int"), *method.parameters])
    scope = scope.inner(Variable("levels", "int", False), *method.parameters, rounds=4)
    before, after = body(scope, 1), body(scope, 1)
    value = f"{method.name}(levels - 1, {arguments})"
    returns = method.result != "void"
    return Block([f"static {signature(method)} {{ {'return ' * returns}{method.name}(3, {arguments}); }}",
                  f"static {signature(again)} {{", before,
                  f"  if (levels > 0) {traced(value, method.result) if returns else f'{value};'}", after,
                  f"  {f'return {expression(scope, method.result)};' * returns} }}"])


def class_tree(dice, callees, fields):
    """Three classes below an interface, which override some of each other's methods."""
    virtuals = [new_method(dice, 3, is_virtual=True) for _ in range(dice.randint(1, 2))]
    this = Variable("((Node) this)", "Node", False)

    def members(share):
        return [definition(Scope(dice, each, callees, fields, [this]), "public", dice.choice([0, 0, 1]))
                for each in virtuals if dice.chance(share)]

    return virtuals, [f"interface Shape {{ {' '.join(f'{signature(each)};' for each in virtuals)} }}",
                      Block([*NODE, members(1), "}"]),
                      Block(["static class Twig extends Node { Twig(int value) { super(value); }", members(0.6), "}"]),
                      Block(["static final class Bud extends Twig { Bud(int value) { super(~value); }", members(0.4),
                             "}"])]


def attempted(statement):
    return f"try {{ {statement} }} catch (RuntimeException e) {{ Trace.caught(e); }}"


def trial(method):
    receiver = "nextNode()." if method.is_virtual else ""
    text = f"{receiver}{method.name}({', '.join(sample(each.type) for each in method.parameters)})"
    return attempted(f"{text};" if method.result == "void" else traced(text, method.result))


def generate(seed):
    if seed >= FIRST_REFLECTIVE_SEED:
        return generate_reflective(seed, (seed - FIRST_REFLECTIVE_SEED) // COMPANY)
    dice = Dice(seed)
    statics = [Variable("sharedInts", "int[]"), Variable("sharedInt", "int"), Variable("sharedNode", "Node"),
               *(Variable(dice.name("s"), dice.type()) for _ in range(3))]
    late = Variable("Late.value", dice.primitive())
    fields = [*statics, late, Variable("TABLE", "int[]", False)] if dice.chance(0.5) else [*statics, late]
    members, callees = [], []

    def add_static(size, most_parameters):
        scope = Scope(dice, new_method(dice, most_parameters), list(callees), fields)
        modifiers = "static synchronized" if dice.chance(0.04) else "static"
        members.append(recursion(scope) if size and dice.chance(0.1) else definition(scope, modifiers, size))
        callees.append(scope.method)

    for _ in range(dice.randint(1, 4)):
        add_static(0, 3)
    virtuals, classes = class_tree(dice, list(callees), fields)
    callees += virtuals
    for _ in range(dice.randint(2, 4)):
        add_static(dice.randint(2, 6), 6)
    stage_classes, stage_uses = stages(dice)

    return Block([
        f"final class {CLASS_NAME} {{",
        f"  static final int[] TABLE = {{{', '.join(literal(dice, 'int') for _ in range(dice.choice([1, 8, 16])))}}};",
        f"  {' '.join(f'static {each.type} {each.name};' for each in statics)}",
        f"  static class Late {{ static {late.type} value = {sample(late.type)}; static {{ sharedInt += 77; }} }}",
        "  static Node nextNode() { int n = Trace.nextInt(); "
        "return n == 6 ? null : n % 3 == 0 ? new Node(n) : n % 3 == 1 ? new Twig(n) : new Bud(n); }",
        [*classes, *members],
        *(f"  {line}" for line in (*fleeting_classes(dice), *stage_classes)),
        f"  static void run() {{ Trace.begin({seed}); {'Rival.arrive();' * (seed // COMPANY % 2)}",
        stage_uses,
        f"    for (int round = 0; round < {ROUNDS}; round++) {{",
        f"    {' '.join(f'{each.name} = {sample(each.type)};' for each in statics)}",
        [trial(each) for each in callees],
        f"    {' '.join(attempted(traced(each.name, each.type)) for each in statics)} Trace.add(TABLE[0]); }}",
        f"    {' '.join(f'{each.name} = null;' for each in statics if each.type not in PRIMITIVES)} }}",
        "}"])


def source_of(program, name):
    return "\n".join(lines_of(program)).replace(CLASS_NAME, name) + "\n"
