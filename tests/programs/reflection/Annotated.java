import java.lang.annotation.Annotation;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Method;
import java.util.Arrays;

/** Run-time annotations of every kind of value, on every kind of declaration. */
public class Annotated {
    enum Level { LOW, HIGH }

    static class OnlyInAnAnnotation {}

    @Retention(RetentionPolicy.RUNTIME)
    @interface Everything {
        boolean z();
        byte b();
        char c();
        short s();
        int i();
        long j();
        float f();
        double d();
        String text();
        Class<?>[] types();
        Level level();
        Tag tag();
        double[] reals();
        String[] none();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Defaults {
        int count() default 3;
        Level[] levels() default Level.HIGH;
        Tag tag() default @Tag("default");
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Repeatable(Tags.class)
    @Inherited
    @interface Tag {
        String value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @Inherited
    @interface Tags {
        Tag[] value();
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Handler {}

    @interface CompileTime {}

    @Everything(z = true, b = -2, c = '\'', s = -3, i = 4, j = 1L << 40, f = Float.NaN, d = 0.5,
            text = "q\"\n\u00e9\u4e2d'", types = {int.class, void.class, OnlyInAnAnnotation.class, String[][].class},
            level = Level.HIGH, tag = @Tag("nested"), reals = {1, Double.NEGATIVE_INFINITY}, none = {})
    @Tag("parent")
    @CompileTime
    static class Parent {
        @Defaults(count = 4)
        int field;

        @Tag("constructor")
        Parent(@Tag("first") int first, int second, @Handler @Tag("third") int third) {}
    }

    static class Child extends Parent {
        Child() {
            super(1, 2, 3);
        }
    }

    @Tag("one")
    @Tag("two")
    static class Repeated extends Child {}

    class Inner {
        Inner(@Handler String only) {}
    }

    record Pair(@Tag("left") int left, int right) {}

    static class Listener {
        @Handler
        void onEvent() {
            System.out.println("handled");
        }

        void other() {}
    }

    static void dispatch(Class<?> type, Object target) throws Exception {
        for (Method method : type.getDeclaredMethods()) {
            if (method.isAnnotationPresent(Handler.class)) {
                method.invoke(target);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Everything all = Parent.class.getAnnotation(Everything.class);
        System.out.println(all);
        System.out.println(all.z() + " " + all.b() + " " + all.c() + " " + all.s() + " " + all.i() + " " + all.j() + " "
                + all.f() + " " + all.d() + " " + all.text().length() + " " + Arrays.toString(all.types()) + " "
                + all.level() + " " + all.tag().value() + " " + all.none().length + " " + all.annotationType());
        all.reals()[0] = 9;
        System.out.println(all.reals()[0] + " " + all.equals(Parent.class.getAnnotation(Everything.class)) + " "
                + all.equals(all.tag()) + " " + all.equals(null) + " " + all.tag().hashCode());
        Tag handMade = new Tag() {
            public String value() {
                return "nested";
            }

            public Class<? extends Annotation> annotationType() {
                return Tag.class;
            }
        };
        System.out.println(all.tag().equals(handMade) + " " + Parent.class.getAnnotation(Tag.class).equals(handMade));

        Defaults defaults = Parent.class.getDeclaredField("field").getAnnotation(Defaults.class);
        System.out.println(defaults.count() + " " + Arrays.toString(defaults.levels()) + " " + defaults.tag() + " "
                + Defaults.class.getMethod("count").getDefaultValue() + " "
                + Tag.class.getMethod("value").getDefaultValue());

        System.out.println(Parent.class.getAnnotations().length + " " + Parent.class.isAnnotationPresent(CompileTime.class));
        for (Class<?> type : new Class<?>[] {Child.class, Repeated.class, Listener.class, int[].class}) {
            System.out.println(Arrays.toString(type.getAnnotations()) + " " + type.getDeclaredAnnotations().length + " "
                    + type.getDeclaredAnnotation(Tag.class) + " " + Arrays.toString(type.getAnnotationsByType(Tag.class))
                    + " " + type.getDeclaredAnnotationsByType(Tag.class).length);
        }
        var constructor = Parent.class.getDeclaredConstructors()[0];
        System.out.println(Arrays.toString(constructor.getAnnotations()) + " "
                + Arrays.deepToString(constructor.getParameterAnnotations()) + " "
                + constructor.getParameters()[2].getAnnotation(Tag.class));
        System.out.println(Arrays.deepToString(Inner.class.getDeclaredConstructors()[0].getParameterAnnotations()));
        System.out.println(Pair.class.getRecordComponents()[0].getAnnotation(Tag.class) + " "
                + Pair.class.getRecordComponents()[1].getAnnotations().length);
        System.out.println(Arrays.toString(Tags.class.getAnnotations()) + " " + Tags.class.isAnnotation() + " "
                + Runnable.class.isAnnotationPresent(FunctionalInterface.class));
        Object listener = new Listener();
        dispatch(listener.getClass(), listener);
    }
}
