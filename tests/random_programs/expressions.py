"""Random expressions of a given type, as text."""

import re

from random_programs.fleeting import FLEETING, MAKERS, PAIR_FIELDS, READERS
from random_programs.literals import literal
from random_programs.scope import ALLOCATION_COST, NARROW, PRIMITIVES

NUMBERS = [each for each in PRIMITIVES if each != "boolean"]
COMPARISONS = ["<", "<=", ">", ">=", "==", "!="]
JOINERS = "|||^^+-&"
LIBRARY = {
    "int": ["Math.min int int", "Math.max int int", "Math.abs int", "Integer.rotateLeft int int",
            "Integer.rotateRight int int", "Integer.compare int int", "Long.compare long long",
            "Integer.numberOfLeadingZeros int", "Integer.numberOfTrailingZeros int", "Integer.bitCount int",
            "Integer.reverseBytes int", "Integer.compareUnsigned int int", "Float.floatToIntBits float"],
    "long": ["Math.min long long", "Math.max long long", "Math.abs long", "Long.rotateLeft long int",
             "Long.rotateRight long int", "Integer.toUnsignedLong int", "Double.doubleToLongBits double"],
    "float": ["Math.abs float", "Math.min float float", "Float.intBitsToFloat int"],
    "double": ["Math.abs double", "Math.max double double", "Math.sqrt double", "Double.longBitsToDouble long"],
}


def expression(scope, type_, depth=None):
    dice = scope.dice
    depth = dice.choice([0, 1, 1, 2, 2, 3]) if depth is None else depth
    scope.spend(1)
    if depth <= 0:
        return leaf(scope, type_)
    forms = {leaf: 2, member: 3, call: 1.5, conditional: 0.8, assignment: 0.4}
    if type_ == "boolean":
        forms.update({comparison: 12, logic: 3, reference_test: 2})
    elif type_ in NARROW:
        forms[conversion] = 8
    elif type_ in PRIMITIVES:
        forms.update({arithmetic: 12, conversion: 2, library_call: 1})
    else:
        forms.update({allocation: 2, cast: 1})
    if type_ == "int":
        forms.update({bounded: 3, length: 1, rotation: 1, fleeting_use: 2})
    return dice.favourite(forms)(scope, type_, depth - 1) or leaf(scope, type_)


def leaf(scope, type_, depth=0):
    if type_ in PRIMITIVES or type_ == "String":
        return scope.dice.chance(0.75) and scope.variable(type_) or literal(scope.dice, type_)
    if scope.dice.dares() and scope.dice.chance(0.5):
        return f"(({type_}) null)"
    return scope.variable(type_) or allocation(scope, type_, 0)


def operator(scope, type_, depth):
    """A binary operator, and a right operand to suit it."""
    dice = scope.dice
    if type_ == "boolean":
        return dice.choice("&|^"), expression(scope, type_, depth)
    if type_ in ("float", "double"):
        return dice.choice("++--**/" * 3 + "%"), expression(scope, type_, depth)
    symbol = dice.favourite({"+": 4, "-": 3, "*": 2, "/": 1, "%": 1, "&": 2, "|": 1, "^": 2, "<<": 1, ">>": 1,
                             ">>>": 1})
    if len(symbol) > 1:
        return symbol, str(dice.randint(-1, 66)) if dice.chance(0.6) else expression(scope, "int", depth)
    right_type = "long" if type_ == "long" and dice.chance(0.8) else "int"
    right = literal(dice, right_type) if dice.chance(0.35) else expression(scope, right_type, depth)
    if symbol in "/%" and not dice.dares():
        right = f"({right} | {dice.choice([1, 2, 8])})"
    return symbol, right


def arithmetic(scope, type_, depth):
    left = expression(scope, type_, depth)
    if scope.dice.chance(0.08):
        return f"({scope.dice.choice('-~' if type_ in ('int', 'long') else '-')}{left})"
    symbol, right = operator(scope, type_, depth)
    return f"({left} {symbol} {right})"


def bounded(scope, type_, depth):
    """An int whose range a compiler can work out."""
    value, small = expression(scope, "int", depth), scope.dice.choice([1, 2, 3, 7, 8, 15, 31, 255])
    return scope.dice.choice([f"({value} & {small})", f"({value} % {small})", f"({value} >>> {32 - small % 6})",
                              f"({value} >> 29)", f"Math.min({value}, {small})", f"Math.max({value}, -{small})"])


def rotation(scope, type_, depth):
    """Two shifts that are a rotation, or nearly one, as an operand of something that could absorb it."""
    dice = scope.dice
    value, distance = leaf(scope, "int"), dice.randint(0, 32)
    halves = [f"({value} << {distance})", f"({value} {dice.choice(['>>>'] * 5 + ['>>'])} {32 - distance})"]
    dice.shuffle(halves)
    operands = [f"({f' {dice.choice(JOINERS)} '.join(halves)})", expression(scope, "int", depth)]
    dice.shuffle(operands)
    return f"({f' {dice.choice(JOINERS)} '.join(operands)})"


def conversion(scope, type_, depth):
    source = scope.dice.primitive()
    return f"(({type_}) {expression(scope, source if source in NUMBERS else 'int', depth)})"


def library_call(scope, type_, depth):
    name, *parameters = scope.dice.choice(LIBRARY[type_]).split()
    scope.spend(10)
    return f"{name}({', '.join(expression(scope, each, depth) for each in parameters)})"


def filled(scope, template, depth):
    return f"({re.sub(r'{([A-Za-z]+)}', lambda hole: f'({expression(scope, hole[1], depth)})', template)})"


def fleeting_use(scope, type_, depth):
    scope.spend(ALLOCATION_COST)
    return filled(scope, scope.dice.choice(READERS), depth)


def comparison(scope, type_, depth):
    compared = scope.dice.primitive()
    symbol = scope.dice.choice(["==", "!="] if compared == "boolean" else COMPARISONS)
    return f"({expression(scope, compared, depth)} {symbol} {expression(scope, compared, depth - 1)})"


def logic(scope, type_, depth):
    left, right = condition(scope, depth), condition(scope, depth)
    return f"({scope.dice.choice(['', '', '!'])}{left} {scope.dice.choice(['&&', '||', '&&', '||', '^', '&'])} {right})"


def reference_test(scope, type_, depth):
    tested = scope.dice.choice(["Node", "Node", "Object", "int[]", "Node[]", "Pair", "Pair", "Integer", "Long"])
    value = f"(Object) {expression(scope, tested, depth)}"
    if scope.dice.chance(0.5):
        classes = ["Twin", "Number"] if tested in FLEETING else ["Node", "Twig", "Bud", "Shape", "int[]", "Object[]"]
        return f"({value} instanceof {scope.dice.choice(classes)})"
    other = "null" if tested == "Object" or scope.dice.chance(0.5) else leaf(scope, tested)
    return f"({value} {scope.dice.choice(['==', '!='])} {other})"


def condition(scope, depth=1):
    return expression(scope, "boolean", max(depth, 0) + 1) if scope.dice.chance(0.4) else comparison(scope, "", depth)


def conditional(scope, type_, depth):
    return f"({condition(scope, depth)} ? {expression(scope, type_, depth)} : {expression(scope, type_, depth)})"


def assignment(scope, type_, depth):
    """Changes a variable while its old value may be waiting on the operand stack."""
    target = scope.variable(type_, assignable=True)
    if target and type_ in NUMBERS and scope.dice.chance(0.6):
        return scope.dice.choice([f"({target}++)", f"({target}--)", f"(++{target})"])
    return target and f"({target} = {expression(scope, type_, depth)})"


def index(scope, array, size, depth):
    """Mostly in bounds, for a reason that a compiler may or may not be able to see."""
    dice = scope.dice
    counters = [each.name for each in scope.variables if each.indexes == array]
    if counters and dice.chance(0.85):
        counter = dice.choice(counters)
        near = [f"{counter} + 1", f"{counter} - 1", f"{counter} * 2"] if dice.dares() or dice.dares() else []
        return dice.choice(near or [counter] * 5 + [f"{size} - 1 - {counter}", f"{counter} >> 1", f"{counter} & 5"])
    value = expression(scope, "int", depth)
    if dice.dares():
        return dice.choice([value, f"{value} % {size}", f"{value} & {size}", f"{value} & 15", size,
                            f"Math.min({value}, {size} - 1)", str(dice.randint(-1, 12))])
    return dice.choice([f"({value} >>> 1) % {size}", f"({value} & 0xFFFF) % {size}", f"{value} & ({size} - 1)",
                        f"Math.max(0, Math.min({value}, {size} - 1))", "0", f"{size} - 1", f"{size} / 2"])


def element(scope, type_, depth):
    array = scope.variable(f"{type_}[]")
    return array and f"{array}[{index(scope, array, f'{array}.length', depth)}]"


def place(scope, type_, depth):
    """An element or a field to read or write, or None."""
    found = scope.dice.chance(0.7) and element(scope, type_, depth)
    if not found and type_ in PAIR_FIELDS and (type_ == "Pair" or scope.variable("Pair") and scope.dice.chance(0.6)):
        # Few pairs hold another, and a program that keeps throwing tests little.
        is_wanted = type_ != "Pair" or scope.dice.chance(0.2)
        return is_wanted and f"{expression(scope, 'Pair', depth)}.{type_.lower()}Field" or None
    if not found and type_ in (*PRIMITIVES, "Node", "int[]"):
        return f"{expression(scope, 'Node', depth)}.{type_.lower().replace('[]', 'Array')}Field"
    return found or None


def member(scope, type_, depth):
    text = type_ == "char" and scope.dice.chance(0.5) and scope.variable("String")
    return f"{text}.charAt({index(scope, text, f'{text}.length()', depth)})" if text else place(scope, type_, depth)


def length(scope, type_, depth):
    if scope.dice.chance(0.2):
        return f"{expression(scope, 'String', depth)}.length()"
    return f"{expression(scope, f'{scope.dice.primitive()}[]', depth)}.length"


def call(scope, type_, depth):
    callees = [each for each in scope.callees if type_ in (each.result, None) and scope.affords(each.cost)]
    if not callees:
        return None
    callee = scope.dice.choice(callees)
    scope.spend(callee.cost)
    receiver = ""
    if callee.is_virtual:
        receiver = expression(scope, "Node", depth)
        receiver = f"((Shape) {receiver})." if scope.dice.chance(0.4) else f"{receiver}."
    return f"{receiver}{callee.name}({', '.join(expression(scope, each.type, depth) for each in callee.parameters)})"


def array_size(scope, depth):
    dice = scope.dice
    if dice.dares():
        return f"{expression(scope, 'int', depth)} % 9"
    return str(dice.choice([1, 2, 4, 8, 9, 16])) if dice.chance(0.6) else f"({expression(scope, 'int', depth)} & 7) + 1"


def allocation(scope, type_, depth):
    dice = scope.dice
    scope.spend(ALLOCATION_COST)
    if type_ in FLEETING:
        return filled(scope, dice.choice(MAKERS[type_]), depth)
    if type_ == "Object":
        return f"((Object) {leaf(scope, dice.choice(['Node', 'Node', 'Node', 'String', 'int[]', 'Node[]']))})"
    if type_ == "String":
        return f'("" + {expression(scope, dice.choice(["int", "long", "char", "boolean"]), depth)})'
    if type_ == "Node":
        return f"((Node) new {dice.choice(['Node', 'Twig', 'Bud'])}({expression(scope, 'int', depth)}))"
    if type_ == "int[][]":
        return f"(new int[{dice.randint(1, 3)}][{array_size(scope, depth)}])"
    if type_ == "Node[]" and dice.dares():
        return "((Node[]) new Twig[] {new Twig(1), new Bud(2), null})"
    if type_ == "Node[]" or dice.chance(0.3):
        return f"(new {type_} {{{', '.join(leaf(scope, type_[:-2]) for _ in range(dice.randint(1, 4)))}}})"
    return f"(new {type_[:-2]}[{array_size(scope, depth)}])"


def cast(scope, type_, depth):
    if type_ == "Node" and scope.dice.dares():
        return f"((Node) ({scope.dice.choice(['Twig', 'Bud'])}) {expression(scope, 'Object', depth)})"
    return f"(({type_}) (Object) {expression(scope, type_, depth)})"
