import org.apache.commons.logging.*;

public class UseCommonsLogging {
    public static void main(String[] args) throws Exception {
        System.setErr(System.out);
        System.setProperty("java.util.logging.SimpleFormatter.format", "%2$s %4$s %5$s%n");
        Log log = LogFactory.getLog(UseCommonsLogging.class);
        log.warn("shown");
        log.debug("hidden");
    }
}
