import com.google.common.cache.*;
import com.google.common.collect.*;
import com.google.common.eventbus.*;
import com.google.common.hash.*;
import com.google.common.primitives.*;
import com.google.common.reflect.TypeToken;
import com.google.common.util.concurrent.*;
import java.util.*;
import java.util.concurrent.*;

public class UseGuava {
    @Subscribe void on(String event) { System.out.println(event); }

    public static void main(String[] args) throws Exception {
        LoadingCache<Integer, String> cache = CacheBuilder.newBuilder().maximumSize(20).recordStats().build(CacheLoader.from(key -> "v" + key));
        for (int i = 0; i < 200; i++) cache.get(i * i % 15);
        System.out.println(cache.stats().missCount());
        EventBus bus = new EventBus();
        bus.register(new UseGuava());
        bus.post("event");
        for (HashFunction hash : List.of(Hashing.murmur3_128(), Hashing.sha256(), Hashing.crc32(), Hashing.farmHashFingerprint64(), Hashing.hmacSha256(new byte[4])))
            System.out.println(hash.hashBytes("some text to hash".getBytes()));
        System.out.println(UnsignedBytes.lexicographicalComparator().compare(new byte[9], new byte[] {-1}) < 0);
        System.out.println(new TypeToken<ArrayList<String>>() {}.getSupertype(List.class));
        ListeningExecutorService pool = MoreExecutors.listeningDecorator(Executors.newFixedThreadPool(2));
        System.out.println(Futures.allAsList(pool.submit(() -> 1), pool.submit(() -> 2)).get());
        pool.shutdown();
        System.out.println(ImmutableMultimap.of(1, 2, 1, 3) + " " + com.google.common.base.Throwables.getRootCause(new Error(new Error("root"))));
    }
}
