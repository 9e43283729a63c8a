// A guard on the class of a list
//
// For a long time, total only sees an ArrayList, so the optimizer inlines its size and get behind a
// test of the class. Then a List.of comes by. The guard fails, the method falls back to the
// interpreter, and it climbs again with both classes in its caches. But code can test only for a
// class that its dex names, and no app names the private class behind List.of. So the new code
// inlines ArrayList alone, and calls the other list's methods, which are in the boot image.
//
// Look for: the deoptimization, with its line, and then one of two targets inlined at each call.
// Then try: --max-tier baseline, which makes no guess and so never deoptimizes.

import java.util.ArrayList;
import java.util.List;

public class ListSwap {
    static int total(List<Integer> amounts) {
        int total = 0;
        for (int i = 0; i < amounts.size(); i++) total += amounts.get(i);
        return total;
    }

    public static void main(String[] args) {
        List<Integer> fixed = List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        List<Integer> growable = new ArrayList<>(fixed);
        long sum = 0;
        for (int round = 0; round < 60_000; round++) sum += total(round < 30_000 ? growable : fixed);
        System.out.println(sum);
    }
}
