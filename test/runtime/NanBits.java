import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Prints each result that has the wrong bits, and then how many it checked. */
public class NanBits {
    static final long PAYLOAD = 0xfffc00000000002aL, CANONICAL = 0x7ff8000000000000L, SIGN = 1L << 63;
    static final int COLOUR = 0xfff02010;
    static final VarHandle ELEMENTS = MethodHandles.arrayElementVarHandle(double[].class);
    static double shared;
    static int checks;
    float own;

    static void $noinline$check(String what, long found, long expected) {
        checks++;
        if (found != expected) System.out.println(what + " " + Long.toHexString(found));
    }

    static void expect(String what, double found, long bits) { $noinline$check(what, Double.doubleToRawLongBits(found), bits); }

    static void expect(String what, float found, int bits) { $noinline$check(what, Float.floatToRawIntBits(found), bits); }

    public static double $noinline$pass(double value) { return value; }

    static void moves(double d, float f, double[] pair, NanBits holder) {
        shared = pair[1] = d;
        holder.own = f;
        expect("call", $noinline$pass(d), PAYLOAD);
        expect("static", shared, PAYLOAD);
        expect("small array", pair[1], PAYLOAD);
        expect("field", holder.own, COLOUR);
        expect("casts", (float) $noinline$pass(f), COLOUR);
        expect("minus", -d, PAYLOAD ^ SIGN);
        expect("float minus", -f, COLOUR ^ 1 << 31);
        double negated = -d;
        expect("two minuses", -negated, PAYLOAD);
        expect("abs", Math.abs(d), PAYLOAD ^ SIGN);
        expect("copySign", Math.copySign(negated, -1.0), PAYLOAD);
        expect("box", Double.valueOf(d).doubleValue(), PAYLOAD);
    }

    static void arithmetic(double d, float f, double zero, int round) {
        expect("add", d + 1, CANONICAL);
        expect("times one", d * 1, CANONICAL);
        expect("float divide", f / 2, 0x7fc00000);
        expect("zero by zero", zero / zero, CANONICAL);
        expect("negated result", -(zero / zero), CANONICAL ^ SIGN);
        expect("narrowed result", (float) (d % 2), 0x7fc00000);
        expect("merged", round % 2 == 0 ? d : d - 1, round % 2 == 0 ? PAYLOAD : CANONICAL);
        expect("sqrt", Math.sqrt(zero - 1), CANONICAL);
        expect("floor", Math.floor(d), CANONICAL);
        expect("max", Math.max(f, 1), 0x7fc00000);
        expect("log", Math.log(zero - 1), CANONICAL);
        expect("signalling", Float.intBitsToFloat(0x7f800001), 0x7fc00001);
        $noinline$check("toLongBits", Double.doubleToLongBits(d), CANONICAL);
        $noinline$check("toIntBits", Float.floatToIntBits(f), 0x7fc00000);
        $noinline$check("compare", Double.compare(d, Double.NaN), 0);
    }

    static void library(double d, float f, Method pass) throws Exception {
        double[] many = new double[40];
        Arrays.fill(many, 1, 40, d);
        Arrays.sort(many);
        expect("fill, sort and copy", Arrays.copyOf(many, 3).clone()[2], PAYLOAD);
        expect("reflection", (Double) pass.invoke(null, d), PAYLOAD);
        expect("buffer", ByteBuffer.allocate(4).putFloat(0, f).getFloat(0), COLOUR);
        ELEMENTS.setVolatile(many, 0, d);
        $noinline$check("compareAndSet", ELEMENTS.compareAndSet(many, 0, Double.NaN, 1.0) ? 1 : 0, 0);
        expect("handle", (double) ELEMENTS.getAndSet(many, 0, 1.0), PAYLOAD);
        $noinline$check("hash", Arrays.hashCode(new double[] { d }) + Arrays.hashCode(new float[] { f }), 62 + 0x7ff80000 + 0x7fc00000);
    }

    public static void main(String[] args) throws Exception {
        double d = Double.longBitsToDouble(PAYLOAD);
        float f = Float.intBitsToFloat(COLOUR);
        Method pass = NanBits.class.getMethod("$noinline$pass", double.class);
        for (int round = 0; round < 10000; round++) {
            moves(d, f, new double[2], new NanBits());
            arithmetic(d, f, 0, round);
            if (round % 100 == 0) library(d, f, pass);
        }
        System.out.println(checks);
    }
}
