"""Random statements. Each is a line, or a Block, so that a reducer can take any away."""

from dataclasses import dataclass

from random_programs.expressions import call, condition, expression, index, operator, place
from random_programs.fleeting import traced
from random_programs.literals import integer, literal
from random_programs.scope import ALLOCATION_COST, PRIMITIVES, Variable

BODY_COST = 25
CAUGHT = ["RuntimeException"] * 4 + ["ArithmeticException", "IndexOutOfBoundsException", "NullPointerException",
                                     "IllegalStateException", "ClassCastException | ArrayStoreException"]


@dataclass
class Block:
    """Lines of syntax, with lists of statements between them."""

    parts: list


def lines_of(statement, indent=""):
    if isinstance(statement, str):
        return [indent + statement]
    return [line for part in statement.parts
            for line in ([indent + part] if isinstance(part, str) else
                         [line for each in part for line in lines_of(each, indent + "  ")])]


def body(scope, depth, count=None):
    """Declares its variables in the scope."""
    dice = scope.dice
    forms = {declare: 3, assign: 5, store: 4, observe: 1, invoke: 1.5, leave: 1}
    if depth > 0:
        forms.update({branch: 3, counted_loop: 1.5, array_loop: 2.5, list_loop: 0.4, wild_loop: 1, steady_loop: 0.8,
                      switch: 0.7, attempt: 1.2, lock: 0.2})
    return [dice.favourite(forms)(scope, depth - 1) or assign(scope, 0) for _ in range(count or dice.randint(1, 3))]


def nested(scope, depth):
    """A body whose variables end with it, having had an effect."""
    inner = scope.inner()
    statements = body(inner, depth)
    return statements + [sink(scope, each) for each in inner.variables[len(scope.variables):]]


def sink(scope, variable):
    total = scope.variable("int", assignable=True)
    if total and variable.type in PRIMITIVES and variable.type != "boolean":
        return f"{total} ^= (int) {variable.name};"
    scope.spend(30)
    return traced(variable.name, variable.type)


def declare(scope, depth):
    variable = Variable(scope.dice.name("v"), scope.dice.type())
    line = f"{variable.type} {variable.name} = {expression(scope, variable.type)};"
    scope.variables.append(variable)
    return line


def update(scope, target, type_):
    if type_ in PRIMITIVES and scope.dice.chance(0.65):
        symbol, right = operator(scope, type_, scope.dice.randint(0, 2))
        return f"{target} {symbol}= {right};"
    return f"{target} = {expression(scope, type_)};"


def assign(scope, depth):
    variable = scope.dice.choice([each for each in (*scope.variables * 8, *scope.fields) if each.is_assignable])
    return update(scope, variable.name, variable.type)


def store(scope, depth):
    arrays = [each.type[:-2] for each in scope.variables if each.type.endswith("[]")]
    type_ = scope.dice.choice(arrays) if arrays and scope.dice.chance(0.7) else scope.dice.type()
    target = place(scope, type_, scope.dice.randint(0, 1))
    return target and update(scope, target, type_)


def observe(scope, depth):
    scope.spend(10)
    return f"Trace.add({expression(scope, scope.dice.primitive())});"


def invoke(scope, depth):
    text = call(scope, None, 1)
    return text and f"{text};"


def leave(scope, depth):
    dice, result = scope.dice, scope.method.result
    if scope.labels and dice.chance(0.8):
        return f"if ({condition(scope)}) {dice.choice(['break', 'continue'])} {dice.choice(scope.labels)};"
    way = "return" if result == "void" else f"return {expression(scope, result)}"
    if dice.dares() or dice.dares():
        way = "throw new IllegalStateException()"
    return f"if ({condition(scope)} && ({expression(scope, 'int', 1)} & 3) == 1) {way};"


def branch(scope, depth):
    parts = [f"if ({condition(scope)}) {{", nested(scope, depth)]
    return Block([*parts, *(["} else {", nested(scope, depth)] if scope.dice.chance(0.5) else []), "}"])


def loop(scope, depth, header, rounds, *variables):
    if not scope.affords(rounds * BODY_COST):
        return None
    label = scope.dice.name("loop")
    return Block([f"{label}: {header} {{", nested(scope.inner(*variables, label=label, rounds=rounds), depth), "}"])


def counted_loop(scope, depth):
    dice, counter = scope.dice, scope.dice.name("i")
    rounds, step = dice.choice([1, 2, 3, 5, 8, 20, 60, 200]), dice.choice([1, 1, 1, 2, 3, 300])
    first = dice.choice([0, 0, 0, 1, -3, 32760, 2**31 - 1 - (rounds + 1) * step, step - 2**31])
    last = first + rounds * step
    header = dice.choice([f"{first}; {counter} < {last}; {counter} += {step}",
                          f"{first}; {counter} <= {last}; {counter} += {step}",
                          f"{first}; {counter} != {last}; {counter} += {step}",
                          f"{last}; {counter} > {first}; {counter} -= {step}",
                          f"{last}; {counter} >= {first}; {counter} -= {step}",
                          f"0; {counter} < {expression(scope, 'int', 0)} % {rounds + 1}; {counter}++"])
    type_ = "long" if dice.chance(0.1) else "int"
    return loop(scope, depth, f"for ({type_} {counter} = {header})", rounds + 1, Variable(counter, type_, False))


def array_loop(scope, depth):
    """The body may replace the array, but never with a longer one than any other."""
    dice, counter = scope.dice, scope.dice.name("i")
    arrays = [each for each in (*scope.variables * 6, *scope.fields) if each.type.endswith("[]")]
    array = dice.choice(arrays)
    size = f"{array.name}.length"
    if dice.chance(0.15):
        type_ = array.type[:-2]
        return loop(scope, depth, f"for ({type_} {counter} : {array.name})", 12, Variable(counter, type_))
    header = dice.choice([f"0; {counter} < {size}; {counter}++"] * 3 + [
        f"{size} - 1; {counter} >= 0; {counter}--", f"1; {counter} < {size} - 1; {counter} += 2",
        f"0, {counter}End = {size}; {counter} < {counter}End; {counter}++",
        f"{expression(scope, 'int', 0)} & 3; {size} > {counter}; {counter}++"])
    if dice.dares() or dice.dares():
        header = dice.choice([f"0; {counter} <= {size}; {counter}++", f"{size}; {counter} > 0; {counter}--",
                              f"{size} - 1; {counter} >= -1; {counter}--", f"0; {counter} < 9; {counter}++",
                              f"{expression(scope, 'int', 0)} % 3; {counter} < {size}; {counter}++"])
    return loop(scope, depth, f"for (int {counter} = {header})", 12, Variable(counter, "int", False, array.name))


def list_loop(scope, depth):
    dice, name = scope.dice, scope.dice.name("i")
    type_ = dice.choice(["Integer", "Pair"])
    elements = [expression(scope, type_, 0) for _ in range(dice.randint(1, 4))]
    maker = dice.choice(["java.util.List.of({})", "java.util.Arrays.asList({})",
                         "new java.util.ArrayList<>(java.util.Arrays.asList({}))"])
    scope.spend(3 * ALLOCATION_COST)
    header = f"for ({type_} {name} : {maker.format(', '.join(elements))})"
    return loop(scope, depth, header, len(elements), Variable(name, type_))


def wild_loop(scope, depth):
    """Its counter may overflow or be assigned, so a second one ends it."""
    dice, rounds = scope.dice, scope.dice.choice([3, 9, 40])
    if not scope.affords(rounds * BODY_COST):
        return None
    counter, fuel, label = dice.name("i"), dice.name("fuel"), dice.name("loop")
    first, bound, step = (expression(scope, "int", dice.randint(0, 1)) for _ in range(3))
    array = scope.variable("int[]")
    if dice.chance(0.3):
        first, bound = index(scope, array, f"{array}.length", 0), f"{array}.length"
    indexes = array if bound == f"{array}.length" else ""
    inner = scope.inner(Variable(counter, "int", dice.chance(0.4), indexes), label=label, rounds=rounds)
    test = f"{counter} {dice.choice(['<', '<', '<=', '>', '>=', '!='])} {bound}"
    change = f"{counter} {dice.choice(['+=', '+=', '+=', '-=', '*=', '>>='])} {dice.choice([step, 1])}"
    start, guard = f"int {counter} = {first}, {fuel} = {rounds};", f"  if (--{fuel} < 0) break;"
    if dice.chance(0.7):
        return Block([f"{label}: for ({start} {test}; {change}) {{", guard, nested(inner, depth), "}"])
    return Block([f"{{ {start} {label}: do {{", guard, f"  {change};", nested(inner, depth), f"}} while ({test}); }}"])


def steady_loop(scope, depth):
    """Its variables get the values that they had, and it uses one expression of them both in part and whole."""
    dice, rounds = scope.dice, scope.dice.choice([2, 3, 5])
    if not scope.affords(rounds * 2 * BODY_COST):
        return None
    type_, counter, label = dice.choice(["int", "int", "long", "long", "double"]), dice.name("i"), dice.name("loop")
    kept, left, right = (dice.name("v") for _ in range(3))
    values = [dice.choice([kept, literal(dice, type_), dice.choice(["0", "1", "(-1)"])]) for _ in range(2)]
    start = f"{type_} {kept} = {expression(scope, type_, 1)}, {left} = {values[0]}, {right} = {values[1]};"
    symbol = dice.choice(["+", "-", "*", "/"] + ["%", "<<", ">>", ">>>", "&"] * (type_ != "double"))
    repeated = f"({left} {symbol} {f'({right} | 1)' if symbol in '/%' and type_ != 'double' else right})"
    inner = scope.inner(Variable(counter, "int", False), Variable(left, type_, False), Variable(right, type_, False),
                        label=label, rounds=rounds)
    inner.spend(10)
    uses = f"  if (({counter} & 1) == 0) Trace.add((int) {repeated} ^ {counter}); else Trace.add({repeated});"
    change = f"{counter}++, {left} = {values[0]}, {right} = {values[1]}"
    return Block([f"{{ {start} {label}: for (int {counter} = 0; {counter} < {rounds}; {change}) {{", uses,
                  nested(inner, depth), "} }"])


def switch(scope, depth):
    dice = scope.dice
    keys = {dice.randint(-3, 7) if dice.chance(0.85) else integer(dice, 32) for _ in range(dice.randint(1, 6))}
    labels = [f"case {key}" for key in sorted(keys)] + ["default"] * dice.randint(0, 1)
    dice.shuffle(labels)
    parts = [f"switch ({expression(scope, 'int')}{dice.choice(['', ' & 7', ' % 5'])}) {{"]
    for label in labels:
        parts += [f"{label}: {{", nested(scope, depth - 1), "} break;" if dice.chance(0.75) else "}"]
    return Block([*parts, "}"])


def attempt(scope, depth):
    dice, name = scope.dice, scope.dice.name("e")
    parts = ["try {", nested(scope, depth)]
    catches = dice.chance(0.85)
    if catches:
        parts += [f"}} catch ({dice.choice(CAUGHT)} {name}) {{", [f"Trace.caught({name});", *nested(scope, 0)]]
    if not catches or dice.chance(0.2):
        parts += ["} finally {", nested(scope, 0)]
    return Block([*parts, "}"])


def lock(scope, depth):
    return Block([f"synchronized ({expression(scope, 'Node', 0)}) {{", nested(scope, depth), "}"])
