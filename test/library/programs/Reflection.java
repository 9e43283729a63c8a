import java.io.IOException;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class Reflection {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Unit { String value() default "m"; long[] powers(); }

    @Retention(RetentionPolicy.RUNTIME) @Inherited @Repeatable(Tags.class)
    @interface Tag { int value(); }

    @Retention(RetentionPolicy.RUNTIME) @Inherited
    @interface Tags { Tag[] value(); }

    @Tag(1) @Tag(2) static class Tagged {}
    static class Heir extends Tagged {}
    @Tag(3) static class Retagged extends Tagged {}

    interface Shape {
        double area();
        default String name() { return "shape"; }
    }

    interface Text extends CharSequence {}
    interface Bag extends Iterable<String> {}

    record Point(int x, List<String> tags) {}

    public static class Square implements Shape, Comparable<Square> {
        public static final int SIDES = 4;
        @Unit(powers = {1, 2}) private final double side;

        public Square(double side) {
            if (side < 0) throw new IllegalStateException("negative");
            this.side = side;
        }
        public synchronized double area() { return side * side; }
        public int compareTo(Square other) { return 0; }
        private static long sum(long a, float b, char c, Object... rest) throws IOException {
            return a + (long) b + c + rest.length;
        }
    }

    /** Java leaves the order open. */
    static Object[] sorted(Member[] members) { return Arrays.stream(members).map(Object::toString).sorted().toArray(); }

    public static void main(String[] args) throws Exception {
        Class<?> type = Reflection.class.getClassLoader().loadClass("Reflection$Square");
        Show.all(sorted(type.getDeclaredMethods()));
        Show.all(sorted(Shape.class.getMethods()), sorted(type.getDeclaredFields()), sorted(type.getConstructors()));
        Show.all(Modifier.toString(type.getModifiers()), type.getInterfaces(), type.getGenericInterfaces());

        Object square = type.getConstructor(double.class).newInstance(3);
        Method area = Shape.class.getMethod("area");
        Method sum = type.getDeclaredMethod("sum", long.class, float.class, char.class, Object[].class);
        Show.all(area.invoke(square), type.getMethod("name").invoke(square), sum.invoke(null, (byte) 1, 2L, 'a', new Object[2]));
        Show.failures(() -> sum.invoke(null, 1.0, 2, 'a', null), () -> sum.invoke(null), () -> area.invoke("text"),
            () -> area.invoke(null), () -> type.getMethod("sum"), () -> type.getField("side"),
            () -> Stranger.class.getDeclaredMethod("secret").invoke(null), () -> Class.forName("android.view.View"));
        try {
            type.getConstructor(double.class).newInstance(-1);
        } catch (InvocationTargetException wrapped) {
            Show.all(wrapped, wrapped.getCause());
        }

        Field side = type.getDeclaredField("side");
        Show.failures(() -> side.set(square, 2), () -> side.getInt(square), () -> type.getField("SIDES").set(null, 5));
        side.setAccessible(true);
        side.setInt(square, 2);
        Unit unit = side.getAnnotation(Unit.class);
        Show.all(side.get(square), type.getField("SIDES").getLong(null), unit.value(), unit.powers());

        Show.all(Unit.class.getMethod("value").getDefaultValue(), area.getDefaultValue(), type.getNestHost());
        for (Class<?> tagged : List.of(Tagged.class, Heir.class, Retagged.class, type)) {
            Tag[] tags = tagged.getAnnotationsByType(Tag.class);
            Show.all(Arrays.stream(tags).map(Tag::value).toList(), tagged.getDeclaredAnnotationsByType(Tag.class).length);
        }

        Object array = Array.newInstance(long.class, 2);
        Array.setChar(array, 1, 'a');
        Show.all(array, Array.getDouble(array, 1), Arrays.class.getMethod("asList", Object[].class).invoke(null, (Object) args));
        for (RecordComponent component : Point.class.getRecordComponents()) {
            Show.all(component.getName(), component.getGenericType(), component.getAccessor().invoke(new Point(1, null)));
            Show.all(component, component.getDeclaringRecord());
        }

        // Members that the core leaves to the JDK.
        Field radix = Character.class.getField("MAX_RADIX");
        Show.all(radix, radix.get(null), radix.getDeclaringClass() == Character.class);
        Show.all(Text.class.getMethod("chars"), Bag.class.getMethod("spliterator"));
        Show.failures(() -> Text.class.getDeclaredMethod("chars"), () -> Integer.class.getField("MAX_RADIX"),
            () -> Text.class.getMethod("compare", CharSequence.class, CharSequence.class));
        try {
            Stranger.class.getDeclaredField("count").get(null);
        } catch (IllegalAccessException denied) {
            Show.all(denied.getMessage().endsWith("\"private static volatile\""));
        }

        Shape proxy = (Shape) Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {Shape.class}, (self, method, values) -> {
            if (method.equals(area)) return 2.5;
            throw new IOException();
        });
        Show.all(proxy.area());
        Show.failures(proxy::name);

        Field theUnsafe = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        theUnsafe.setAccessible(true);
        sun.misc.Unsafe unsafe = (sun.misc.Unsafe) theUnsafe.get(null);
        Show.all(type.isHidden(), unsafe.getDouble(square, unsafe.objectFieldOffset(side)));
        Show.all(Class.forName("java.util.zip.ZipFile"), java.nio.charset.Charset.availableCharsets().get("utf-16le"));
    }
}

class Stranger {
    private static volatile int count;

    private static void secret() {}
}
