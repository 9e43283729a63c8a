package android.os;

/** Android 15 on arm64. What a phone reads as it boots is set in initializers, so that no compiler takes it for a constant. */
public class Build {
    public static final String UNKNOWN = "unknown";
    public static final String BOARD, BOOTLOADER, BRAND, CPU_ABI, CPU_ABI2, DEVICE, DISPLAY, FINGERPRINT, HARDWARE, HOST, ID,
        MANUFACTURER, MODEL, ODM_SKU, PRODUCT, RADIO, SERIAL, SKU, SOC_MANUFACTURER, SOC_MODEL, TAGS, TYPE, USER;
    public static final String[] SUPPORTED_ABIS = {"arm64-v8a"};
    public static final String[] SUPPORTED_64_BIT_ABIS = {"arm64-v8a"};
    public static final String[] SUPPORTED_32_BIT_ABIS = {};
    public static final long TIME;

    static {
        BOARD = BRAND = DEVICE = DISPLAY = HARDWARE = HOST = ID = MANUFACTURER = MODEL = PRODUCT = USER = "tierlab";
        BOOTLOADER = ODM_SKU = RADIO = SERIAL = SKU = SOC_MANUFACTURER = SOC_MODEL = UNKNOWN;
        CPU_ABI = "arm64-v8a";
        CPU_ABI2 = "";
        TAGS = "release-keys";
        TYPE = "user";
        FINGERPRINT = "tierlab/tierlab/tierlab:15/tierlab/1:user/release-keys";
        TIME = 0;
    }

    public static class VERSION {
        public static final int SDK_INT, PREVIEW_SDK_INT, MEDIA_PERFORMANCE_CLASS;
        public static final String BASE_OS, CODENAME, INCREMENTAL, RELEASE, RELEASE_OR_CODENAME, RELEASE_OR_PREVIEW_DISPLAY,
            SDK, SECURITY_PATCH;

        static {
            SDK_INT = VERSION_CODES.VANILLA_ICE_CREAM;
            SDK = "35";
            PREVIEW_SDK_INT = MEDIA_PERFORMANCE_CLASS = 0;
            RELEASE = RELEASE_OR_CODENAME = RELEASE_OR_PREVIEW_DISPLAY = "15";
            CODENAME = "REL";
            INCREMENTAL = "1";
            BASE_OS = "";
            SECURITY_PATCH = "2024-09-05";
        }
    }

    public static class VERSION_CODES {
        public static final int
            BASE = 1, BASE_1_1 = 2, CUPCAKE = 3, DONUT = 4, ECLAIR = 5, ECLAIR_0_1 = 6, ECLAIR_MR1 = 7, FROYO = 8,
            GINGERBREAD = 9, GINGERBREAD_MR1 = 10, HONEYCOMB = 11, HONEYCOMB_MR1 = 12, HONEYCOMB_MR2 = 13,
            ICE_CREAM_SANDWICH = 14, ICE_CREAM_SANDWICH_MR1 = 15, JELLY_BEAN = 16, JELLY_BEAN_MR1 = 17,
            JELLY_BEAN_MR2 = 18, KITKAT = 19, KITKAT_WATCH = 20, LOLLIPOP = 21, LOLLIPOP_MR1 = 22, M = 23, N = 24,
            N_MR1 = 25, O = 26, O_MR1 = 27, P = 28, Q = 29, R = 30, S = 31, S_V2 = 32, TIRAMISU = 33,
            UPSIDE_DOWN_CAKE = 34, VANILLA_ICE_CREAM = 35, CUR_DEVELOPMENT = 10000;
    }
}
