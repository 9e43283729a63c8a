import static org.junit.Assert.*;
import java.util.*;
import org.hamcrest.*;
import org.junit.*;
import org.junit.runner.*;
import org.junit.runners.Parameterized;

public class UseJUnit {
    @RunWith(Parameterized.class)
    public static class Cases {
        @Parameterized.Parameters(name = "{index}: {0}") public static Object[] values() { return new Object[] {1, 2}; }
        @Parameterized.Parameter public int value;
        @Rule public org.junit.rules.TestName name = new org.junit.rules.TestName();
        @Test(timeout = 60_000) public void isOne() { MatcherAssert.assertThat(value, Matchers.is(1)); }
        @Test(expected = ArithmeticException.class) public void divides() { assertEquals(0, value / 0); }
        @Ignore @Test public void ignored() {}
    }

    public static void main(String[] args) throws Exception {
        Result result = JUnitCore.runClasses(Cases.class);
        System.out.println(result.getRunCount() + " " + result.getIgnoreCount() + " " + new TreeSet<>(result.getFailures().stream().map(Object::toString).toList()));
        System.out.println(result.getFailures().get(0).getTrimmedTrace().isEmpty());
    }
}
