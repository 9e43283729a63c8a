import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

// Intrinsics and the core's small bytecode, on edge values, often enough for every tier to compute them.
public class Intrinsics {
    static final long[] WHOLE = {
        0, 1, -1, 31, 32, 33, 127, 128, -128, -129, 0xffffffffL, Integer.MIN_VALUE, Integer.MAX_VALUE,
        Long.MIN_VALUE, Long.MAX_VALUE, 0x123456789abcdefL,
    };
    static final double[] REAL = {
        0.0, -0.0, 0.5, -0.5, 1.5, -2.5, 0.1, 1e19, -1e300, Double.MIN_VALUE, Double.MAX_VALUE, Float.MIN_VALUE,
        Float.MAX_VALUE, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY,
    };

    static long digest;
    static Object held;

    static void mix(long... values) {
        for (long value : values) digest = Long.rotateLeft(digest, 7) * 31 + value;
    }

    static void mixReals(double... values) {
        for (double value : values) mix(Double.doubleToLongBits(value));
    }

    static void show(String what) {
        System.out.println(what + " " + digest);
        digest = 0;
    }

    static void ints(int a, int b) {
        mix(Integer.compare(a, b), Integer.signum(a), Integer.rotateLeft(a, b), Integer.rotateRight(a, b),
            Integer.numberOfLeadingZeros(a), Integer.numberOfTrailingZeros(a), Integer.lowestOneBit(a),
            Integer.highestOneBit(a), Integer.bitCount(a), Integer.reverse(a), Integer.reverseBytes(a),
            Integer.compareUnsigned(a, b), Integer.toUnsignedLong(a), Integer.sum(a, b), Integer.min(a, b),
            Integer.hashCode(a), Integer.compare(-5, a), Integer.rotateLeft(-5, -3), Short.reverseBytes((short) a),
            Short.compare((short) a, (short) b), Byte.toUnsignedInt((byte) a), Character.compare((char) a, (char) b),
            Byte.valueOf((byte) a), Short.valueOf((short) a), Character.valueOf((char) a),
            Boolean.hashCode(a < b), Boolean.compare(a < 0, b < 0), "abcab".indexOf('a', b));
        try {
            mix(Integer.divideUnsigned(a, b), Objects.checkIndex(a, b));
            mix(Objects.checkFromToIndex(a, b, 127), Objects.checkFromIndexSize(a, b, 127));
        } catch (RuntimeException e) {
            mix(e instanceof ArithmeticException ? 1 : e.getMessage().hashCode());
        }
    }

    static void longs(long a, long b) {
        mix(Long.compare(a, b), Long.signum(a), Long.rotateRight(a, (int) b), Long.bitCount(a), Long.reverse(a),
            Long.highestOneBit(a), Long.numberOfTrailingZeros(a), Long.hashCode(a), Long.sum(a, b), Long.max(a, b),
            Math.abs(a), Math.multiplyHigh(a, b), Long.valueOf(a), Long.valueOf(a) == Long.valueOf(a) ? 1 : 0);
    }

    static void reals(double a, double b) {
        float x = (float) a, y = (float) b;
        mix(Double.compare(a, b), Float.compare(x, y), Double.hashCode(a), Float.hashCode(x), Math.round(a),
            Math.round(x), Double.isNaN(a) ? 1 : 0, Float.isInfinite(x) ? 1 : 0);
        mixReals(Math.floor(a), Math.ceil(a), Math.rint(a), Double.sum(a, b), Float.sum(x, y), Float.min(x, y));
        for (double c : REAL) mixReals(Math.fma(a, b, c), Math.fma(x, y, (float) c));
    }

    public static void main(String[] args) throws Exception {
        for (long a : WHOLE) for (long b : WHOLE) ints((int) a, (int) b);
        show("ints");
        for (long a : WHOLE) for (long b : WHOLE) longs(a, b);
        show("longs");
        for (double a : REAL) for (double b : REAL) reals(a, b);
        show("reals");

        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            double a = random.nextDouble(), b = random.nextDouble();
            mixReals(Math.fma(a, b, -a * b), Math.fma(a, b, a), Math.fma((float) a, (float) b, (float) -b));
        }
        show("fused");

        AtomicInteger count = new AtomicInteger();
        AtomicLong total = new AtomicLong();
        AtomicReference<String> last = new AtomicReference<>();
        VarHandle handle = MethodHandles.lookup().findStaticVarHandle(Intrinsics.class, "held", Object.class);
        WeakReference<Object> weak = new WeakReference<>(count);
        for (long a : WHOLE) for (long b : WHOLE) {
            mix(count.getAndAdd((int) a), count.getAndSet(count.getAcquire() ^ (int) b), total.getAndAdd(a));
            mix(total.getAndSet(total.get() ^ b), Objects.hashCode(last.getAndSet(a < b ? null : "n" + a)));
            handle.setVolatile(a < b ? null : (Object) last);
            VarHandle.fullFence();
            mix((Object) handle.getVolatile() instanceof Object ? 1 : 0, weak.refersTo(a < b ? count : total) ? 1 : 0);
            Reference.reachabilityFence(count);
        }
        show("atomics");
    }
}
