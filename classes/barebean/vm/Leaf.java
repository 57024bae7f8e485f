package barebean.vm;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a native of the library that never throws, allocates or waits, and never looks at the Java stack.
 * Compiled code may call its C function directly, once it has checked that any receiver is not null.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Leaf {
    /** Whether it may change a field or an element that Java code reads. It never keeps an argument. */
    boolean writes() default false;
}
