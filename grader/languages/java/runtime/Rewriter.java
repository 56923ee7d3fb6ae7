package grader;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Points a class file at our stand-ins as it is loaded. Only names change: no instruction moves,
 * so line numbers and stack maps stay true. Patching java.base instead would turn off the JVM's
 * class-data archive, and with it the quick start.
 */
final class Rewriter {
    // Final classes, replaced wherever they are named.
    private static final Map<String, String> RENAMED =
            Map.of(
                    "java/util/concurrent/ThreadLocalRandom", "grader/Dice",
                    "java/util/SplittableRandom", "grader/Dice",
                    "java/io/Console", "grader/Terminal");
    // Replaced where they are made or extended.
    private static final Map<String, String> SUBCLASSED =
            Map.of(
                    "java/util/Random", "grader/Dice",
                    "java/security/SecureRandom", "grader/Dice$Secure",
                    "java/io/FileInputStream", "grader/Terminal$Input",
                    "java/io/FileOutputStream", "grader/Terminal$Output");
    private static final List<String> WITH_STAND_INS =
            List.of(
                    "java/lang/Math",
                    "java/lang/StrictMath",
                    "java/lang/System",
                    "java/lang/Thread",
                    "java/lang/Runtime",
                    "java/lang/ProcessBuilder",
                    "java/io/InputStream",
                    "java/io/BufferedReader",
                    "java/util/Collections",
                    "java/util/Scanner",
                    "java/util/concurrent/TimeUnit",
                    "java/util/random/RandomGenerator");
    // The class that has each stand-in, by its name and descriptor.
    private static final Map<String, String> STAND_INS = index(StandIns.class, Scanners.class);

    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    private static final int INTERFACE_METHOD = 11, NAME_AND_TYPE = 12;
    // The size of a constant by its tag, and of an instruction by its opcode (JVMS 4.4 and 6.5).
    private static final String CONSTANT_SIZES = "000448822444400324422";
    private static final String INSTRUCTION_SIZES =
            "1".repeat(16) + "23233" + "22222" + "1".repeat(28) + "22222" + "1".repeat(73) + "3"
                    + "1".repeat(20) + "3".repeat(16) + "200" + "111111" + "3333333" + "55"
                    + "323" + "11" + "33" + "11" + "04" + "33" + "55";
    private static final int IINC = 132, TABLE_SWITCH = 170, LOOKUP_SWITCH = 171, WIDE = 196;
    private static final int INVOKE_VIRTUAL = 182, INVOKE_STATIC = 184, NEW = 187;

    /** `data` is what follows the tag, and for a text its length. */
    private record Constant(int tag, byte[] data) {
        int index(int position) {
            return ByteBuffer.wrap(data).getChar(2 * position);
        }
    }

    private final ByteBuffer file;
    private final List<Constant> pool = new ArrayList<>();
    // The constants that `new` and `invokevirtual` are to use in place of others.
    private final Map<Integer, Integer> replaced = new HashMap<>();

    private Rewriter(byte[] original) {
        file = ByteBuffer.wrap(original);
    }

    static byte[] rewrite(byte[] original) throws IOException {
        return new Rewriter(original).rewrite();
    }

    private static Map<String, String> index(Class<?>... holders) {
        Map<String, String> found = new HashMap<>();
        for (Class<?> home : holders) {
            for (Method method : home.getDeclaredMethods()) {
                MethodType type =
                        MethodType.methodType(method.getReturnType(), method.getParameterTypes());
                String key = method.getName() + type.toMethodDescriptorString();
                found.put(key, home.getName().replace('.', '/'));
            }
        }
        return found;
    }

    private byte[] rewrite() throws IOException {
        readPool();
        int rest = file.position();
        redirectConstants();
        redirectMembers();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(file.array(), 0, 8);
        out.writeShort(pool.size());
        for (Constant constant : pool) {
            if (constant != null) {
                out.write(constant.tag);
                if (constant.tag == TEXT) {
                    out.writeShort(constant.data.length);
                }
                out.write(constant.data);
            }
        }
        out.write(file.array(), rest, file.limit() - rest);
        return bytes.toByteArray();
    }

    private void readPool() {
        int count = file.position(8).getChar();
        pool.add(null);
        while (pool.size() < count) {
            int tag = file.get();
            byte[] data = new byte[tag == TEXT ? file.getChar() : CONSTANT_SIZES.charAt(tag) - '0'];
            file.get(data);
            pool.add(tag == TEXT ? renamed(data) : new Constant(tag, data));
            if (tag == LONG || tag == DOUBLE) {
                pool.add(null);
            }
        }
    }

    private static Constant renamed(byte[] data) {
        String text = new String(data, StandardCharsets.ISO_8859_1);
        if (text.contains("java/")) {
            for (Map.Entry<String, String> names : RENAMED.entrySet()) {
                text = text.equals(names.getKey()) ? names.getValue() : text;
                text = text.replace(names.getKey() + ";", names.getValue() + ";");
            }
        }
        return textConstant(text);
    }

    private void redirectConstants() {
        boolean hasDescriptors = false;
        for (int index = pool.size() - 1; index > 0; index--) {
            hasDescriptors |= is(index, CLASS) && className(index).equals("java/io/FileDescriptor");
        }
        int count = pool.size();
        for (int index = 1; index < count; index++) {
            String subclass = is(index, CLASS) ? SUBCLASSED.get(className(index)) : null;
            if (subclass != null && (hasDescriptors || !subclass.contains("Terminal"))) {
                replaced.put(index, addClass(subclass));
            }
        }
        for (int index = 1; index < count; index++) {
            if (is(index, METHOD) || is(index, INTERFACE_METHOD)) {
                redirectMethod(index);
            }
        }
    }

    private void redirectMethod(int index) {
        int owner = pool.get(index).index(0);
        int signature = pool.get(index).index(1);
        int name = pool.get(signature).index(0);
        if (replaced.containsKey(owner) && text(name).equals("<init>")) {
            pool.set(index, reference(METHOD, replaced.get(owner), signature));
        } else if (WITH_STAND_INS.contains(className(owner))) {
            String type = text(pool.get(signature).index(1));
            String withObject = "(L" + className(owner) + ";" + type.substring(1);
            String ofObject = STAND_INS.get(text(name) + withObject);
            String ofClass = STAND_INS.get(text(name) + type);
            if (ofObject != null) {
                int own = add(reference(NAME_AND_TYPE, name, add(textConstant(withObject))));
                replaced.put(index, add(reference(METHOD, addClass(ofObject), own)));
            } else if (ofClass != null) {
                pool.set(index, reference(METHOD, addClass(ofClass), signature));
            }
        }
    }

    private void redirectMembers() {
        skip(4);
        replace(file.position());
        skip(2);
        skip(2 * file.getChar());
        // The fields, and then the methods.
        for (int part = 0; part < 2; part++) {
            for (int members = file.getChar(); members > 0; members--) {
                skip(6);
                for (int attributes = file.getChar(); attributes > 0; attributes--) {
                    boolean isCode = text(file.getChar()).equals("Code");
                    int size = file.getInt();
                    if (isCode && !replaced.isEmpty()) {
                        redirectCode(file.position() + 8, file.getInt(file.position() + 4));
                    }
                    skip(size);
                }
            }
        }
    }

    private void redirectCode(int start, int length) {
        for (int at = start; at < start + length; at += instructionSize(start, at)) {
            int opcode = file.get(at) & 255;
            if (opcode == NEW) {
                replace(at + 1);
            } else if (opcode == INVOKE_VIRTUAL && replace(at + 1)) {
                file.put(at, (byte) INVOKE_STATIC);
            }
        }
    }

    private int instructionSize(int start, int at) {
        int opcode = file.get(at) & 255;
        int table = start + (at - start + 4 & ~3);
        return switch (opcode) {
            case TABLE_SWITCH ->
                    table - at + 4 * (4 + file.getInt(table + 8) - file.getInt(table + 4));
            case LOOKUP_SWITCH -> table - at + 8 * (1 + file.getInt(table + 4));
            case WIDE -> (file.get(at + 1) & 255) == IINC ? 6 : 4;
            default -> INSTRUCTION_SIZES.charAt(opcode) - '0';
        };
    }

    private boolean replace(int position) {
        Integer other = replaced.get((int) file.getChar(position));
        if (other != null) {
            file.putShort(position, other.shortValue());
        }
        return other != null;
    }

    private void skip(int bytes) {
        file.position(file.position() + bytes);
    }

    private boolean is(int index, int tag) {
        return pool.get(index) != null && pool.get(index).tag == tag;
    }

    private String text(int index) {
        return new String(pool.get(index).data, StandardCharsets.ISO_8859_1);
    }

    private String className(int index) {
        return text(pool.get(index).index(0));
    }

    private int add(Constant constant) {
        pool.add(constant);
        return pool.size() - 1;
    }

    private int addClass(String name) {
        return add(reference(CLASS, add(textConstant(name))));
    }

    private static Constant textConstant(String text) {
        return new Constant(TEXT, text.getBytes(StandardCharsets.ISO_8859_1));
    }

    private static Constant reference(int tag, int... indices) {
        ByteBuffer data = ByteBuffer.allocate(2 * indices.length);
        for (int index : indices) {
            data.putShort((short) index);
        }
        return new Constant(tag, data.array());
    }
}
