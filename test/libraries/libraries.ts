// Real libraries, each with a driver in drivers/ that must print here what it prints under `java`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const JARS = process.env.LIBRARY_JARS ?? "/usr/share/java";
const KOTLIN = join(process.env.KOTLIN_HOME ?? "", "lib");

const library = (name, packages, jars, folder = JARS) => ({
  name,
  packages,
  driver: fileURLToPath(new URL(`drivers/Use${name}.java`, import.meta.url)),
  jars: jars.split(" ").map((jar) => join(folder, `${jar}.jar`)),
});

/** `packages` are Debian's. Kotlin's libraries come with its compiler. */
export const LIBRARIES = [
  library("Asm", "libasm-java", "asm asm-tree"),
  library("Caffeine", "libcaffeine-java", "caffeine"),
  library("CommonsCodec", "libcommons-codec-java", "commons-codec"),
  library("CommonsCollections", "libcommons-collections4-java", "commons-collections4"),
  library("CommonsCompress", "libcommons-compress-java", "commons-compress"),
  library("CommonsCsv", "libcommons-csv-java", "commons-csv"),
  library("CommonsIo", "libcommons-io-java", "commons-io"),
  library("CommonsLang", "libcommons-lang3-java", "commons-lang3"),
  library("CommonsLogging", "libcommons-logging-java", "commons-logging"),
  library("CommonsMath", "libcommons-math3-java", "commons-math3"),
  library("CommonsText", "libcommons-text-java", "commons-text commons-lang3"),
  library("Coroutines", "KOTLIN_HOME", "kotlinx-coroutines-core-jvm kotlin-stdlib", KOTLIN),
  library("Gson", "libgoogle-gson-java", "gson"),
  library("Guava", "libguava-java", "guava"),
  library("Guice", "libguice-java", "guice-no-aop guava atinject-jsr330-api aopalliance"),
  library("Jackson", "libjackson2-databind-java", "jackson-databind jackson-core jackson-annotations"),
  library("JodaTime", "libjoda-time-java", "joda-time"),
  library("Json", "libandroid-json-org-java", "json-android"),
  library("Jsoup", "libjsoup-java", "jsoup"),
  library("JUnit", "junit4", "junit4 hamcrest"),
  library("KotlinReflect", "KOTLIN_HOME", "kotlin-reflect kotlin-stdlib", KOTLIN),
  library("OkHttp", "libokhttp-java", "okhttp okio"),
  library("Okio", "libokio-java", "okio"),
  library("Protobuf", "libprotobuf-java", "protobuf"),
  library("RxJava", "librx-java", "rxjava reactive-streams"),
  library("Slf4j", "libslf4j-java", "slf4j-api slf4j-simple"),
  library("SnakeYaml", "libyaml-snake-java", "snakeyaml"),
];

export const isInstalled = ({ jars }) => jars.every((jar) => existsSync(jar));
