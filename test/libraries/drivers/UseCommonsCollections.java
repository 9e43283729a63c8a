import java.util.*;
import org.apache.commons.collections4.*;
import org.apache.commons.collections4.map.*;
import org.apache.commons.collections4.trie.*;

public class UseCommonsCollections {
    public static void main(String[] args) throws Exception {
        Map<Integer, Integer> recent = new LRUMap<>(3);
        for (int i = 0; i < 9; i++) recent.put(i % 5, i);
        Trie<String, Integer> trie = new PatriciaTrie<>(Map.of("car", 1, "cart", 2, "dog", 3));
        System.out.println(recent + " " + trie.prefixMap("ca") + CollectionUtils.permutations(List.of(1, 2, 3)));
    }
}
