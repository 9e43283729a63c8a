// Tells the parts of a Maven or Gradle project apart, by the conventions of those tools. No build file is read.

/** `other` is no part of the program: what builds it, what was built from it, or another variant of it. */
export type Role = "program" | "dependency" | "test" | "other";

const BUILD_FILE = /^(.*\/)(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/;
const SOURCE_TREE = /^(.*?\/)src\/(?:main|commonMain|jvmMain|test)\/(?:java|kotlin)\/$/;
const OUTPUT = /^(?:build|target|out|bin)\//;
const BUILD_TOOLS = /^(?:gradle|buildSrc|build-logic|node_modules)\//;
/** Of Android's build types, a phone runs `release`. */
const PROGRAM_SETS = ["release", "main", "commonMain", "jvmMain"];
const TEST_SETS = ["test", "commonTest", "jvmTest", "testFixtures"];
/** The folders of a source set that the build copies or fills in, and those for a later Java than Android's. */
const NOT_COMPILED = /^(?:resources|res|assets|webapp|java-templates|java\d+)\//;

/**
 * `paths` are all that lies in one folder. Each starts with a `/`, and that of a folder ends with one.
 * Outside a module, everything belongs to the program.
 */
export function rolesIn(paths: readonly string[]): (path: string) => Role {
  const roleOf = layoutOf(paths);
  // Without sources, what was built is all there is to run.
  const hasSources = paths.some(
    (path) => (SOURCE_TREE.test(path) || /\.(?:java|kt)$/i.test(path)) && roleOf(path, true) === "program",
  );
  return (path) => roleOf(path, hasSources);
}

/**
 * The folders among `paths` that hold resources. A plain folder is its own. A project has some in each module, and as
 * in the build tools, those of the tests come first.
 */
export function resourceFoldersIn(paths: readonly string[], takesTests: boolean): string[] | "plain" {
  const roleOf = layoutOf(paths);
  const parts = paths.flatMap((path) => {
    const [, folder, set, kind] = /^(.*\/src\/([^/]+)\/)(java|kotlin|resources)\/?$/.exec(path) ?? [];
    const isKnown = PROGRAM_SETS.includes(set) || TEST_SETS.includes(set);
    return isKnown && roleOf(folder, true) !== "other" ? [{ path, set, kind }] : [];
  });
  if (parts.length === 0 && !paths.some((path) => BUILD_FILE.exec(path)?.[1] === "/")) return "plain";
  return [...(takesTests ? TEST_SETS : []), ...PROGRAM_SETS].flatMap((wanted) =>
    parts.filter(({ set, kind }) => set === wanted && kind === "resources").map(({ path }) => path),
  );
}

function layoutOf(paths: readonly string[]): (path: string, isBuiltHere: boolean) => Role {
  const matching = (pattern: RegExp): string[] => paths.flatMap((path) => pattern.exec(path)?.[1] ?? []);
  const withSourceSets = new Set(matching(SOURCE_TREE));
  const modules = new Set([...matching(BUILD_FILE), ...withSourceSets]);
  const sourceSets = new Set(matching(/^(.*\/src\/[^/]+\/)(?:java|kotlin|resources|res|assets)\/$/));

  return (path, isBuiltHere) => {
    let role: Role = "program";
    for (const { index } of path.matchAll(/\//g)) {
      const [folder, rest] = [path.slice(0, index + 1), path.slice(index + 1)];
      if (!modules.has(folder)) continue;
      // A module may be called `build` or `bin`.
      const isOutput = OUTPUT.test(rest) && !modules.has(folder + rest.slice(0, rest.indexOf("/") + 1));
      if (BUILD_TOOLS.test(rest) || (isBuiltHere && isOutput)) return "other";
      const [, set, inside] = /^src\/([^/]+)\/(.*)/s.exec(rest) ?? [];
      if (sourceSets.has(`${folder}src/${set}/`) && (withSourceSets.has(folder) || set === "main")) {
        if (NOT_COMPILED.test(inside)) return "other";
        return PROGRAM_SETS.includes(set) ? "program" : TEST_SETS.includes(set) ? "test" : "other";
      }
      if (isBuiltHere && /\.[ja]ar$/i.test(path)) role = "dependency";
    }
    return role;
  };
}
