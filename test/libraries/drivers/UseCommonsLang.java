import java.util.*;
import org.apache.commons.lang3.*;
import org.apache.commons.lang3.builder.*;
import org.apache.commons.lang3.reflect.*;
import org.apache.commons.lang3.time.*;

public class UseCommonsLang {
    int count = 3;
    List<String> names = List.of("a");

    public static void main(String[] args) throws Exception {
        System.out.println(StringUtils.abbreviate(StringUtils.stripAccents("crème brûlée"), 9));
        System.out.println(ToStringBuilder.reflectionToString(new UseCommonsLang(), ToStringStyle.JSON_STYLE));
        System.out.println(EqualsBuilder.reflectionEquals(new UseCommonsLang(), new UseCommonsLang()));
        System.out.println(FastDateFormat.getInstance("EEE d MMM yyyy z").format(86_400_000L));
        System.out.println(MethodUtils.invokeMethod("text", "substring", 2) + " " + ClassUtils.getClass("int[]") + " " + SystemUtils.IS_OS_LINUX);
        System.out.println(SystemUtils.isJavaVersionAtLeast(JavaVersion.JAVA_0_9));
    }
}
