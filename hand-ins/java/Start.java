package sobremesa;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Starts what Build made, given its file, its class as in a URI, and the list of the files that it may read.
 * Any JDK takes the forms of main that 25 does.
 */
public final class Start {
    public static void main(String[] args) throws Throwable {
        OwnFiles.allow(Path.of(args[2]));
        ClassLoader loader = Program.unzip(Files.readAllBytes(Path.of(args[0]))).newLoader();
        Class<?> type = Class.forName(URLDecoder.decode(args[1], StandardCharsets.UTF_8), false, loader);
        Method main = findMain(type, String[].class);
        if (main == null) main = findMain(type);
        if (main == null) throw new NoSuchMethodError(type.getName() + ".main");
        main.setAccessible(true);
        try {
            Object instance = Modifier.isStatic(main.getModifiers()) ? null : make(type);
            main.invoke(instance, Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
        } catch (InvocationTargetException wrapped) {
            throw withoutOurFrames(wrapped.getCause());
        }
    }

    private static Method findMain(Class<?> type, Class<?>... parameters) {
        if (type.getClassLoader() == null || !Program.LOADER.equals(type.getClassLoader().getName())) return null;
        try {
            return type.getDeclaredMethod("main", parameters);
        } catch (NoSuchMethodException missing) {
            return findMain(type.getSuperclass(), parameters);
        }
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Only the end of a trace is shown to the bot's author. */
    private static Throwable withoutOurFrames(Throwable thrown) {
        StackTraceElement[] stack = thrown.getStackTrace();
        int length = stack.length;
        while (length > 0 && !Program.LOADER.equals(stack[length - 1].getClassLoaderName())) length--;
        for (int i = 0; i < length; i++) {
            StackTraceElement at = stack[i];
            stack[i] = new StackTraceElement(at.getClassName(), at.getMethodName(), at.getFileName(), at.getLineNumber());
        }
        thrown.setStackTrace(Arrays.copyOf(stack, length));
        return thrown;
    }
}
