// Drivers of real libraries, against `java`. Timing each at two sizes tells a run's fixed cost from its marginal one.
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isInstalled, LIBRARIES } from "../libraries/libraries.ts";
import { agreeing, launch, node, sideBySide } from "./processes.ts";

const LONG = 4;

export const LIBRARY_BENCHMARKS = [
  { name: "GsonFeed", library: "Gson", size: 1000 },
  { name: "CommonsLangText", library: "CommonsLang", size: 20000 },
  { name: "RxJavaChain", library: "RxJava", size: 300 },
  { name: "JsoupPage", library: "Jsoup", size: 150 },
  { name: "JacksonFeed", library: "Jackson", size: 1000 },
  { name: "GuavaCollections", library: "Guava", size: 600 },
].map((benchmark) => ({ ...benchmark, library: LIBRARIES.find(({ name }) => name === benchmark.library) }));

/** The line through the two times: its value at size zero, and what each further default size adds. */
function costsOf(short, long) {
  const marginal = (long.seconds - short.seconds) / (LONG - 1);
  return { ...short, fixed: short.seconds - marginal, marginal };
}

export function timeLibrary({ name, library, size }, { command, scratch, rounds }) {
  if (!isInstalled(library)) throw new Error(`${name} needs Debian's ${library.packages}, or its jars in LIBRARY_JARS`);
  const source = fileURLToPath(new URL(`libraries/${name}.java`, import.meta.url));
  const jars = library.jars.join(delimiter);
  launch(["javac", "-nowarn", "-cp", jars, "-d", scratch, source]);
  const tierlab = (times) => node(command, "run", "--quiet", source, "--class-path", jars, "--", `${size * times}`);
  const java = (times) => ["java", "-cp", scratch + delimiter + jars, name, `${size * times}`];
  // The first run starts with an empty cache on disk, and fills it for the others.
  const env = { ...process.env, XDG_CACHE_HOME: join(scratch, `${name}-cache`) };
  const first = launch(tierlab(1), env);
  const [short, long] = [1, LONG].map((times) => agreeing(sideBySide([tierlab(times), java(times)], rounds, env)));
  return { first, own: costsOf(short[0], long[0]), java: costsOf(short[1], long[1]) };
}
