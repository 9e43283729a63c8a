import org.json.*;

public class UseJson {
    public static void main(String[] args) throws Exception {
        JSONObject object = new JSONObject("{\"a\": [1, 2.5, \"é\", null]}");
        System.out.println(object.getJSONArray("a").put(true).toString(2));
    }
}
