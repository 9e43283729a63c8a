// Programs for findings.test.ts. Each is run in two ways: as it is, and with `cured`, which follows the advice.
import java.util.*;

interface Op {
    int of(int x);
}

class Ops {
    static final Op A = x -> x + 1, B = x -> x + 2, C = x -> x + 3, D = x -> x + 4, E = x -> x + 5;
    static final Op[] ALL = {A, B, C, D, E};

    static int big(Op op, int x) {
        if (x < 0) throw new IllegalArgumentException("negative: " + x);
        return op.of(x);
    }

    static int small(Op op, int x) {
        if (x < 0) throw negative(x);
        return op.of(x);
    }

    static RuntimeException negative(int x) {
        return new IllegalArgumentException("negative: " + x);
    }
}

abstract class Trouble {
    abstract int ill(int i);

    abstract int cured(int i);

    void run(String[] args) {
        boolean isCured = args.length > 0;
        long sum = 0;
        for (int from = 0; from < 20_000; from += 20) sum += batch(from, isCured);
        System.out.println(sum);
    }

    long batch(int from, boolean isCured) {
        long sum = 0;
        for (int i = from; i < from + 20; i++) sum += isCured ? cured(i) : ill(i);
        return sum;
    }
}

class Polluted extends Trouble {
    int ill(int i) {
        return Ops.big(Ops.A, i) + Ops.big(Ops.B, i) + Ops.big(Ops.C, i) + Ops.big(Ops.D, i) + Ops.big(Ops.E, i);
    }

    int cured(int i) {
        return Ops.small(Ops.A, i) + Ops.small(Ops.B, i) + Ops.small(Ops.C, i) + Ops.small(Ops.D, i) + Ops.small(Ops.E, i);
    }

    void main(String[] args) { run(args); }
}

class PollutedByOneColdCaller extends Trouble {
    int ill(int i) {
        if (i < 400) for (Op op : Ops.ALL) Ops.big(op, i);
        return Ops.big(Ops.A, i);
    }

    int cured(int i) {
        if (i < 400) for (Op op : Ops.ALL) Ops.big(op, i);
        return copy(Ops.A, i);
    }

    static int copy(Op op, int x) {
        if (x < 0) throw new IllegalArgumentException("negative: " + x);
        return op.of(x);
    }

    void main(String[] args) { run(args); }
}

class PollutedInVirtualHelper extends Trouble {
    static class Helper {
        int open(Op op, int x) { return op.of(x); }

        final int shut(Op op, int x) { return op.of(x); }
    }

    Helper h = new Helper();

    int ill(int i) {
        return h.open(Ops.A, i) + h.open(Ops.B, i) + h.open(Ops.C, i) + h.open(Ops.D, i) + h.open(Ops.E, i);
    }

    int cured(int i) {
        return h.shut(Ops.A, i) + h.shut(Ops.B, i) + h.shut(Ops.C, i) + h.shut(Ops.D, i) + h.shut(Ops.E, i);
    }

    void main(String[] args) { run(args); }
}

class PollutedTwoLevelsDown extends Trouble {
    static int viaBig(Op op, int x) { return Ops.big(op, x); }

    static int viaSmall(Op op, int x) { return Ops.small(op, x); }

    int ill(int i) {
        return viaBig(Ops.A, i) + viaBig(Ops.B, i) + viaBig(Ops.C, i) + viaBig(Ops.D, i) + viaBig(Ops.E, i);
    }

    int cured(int i) {
        return viaSmall(Ops.A, i) + viaSmall(Ops.B, i) + viaSmall(Ops.C, i) + viaSmall(Ops.D, i) + viaSmall(Ops.E, i);
    }

    void main(String[] args) { run(args); }
}

class Megamorphic extends Trouble {
    static final class Frequent implements Op {
        public int of(int x) { return x; }
    }

    final Op[] ops = new Op[1024];

    int ill(int i) {
        return ops[i & 1023].of(i);
    }

    int cured(int i) {
        Op op = ops[i & 1023];
        return op instanceof Frequent frequent ? frequent.of(i) : op.of(i);
    }

    void main(String[] args) {
        for (int i = 0; i < ops.length; i++) ops[i] = i % 32 == 0 ? Ops.ALL[i % 5] : new Frequent();
        run(args);
    }
}

class LostReceiver extends Trouble {
    int ill(int i) {
        return Ops.big(i % 5000 == 4999 ? Ops.B : Ops.A, i) * (i % 7) + i % 11 + i % 13 + i % 17 + i % 19 + i % 23;
    }

    int cured(int i) {
        return Ops.small(i % 5000 == 4999 ? Ops.B : Ops.A, i) * (i % 7) + i % 11 + i % 13 + i % 17 + i % 19 + i % 23;
    }

    void main(String[] args) { run(args); }
}

class DeoptimizedAtThreeCalls extends Trouble {
    static int three(Op first, Op second, Op third, int i) {
        return first.of(i) + second.of(i) + third.of(i) + i % 7 + i % 11 + i % 13 + i % 17 + i % 19 + i % 23 + i % 29;
    }

    int ill(int i) {
        return three(i < 5000 ? Ops.A : Ops.B, i < 10_000 ? Ops.A : Ops.B, i < 15_000 ? Ops.A : Ops.B, i);
    }

    int cured(int i) {
        if (i < 300) three(Ops.B, Ops.B, Ops.B, i);
        return ill(i);
    }

    void main(String[] args) { run(args); }
}

class OverTheLimit extends Trouble {
    static int big(int x) {
        if (x < 0) throw new IllegalArgumentException("negative: " + x + ", " + x);
        return x + 1;
    }

    static int small(int x) {
        if (x < 0) throw Ops.negative(x);
        return x + 1;
    }

    int ill(int i) { return big(i); }

    int cured(int i) { return small(i); }

    void main(String[] args) { run(args); }
}

class Loops {
    static int loop(Op op, int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) sum += op.of(i);
        return sum;
    }

    static int inBatches(Op op, int to) {
        int sum = 0;
        for (int from = 0; from < to; from += 50) sum += loop(op, from, from + 50);
        return sum;
    }
}

class StuckInBaseline {
    public static void main(String[] args) {
        Loops.loop(Ops.A, 0, 150);
        System.out.println(args.length > 0 ? Loops.inBatches(Ops.A, 20_000) : Loops.loop(Ops.A, 0, 20_000));
    }
}

class BlindOsr {
    public static void main(String[] args) {
        System.out.println(args.length > 0 ? Loops.inBatches(Ops.A, 20_000) : Loops.loop(Ops.A, 0, 20_000));
    }
}

class MegamorphicOsr {
    public static void main(String[] args) {
        int sum = 0;
        for (int i = 0; i < 20_000; i++) sum += Ops.ALL[i % 5].of(i);
        System.out.println(sum);
    }
}

class OsrWithHugeCallee {
    static class Huge implements Op {
        public int of(int x) {
            return x % 3 + x % 5 + x % 7 + x % 11 + x % 13 + x % 17 + x % 19 + x % 23 + x % 29 + x % 31 + x % 37
                + x % 41 + x % 43 + x % 47 + x % 53 + x % 59 + x % 61 + x % 67 + x % 71 + x % 73;
        }
    }

    public static void main(String[] args) {
        System.out.println(Loops.loop(new Huge(), 0, 20_000));
    }
}

class PollutedInLibrary extends Trouble {
    final java.util.Optional<Integer> one = java.util.Optional.of(1);

    int ill(int i) {
        return one.map(x -> 1).get() + one.map(x -> 2).get() + one.map(x -> 3).get() + one.map(x -> 4).get() + one.map(x -> 5).get();
    }

    int cured(int i) {
        return one.isPresent() ? 15 : 0;
    }

    void main(String[] args) { run(args); }
}

// Its receivers are the library's own, so the library's code can test for them.
class PollutedByLibraryClasses extends Trouble {
    final Collection<Object> list = new ArrayList<>(), a = view(list), b = view(new LinkedList<>()), c = view(new HashSet<>()),
        d = view(new ArrayDeque<>()), e = view(new PriorityQueue<>());

    static Collection<Object> view(Collection<Object> of) { return Collections.unmodifiableCollection(of); }

    int ill(int i) { return a.size() + b.size() + c.size() + d.size() + e.size(); }

    int cured(int i) { return list.size(); }

    void main(String[] args) { run(args); }
}

// The second half of the work begins after `both` has been optimized.
class LatePhase extends Trouble {
    static int both(Op op, int i, boolean isLate) {
        int sum = i % 7 + i % 11 + i % 13 + i % 17 + i % 19 + i % 23 + i % 29 + Ops.ALL[0].of(i);
        if (isLate) for (int k = 0; k < 8; k++) sum += op.of(k);
        return sum;
    }

    int ill(int i) {
        return both(Ops.B, i, i >= 2000);
    }

    int cured(int i) {
        if (i < 300) both(Ops.B, i, true);
        return both(Ops.B, i, i >= 2000);
    }

    void main(String[] args) { run(args); }
}

class PrivateListClass extends Trouble {
    final List<Integer> fixed = Arrays.asList(1, 2, 3, 4), own = new ArrayList<>(fixed);

    int ill(int i) { return fixed.size() + fixed.size() + fixed.size(); }

    int cured(int i) { return own.size() + own.size() + own.size(); }

    void main(String[] args) { run(args); }
}

class RecordKey extends Trouble {
    record Point(int x, int y, int z, int w, int v) {}

    final Point a = new Point(1, 2, 3, 4, 5), b = new Point(1, 2, 3, 4, 5);

    int ill(int i) { return a.hashCode() + b.hashCode(); }

    int cured(int i) { return ill(i); }

    void main(String[] args) { run(args); }
}

class OverTheLimitInFinalCode extends Trouble {
    static int $noinline$call(int i) { return OverTheLimit.big(i); }

    int ill(int i) { return $noinline$call(i); }

    int cured(int i) { return OverTheLimit.small(i); }

    void main(String[] args) { run(args); }
}

class Iterating extends Trouble {
    final ArrayList<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));

    int ill(int i) {
        int sum = 0;
        for (int each : list) sum += each;
        return sum;
    }

    int cured(int i) {
        int sum = 0;
        for (int k = 0; k < list.size(); k++) sum += list.get(k);
        return sum;
    }

    void main(String[] args) { run(args); }
}

class UntilTimeIsUp {
    public static void main(String[] args) {
        long end = System.nanoTime() + 2_000_000;
        while (System.nanoTime() < end) Loops.loop(Ops.A, 0, 20);
    }
}
