import com.google.gson.*;
import com.google.gson.annotations.*;
import com.google.gson.reflect.TypeToken;
import java.util.*;

public class UseGson {
    enum Kind { BOOK }
    static class Item {
        @SerializedName("id") long key;
        Kind kind;
        Map<String, Double> tags;
        Date day;
        Item(int unused) {}
    }

    public static void main(String[] args) throws Exception {
        Gson gson = new GsonBuilder().setPrettyPrinting().setDateFormat("yyyy-MM-dd").create();
        List<Item> items = gson.fromJson("[{id: 1, kind: BOOK, tags: {a: 2.5}, day: \"2020-02-03\"}]", new TypeToken<List<Item>>() {}.getType());
        System.out.println(gson.toJson(items));
        System.out.println(JsonParser.parseString("{a: [1, null, true]}"));
    }
}
