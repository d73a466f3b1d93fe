package sobremesa;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

final class Signatures {
    private static final int SHOWN = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.PRIVATE | Modifier.STATIC;

    /** The methods of this name in any capitals, each under a text such as "public static String getCardText(int)". */
    static Map<String, Method> named(Class<?> type, String name) {
        Map<String, Method> found = new TreeMap<>();
        for (Method[] methods : new Method[][] {type.getMethods(), type.getDeclaredMethods()}) {
            for (Method method : methods) {
                if (method.getName().equalsIgnoreCase(name)) found.put(describe(method), method);
            }
        }
        return found;
    }

    private static String describe(Method method) {
        StringJoiner call = new StringJoiner(", ", method.getName() + "(", ")");
        for (Class<?> parameter : method.getParameterTypes()) call.add(parameter.getSimpleName());
        String modifiers = Modifier.toString(method.getModifiers() & SHOWN);
        return (modifiers + " " + method.getReturnType().getSimpleName() + " " + call).trim();
    }
}
