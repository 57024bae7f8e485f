package java.lang.reflect;

import barebean.internal.Guard;
import barebean.internal.reflect.AnnotationValues;
import barebean.internal.reflect.Proxies;
import barebean.vm.Frames;
import java.io.Serializable;
import java.util.Objects;

/** A proxy's class is defined beside one of its interfaces, whichever loader is asked for. */
@SuppressWarnings("serial")
public class Proxy implements Serializable {
    protected InvocationHandler h;

    protected Proxy(InvocationHandler handler) {
        h = Objects.requireNonNull(handler);
    }

    public static Object newProxyInstance(ClassLoader loader, Class<?>[] interfaces, InvocationHandler handler) {
        Objects.requireNonNull(handler);
        Class<?>[] copy = interfaces.clone();
        Guard.checkProxy(Frames.caller(), loader, copy);
        Proxy proxy = (Proxy) Proxies.allocate(Proxies.classOf(loader, copy));
        proxy.h = handler;
        return proxy;
    }

    public static boolean isProxyClass(Class<?> type) {
        return type.getSuperclass() == Proxy.class && type.isSynthetic();
    }

    public static InvocationHandler getInvocationHandler(Object proxy) {
        if (!isProxyClass(proxy.getClass())) {
            throw new IllegalArgumentException("not a proxy instance");
        }
        return ((Proxy) proxy).h;
    }

    /** Each method of a proxy class calls this one. Without parameters, the arguments are null. */
    protected final Object forwardToHandler(String name, String descriptor, Object[] arguments) throws Throwable {
        if (h instanceof AnnotationValues annotation) {
            return annotation.answer(this, name, arguments);
        }
        try {
            return h.invoke(this, Proxies.method(getClass(), name, descriptor), arguments);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw Proxies.mayThrow(getClass(), name, descriptor, checked) ? checked
                    : new UndeclaredThrowableException(checked);
        }
    }
}
