import com.fasterxml.jackson.annotation.*;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.*;
import java.util.*;

public class UseJackson {
    record Point(int x, double y) {}
    static class Item {
        public final int id;
        public final List<String> tags;
        @JsonCreator Item(@JsonProperty("id") int id, @JsonProperty("tags") List<String> tags) { this.id = id; this.tags = tags; }
    }

    public static void main(String[] args) throws Exception {
        ObjectMapper mapper = new ObjectMapper().enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY);
        List<Item> items = mapper.readValue("[{\"id\": 1, \"tags\": [\"a\"]}]", new TypeReference<List<Item>>() {});
        System.out.println(mapper.writeValueAsString(items));
        System.out.println(mapper.writeValueAsString(mapper.readValue("{\"x\": 1, \"y\": 2.5}", Point.class)));
        System.out.println(mapper.readTree("{\"a\": [1, 2e3]}").at("/a/1"));
        System.out.println(mapper.writeValueAsString(List.of(new Date(0), new UUID(1, 2), new byte[3])));
    }
}
