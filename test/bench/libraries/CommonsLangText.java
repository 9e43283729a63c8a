// Benchmark: text helpers, a hash by reflection, and dates with a time zone's name. Argument: rounds.
import java.util.Locale;
import java.util.TimeZone;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.builder.HashCodeBuilder;
import org.apache.commons.lang3.time.FastDateFormat;

public class CommonsLangText {
    static class Person {
        int id;
        String name;
        Person(int id) { this.id = id; name = "n" + id; }
    }

    public static void main(String[] args) {
        FastDateFormat format =
            FastDateFormat.getInstance("EEE, d MMM yyyy HH:mm z", TimeZone.getTimeZone("Europe/Paris"), Locale.US);
        int rounds = Integer.parseInt(args[0]);
        long checksum = 0;
        for (int i = 0; i < rounds; i++) {
            String title = StringUtils.capitalize(StringUtils.stripAccents("caf\u00e9 number " + i));
            checksum += StringUtils.abbreviate(title, 12).length();
            checksum += HashCodeBuilder.reflectionHashCode(new Person(i));
            checksum += format.format(i * 86400000L).hashCode();
        }
        System.out.println(checksum);
    }
}
