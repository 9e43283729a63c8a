import io.reactivex.rxjava3.core.*;
import io.reactivex.rxjava3.schedulers.Schedulers;
import java.util.concurrent.TimeUnit;

public class UseRxJava {
    public static void main(String[] args) throws Exception {
        System.out.println(Flowable.range(1, 500).observeOn(Schedulers.computation()).map(x -> x * x).reduce(0, Integer::sum).blockingGet());
        System.out.println(Observable.interval(1, TimeUnit.MILLISECONDS).take(3).subscribeOn(Schedulers.io()).toList().blockingGet());
        System.out.println(Single.error(new Error("lost")).onErrorReturn(Throwable::getMessage).blockingGet());
    }
}
