package android.text;

import java.util.Arrays;
import java.util.regex.Pattern;

/** The methods for plain text. There are no spans. */
public class TextUtils {
    private TextUtils() {}

    public static boolean isEmpty(CharSequence text) { return text == null || text.length() == 0; }

    public static boolean equals(CharSequence a, CharSequence b) {
        if (a == b) return true;
        if (a == null || b == null || a.length() != b.length()) return false;
        return a instanceof String && b instanceof String ? a.equals(b) : regionMatches(a, 0, b, 0, a.length());
    }

    public static boolean regionMatches(CharSequence a, int startOfA, CharSequence b, int startOfB, int length) {
        for (int i = 0; i < length; i++) if (a.charAt(startOfA + i) != b.charAt(startOfB + i)) return false;
        return true;
    }

    public static boolean isDigitsOnly(CharSequence text) {
        for (int i = 0; i < text.length(); ) {
            int codePoint = Character.codePointAt(text, i);
            if (!Character.isDigit(codePoint)) return false;
            i += Character.charCount(codePoint);
        }
        return true;
    }

    public static int getTrimmedLength(CharSequence text) { return text.toString().trim().length(); }

    public static String join(CharSequence delimiter, Object[] tokens) { return join(delimiter, Arrays.asList(tokens)); }

    public static String join(CharSequence delimiter, Iterable tokens) {
        StringBuilder joined = new StringBuilder();
        CharSequence separator = "";
        for (Object token : tokens) {
            joined.append(separator).append(token);
            separator = delimiter;
        }
        return joined.toString();
    }

    /** Unlike String.split, these keep empty pieces at the end, and find none in an empty text. */
    public static String[] split(String text, String expression) { return text.isEmpty() ? new String[0] : text.split(expression, -1); }
    public static String[] split(String text, Pattern pattern) { return text.isEmpty() ? new String[0] : pattern.split(text, -1); }

    public static CharSequence concat(CharSequence... texts) { return texts.length == 1 ? texts[0] : join("", texts); }
    public static String substring(CharSequence text, int start, int end) { return text.subSequence(start, end).toString(); }
    public static CharSequence stringOrSpannedString(CharSequence text) { return text == null ? null : text.toString(); }

    public static void getChars(CharSequence text, int start, int end, char[] destination, int offset) {
        for (int i = start; i < end; i++) destination[offset++] = text.charAt(i);
    }

    public static int indexOf(CharSequence text, char wanted) { return indexOf(text, wanted, 0); }
    public static int indexOf(CharSequence text, char wanted, int start) { return text.toString().indexOf(wanted, start); }

    public static int indexOf(CharSequence text, char wanted, int start, int end) {
        int index = indexOf(text, wanted, start);
        return index < end ? index : -1;
    }

    public static int indexOf(CharSequence text, CharSequence wanted) { return indexOf(text, wanted, 0); }
    public static int indexOf(CharSequence text, CharSequence wanted, int start) { return text.toString().indexOf(wanted.toString(), start); }
    public static int lastIndexOf(CharSequence text, char wanted) { return text.toString().lastIndexOf(wanted); }
    public static int lastIndexOf(CharSequence text, char wanted, int last) { return text.toString().lastIndexOf(wanted, last); }

    public static String htmlEncode(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("'", "&#39;").replace("\"", "&quot;");
    }
}
