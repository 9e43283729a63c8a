import okhttp3.*;

public class UseOkHttp {
    public static void main(String[] args) throws Exception {
        HttpUrl url = HttpUrl.parse("https://bücher.example/a/../b c?q=1").newBuilder().addQueryParameter("x", "é&").build();
        Request request = new Request.Builder().url(url).header("Accept", "text/plain").post(new FormBody.Builder().add("a", "b c").build()).build();
        System.out.println(request.url() + " " + request.headers() + request.body().contentLength() + " " + url.uri());
        System.out.println(MediaType.parse("text/html; charset=utf-8").charset());
        System.out.println(Cookie.parse(url, "id=1; Expires=Wed, 21 Oct 2099 07:28:00 GMT"));
        System.out.println(Headers.of("Date", "Wed, 21 Oct 2015 07:28:00 GMT").getDate("Date").getTime());
    }
}
