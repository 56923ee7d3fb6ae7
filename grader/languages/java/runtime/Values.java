package grader;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;

/** Arguments and answers as text. running/values.py has the format. */
final class Values {
    static final int MISFIT = 1_000_000;

    // The types that can take a value of each of a spec's, the closest first.
    private static final Map<String, List<Class<?>>> TAKERS =
            Map.of(
                    "int", List.of(Integer.class, Long.class, Double.class, Float.class),
                    "long", List.of(Long.class, Double.class, Integer.class),
                    "float", List.of(Float.class, Double.class),
                    "double", List.of(Double.class, Float.class),
                    "bool", List.of(Boolean.class),
                    "char", List.of(Character.class),
                    "string", List.of(String.class));
    private static final int LOOSE_FIT = 10;
    // A list may hold itself.
    private static final int DEEPEST = 12;

    private Values() {}

    /** How far a parameter's type is from the one that the spec gives. */
    static int cost(String wanted, Type type) {
        Class<?> plain = erased(type);
        if (wanted.endsWith("[]")) {
            boolean holds = plain.isArray() || plain.isAssignableFrom(ArrayList.class);
            int cost = cost(wanted.replace("[]", ""), itemType(type));
            return holds ? cost + (plain.isArray() ? 0 : 1) : MISFIT;
        }
        List<Class<?>> takers = TAKERS.get(wanted);
        int rank = takers.indexOf(boxed(plain));
        if (rank >= 0) {
            return 2 * rank + (plain.isPrimitive() ? 0 : 1);
        }
        return plain.isAssignableFrom(takers.get(0)) ? LOOSE_FIT : MISFIT;
    }

    private static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType generic) {
            return erased(generic.getRawType());
        }
        if (type instanceof GenericArrayType array) {
            return erased(array.getGenericComponentType()).arrayType();
        }
        if (type instanceof TypeVariable<?> variable) {
            return erased(variable.getBounds()[0]);
        }
        return type instanceof WildcardType any ? erased(any.getUpperBounds()[0]) : (Class<?>) type;
    }

    private static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
    }

    private static Type itemType(Type container) {
        if (container instanceof ParameterizedType generic) {
            return generic.getActualTypeArguments()[0];
        }
        return erased(container).isArray() ? erased(container).componentType() : Object.class;
    }

    static Object read(StringTokenizer tokens, Type type) {
        String token = tokens.nextToken();
        if (token.charAt(0) == '[') {
            return readItems(tokens, Integer.parseInt(token.substring(1)), type);
        }
        if (token.charAt(0) == 'x') {
            byte[] bytes = HexFormat.of().parseHex(token, 1, token.length());
            String text = new String(bytes, StandardCharsets.UTF_8);
            return type == char.class || type == Character.class ? text.charAt(0) : text;
        }
        if (token.equals("true") || token.equals("false")) {
            return Boolean.valueOf(token);
        }
        boolean isReal = token.contains(".") || token.contains("e") || token.contains("n");
        String real = isReal ? token.replace("inf", "Infinity").replace("nan", "NaN") : token;
        if (type == float.class || type == Float.class) {
            return Float.valueOf(real);
        }
        if (type == double.class || type == Double.class || isReal) {
            return Double.valueOf(real);
        }
        long whole = Long.parseLong(token);
        return type == long.class || type == Long.class ? (Object) whole : (Object) (int) whole;
    }

    private static Object readItems(StringTokenizer tokens, int count, Type type) {
        Type item = itemType(type);
        if (!erased(type).isArray()) {
            List<Object> items = new ArrayList<>();
            while (items.size() < count) {
                items.add(read(tokens, item));
            }
            return items;
        }
        Object array = Array.newInstance(erased(item), count);
        for (int index = 0; index < count; index++) {
            Array.set(array, index, read(tokens, item));
        }
        return array;
    }

    static void write(Object value, StringBuilder line) {
        write(value, line, 0);
    }

    private static void write(Object value, StringBuilder line, int depth) {
        boolean isNumber = value instanceof Number && value.getClass().getClassLoader() == null;
        if (value == null || value instanceof Boolean || isNumber) {
            line.append(value).append(' ');
        } else if (value instanceof CharSequence || value instanceof Character) {
            line.append('x').append(hex(value.toString())).append(' ');
        } else if (value instanceof Enum<?> constant) {
            write(constant.name(), line, depth);
        } else if (depth < DEEPEST && value instanceof Map<?, ?> map) {
            line.append('{').append(map.size()).append(' ');
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(entry.getKey(), line, depth + 1);
                write(entry.getValue(), line, depth + 1);
            }
        } else if (depth < DEEPEST && (value instanceof Collection || value.getClass().isArray())) {
            Object array = value instanceof Collection<?> items ? items.toArray() : value;
            line.append(value instanceof Set ? '(' : '[').append(Array.getLength(array)).append(' ');
            for (int index = 0; index < Array.getLength(array); index++) {
                write(Array.get(array, index), line, depth + 1);
            }
        } else {
            line.append('?').append(hex("a " + value.getClass().getSimpleName())).append(' ');
        }
    }

    /** As toString has it, but an array by its items. */
    static String shown(Object value) {
        String inBrackets = Arrays.deepToString(new Object[] {value});
        return inBrackets.substring(1, inBrackets.length() - 1);
    }

    private static String hex(String text) {
        return HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_8));
    }
}
