import java.util.*;

// One of each sort of code: warmed by entries, back edges or misses; a stub; boot code; and a native.
public class Phone {
    static volatile int flag;
    static int one() { return 1; }
    static int missing() { return flag; }
    static int called(int x) { return x * x + 3; }
    static int cold(int x) { return x * x + 5; }

    public static void main(String[] args) {
        Map<String, String> map = new HashMap<>();
        int[] cells = new int[4000];
        int sum = cold(1);
        for (int i = 0; i < 1500; i++) sum += one() + missing() + called(i);
        for (int i = 0; i < 100; i++) {
            map.put("key", "value");
            System.arraycopy(cells, 0, cells, 1, 3999);
        }
    }
}
