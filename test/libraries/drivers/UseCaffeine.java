import com.github.benmanes.caffeine.cache.*;

public class UseCaffeine {
    public static void main(String[] args) throws Exception {
        LoadingCache<Integer, String> cache = Caffeine.newBuilder().maximumSize(50).executor(Runnable::run).recordStats().build(key -> "v" + key);
        for (int i = 0; i < 500; i++) cache.get(i * i % 31);
        System.out.println(cache.stats().missCount() + " " + cache.estimatedSize());
    }
}
