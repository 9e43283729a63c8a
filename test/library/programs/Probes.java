import java.io.*;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.*;
import java.util.logging.*;

// What libraries ask of the platform as they start.
public class Probes {
    @Retention(RetentionPolicy.RUNTIME) @interface Tag { String value(); }
    record Point(@Tag("x") int x) {}
    enum Kind { A(1); Kind(@Tag("kind") int n) {} }
    public class Inner { Inner(@Tag("inner") int n) {} }

    volatile int count;
    volatile long total;
    volatile String name;

    static <T extends Comparable<T>, E extends Exception> List<T> sample(int plain, @Tag("rest") List<T>... rest) throws E { return null; }

    static void show(Callable<Object> probe) {
        try {
            System.out.println(probe.call());
        } catch (Exception e) {
            System.out.println(e.getClass().getName());
        }
    }

    static void parameters() throws Exception {
        Method sample = Probes.class.getDeclaredMethod("sample", int.class, List[].class);
        show(sample::toGenericString);
        show(Map.class::toGenericString);
        show(() -> sample.getParameterAnnotations()[0].length + ((Tag) sample.getParameterAnnotations()[1][0]).value());
        for (Parameter p : sample.getParameters()) show(() -> p.getName() + " " + p.getParameterizedType() + " " + p.isVarArgs() + " " + p.isAnnotationPresent(Tag.class));
        for (Class<?> type : List.of(Point.class, Kind.class, Inner.class))
            show(() -> Arrays.stream(type.getDeclaredConstructors()[0].getParameterAnnotations()).map(list -> list.length).toList());
        show(() -> Point.class.getDeclaredConstructors()[0].getParameters()[0].getName() + Point.class.getSuperclass().getName());
        show(() -> Point.class.getRecordComponents()[0].getAnnotation(Tag.class).value());
    }

    static void updaters() {
        Probes probes = new Probes();
        show(() -> AtomicIntegerFieldUpdater.newUpdater(Probes.class, "count").addAndGet(probes, 2));
        show(() -> AtomicLongFieldUpdater.newUpdater(Probes.class, "total").addAndGet(probes, 1L << 40));
        show(() -> AtomicReferenceFieldUpdater.newUpdater(Probes.class, String.class, "name").compareAndSet(probes, null, "a") + probes.name);
        show(() -> AtomicIntegerFieldUpdater.newUpdater(Probes.class, "total"));
    }

    static void loaders() {
        ClassLoader own = Probes.class.getClassLoader();
        ClassLoader child = new ClassLoader(own) {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException { throw new ClassNotFoundException("asked for " + name); }
        };
        show(() -> own == Thread.currentThread().getContextClassLoader() && own.getParent() == ClassLoader.getPlatformClassLoader());
        for (ClassLoader loader : Arrays.asList(own, child, own.getParent(), null))
            for (String name : List.of("Probes", "java.util.List", "Absent")) show(() -> Class.forName(name, false, loader));
        show(() -> Probes.class.getProtectionDomain().getCodeSource().getCertificates());
        show(() -> Probes.class.getModule().getName() + Probes.class.getModule().isOpen("") + Probes.class.getPackage().getImplementationVersion());
        show(() -> Arrays.toString(Probes.class.getClasses()));
        show(() -> sun.misc.Unsafe.getUnsafe());
        show(() -> ObjectStreamClass.lookup(ArrayList.class).getSerialVersionUID());
    }

    static void logging() {
        System.setErr(System.out);
        System.setProperty("java.util.logging.SimpleFormatter.format", "%2$s %3$s %4$s: %5$s%n");
        Logger parent = Logger.getLogger("shop"), logger = Logger.getLogger("shop.cart");
        logger.log(Level.WARNING, "{0} items", 3);
        logger.fine("hidden");
        parent.setLevel(Level.SEVERE);
        logger.info("hidden");
        logger.severe(() -> "shown");
    }

    public static void main(String[] args) throws Exception {
        parameters();
        updaters();
        loaders();
        logging();
    }
}
