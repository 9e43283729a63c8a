// Benchmark: a loading cache, multimaps, sorted sets, splitting and hashing. Argument: rounds.
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Multimap;
import com.google.common.hash.Hashing;

public class GuavaCollections {
    public static void main(String[] args) throws Exception {
        LoadingCache<Integer, String> cache =
            CacheBuilder.newBuilder().maximumSize(200).concurrencyLevel(1).build(CacheLoader.from(key -> "v" + key));
        int rounds = Integer.parseInt(args[0]);
        long checksum = 0;
        for (int round = 0; round < rounds; round++) {
            Multimap<Integer, String> groups = ArrayListMultimap.create();
            for (int i = 0; i < 200; i++) groups.put(i % 17, cache.get(i * round % 300));
            String joined = Joiner.on(',').join(ImmutableSortedSet.copyOf(groups.values()));
            checksum += Splitter.on(',').trimResults().splitToList(joined).size();
            checksum += HashMultiset.create(groups.values()).elementSet().size();
            checksum += Hashing.murmur3_32().hashUnencodedChars(joined).asInt();
        }
        System.out.println(checksum);
    }
}
