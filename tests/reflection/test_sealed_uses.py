"""Each use of reflection alone in a sealed image, where no other use keeps what it needs."""

import pytest

from harness import barebean, compile_java, java

DECLARATIONS = """
import java.lang.annotation.*; import java.lang.reflect.*; import java.util.*; import java.util.function.*;
@Retention(RetentionPolicy.RUNTIME) @Inherited @interface Unit { String value(); int scale() default 3; }
enum Colour { RED, GREEN { } }
record Point(int x, @Unit("mm") long y) { }
interface Meter { int read(String channel); }
sealed interface Shape permits Round { }
final class Round implements Shape { }
@Unit("V") class Probe implements Supplier<List<String>> {
    static class Part { }
    public static final int LIMIT = 9;
    @Unit("A") private int level = 4;
    public List<String> names;
    public Probe() { }
    Probe(int level) { this.level = level; }
    public List<String> get() { return null; }
    @Unit("W") private long twice(@Unit("s") long value) throws java.io.IOException { return 2 * value + level; }
    public String toString() { return "probe " + level; }
}
class Tip extends Probe { }
"""
TWICE = 'Probe.class.getDeclaredMethod("twice", long.class)'
USES = {
    "proxy": '((Meter) Proxy.newProxyInstance(Meter.class.getClassLoader(), new Class<?>[] {Meter.class},'
             ' (p, m, a) -> m.getName().length())).read("a")',
    "by name": 'Class.forName("Probe").getConstructor().newInstance()',
    "newInstance": 'Class.forName("Probe").newInstance()',
    "constructor": "Probe.class.getDeclaredConstructor(int.class).newInstance(7)",
    "method": f"open({TWICE}).invoke(new Tip(), 5)",
    "inherited method": 'new Tip().getClass().getMethod("toString").invoke(new Tip())',
    "library method": 'String.class.getMethod("concat", String.class).invoke("a", "b")',
    "field": 'open(new Probe().getClass().getDeclaredField("level")).get(new Probe(6))',
    "constant": 'Tip.class.getField("LIMIT").getInt(null)',
    "modifiers": "Modifier.toString(Probe.Part.class.getModifiers())",
    "member classes": "Probe.class.getDeclaredClasses()[0]",
    "outer class": "Probe.Part.class.getDeclaringClass()",
    "nest": "Probe.Part.class.getNestHost()",
    "permitted": "Shape.class.getPermittedSubclasses()[0]",
    "enum constants": "Colour.GREEN.getDeclaringClass().getEnumConstants()[1]",
    "components": "Point.class.getRecordComponents()[1].getAccessor().invoke(new Point(1, 2))",
    "components of an object": "((Object) new Point(1, 2)).getClass().getRecordComponents()[0].getAccessor()",
    "component annotation": "Point.class.getRecordComponents()[1].getAnnotation(Unit.class).value()",
    "class annotation": "Tip.class.getAnnotation(Unit.class).scale()",
    "annotation of an object": "new Tip().getClass().isAnnotationPresent(Unit.class)",
    "any annotation": "Probe.class.getAnnotations()[0].annotationType()",
    "field annotation": 'Probe.class.getDeclaredField("level").getAnnotation(Unit.class).value()',
    "parameter annotation": f"((Unit) {TWICE}.getParameterAnnotations()[0][0]).value()",
    "exceptions": f"{TWICE}.getExceptionTypes()[0]",
    "generic field": 'Probe.class.getField("names").getGenericType()',
    "generic interface": "Probe.class.getGenericInterfaces()[0]",
    "type token": "new ArrayList<Point>() { }.getClass().getGenericSuperclass()",
    "enclosing method": "new Object() { }.getClass().getEnclosingMethod().getName()",
    "array": "Array.newInstance(Probe.class, 2, 3).getClass()",
}
QUICK = ["proxy", "components of an object", "any annotation"]


@pytest.mark.parametrize("use", [use if use in QUICK else pytest.param(use, marks=pytest.mark.soak) for use in USES])
def test_one_use_needs_no_keep(use):
    classes = compile_java({"Main.java": f"""{DECLARATIONS} public class Main {{
        static <T extends AccessibleObject> T open(T member) {{ member.setAccessible(true); return member; }}
        public static void main(String[] args) throws Exception {{ System.out.println({USES[use]}); }} }}"""})
    expected = java("-cp", classes, "Main").check().stdout
    assert barebean("run", "--board", "lm3s6965evb", "--sealed", "-cp", classes, "Main").check().stdout == expected
