// Benchmark: a chain of operators on one thread. Argument: rounds.
import io.reactivex.rxjava3.core.Observable;

public class RxJavaChain {
    public static void main(String[] args) {
        long checksum = 0;
        for (int round = Integer.parseInt(args[0]); round > 0; round--) {
            checksum += Observable.range(0, 1000)
                .map(x -> x * 3)
                .filter(x -> x % 2 == 0)
                .flatMap(x -> Observable.just(x, x + 1))
                .distinctUntilChanged()
                .scan((sofar, x) -> sofar ^ x)
                .buffer(8)
                .map(list -> list.size())
                .reduce(0, Integer::sum)
                .blockingGet();
        }
        System.out.println(checksum);
    }
}
