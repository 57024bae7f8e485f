package barebean.vm;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a native of the library that would be a {@link Leaf}, but that it may allocate or throw. Compiled code may try
 * its C function directly, and if that leaves an action pending, forget the action and call it again in the usual way.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Brief {
    /** Whether it may change a field or an element that Java code could read before the call. */
    boolean writes() default false;
}
