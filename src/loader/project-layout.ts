// Tells the parts of a Maven or Gradle project apart, by the conventions of those tools. No build file is read.

/** `other` is no part of the program: what builds it, what was built from it, or another variant of it. */
export type Role = "program" | "dependency" | "test" | "other";

const BUILD_FILE = /^(.*\/)(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/;
const SOURCE_TREE = /^(.*?\/)src\/(?:main|commonMain|jvmMain|test)\/(?:java|kotlin)\/$/;
const OUTPUT = /^(?:build|target|out|bin)\//;
const BUILD_TOOLS = /^(?:gradle|buildSrc|build-logic|node_modules)\//;
/** Of Android's build types, a phone runs `release`. */
const PROGRAM_SET = /^(?:main|release|commonMain|jvmMain)$/;
const TEST_SET = /^(?:test|testFixtures|commonTest|jvmTest)$/;
/** The folders of a source set that the build copies or fills in, and those for a later Java than Android's. */
const NOT_COMPILED = /^(?:resources|res|assets|webapp|java-templates|java\d+)\//;

/**
 * `paths` are all that lies in one folder. Each starts with a `/`, and that of a folder ends with one.
 * Outside a module, everything belongs to the program.
 */
export function rolesIn(paths: readonly string[]): (path: string) => Role {
  const matching = (pattern: RegExp): string[] => paths.flatMap((path) => pattern.exec(path)?.[1] ?? []);
  const withSourceSets = new Set(matching(SOURCE_TREE));
  const modules = new Set([...matching(BUILD_FILE), ...withSourceSets]);
  const sourceSets = new Set(matching(/^(.*\/src\/[^/]+\/)(?:java|kotlin|resources|res|assets)\/$/));

  const roleOf = (path: string, isBuiltHere: boolean): Role => {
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
        return PROGRAM_SET.test(set) ? "program" : TEST_SET.test(set) ? "test" : "other";
      }
      if (isBuiltHere && /\.[ja]ar$/i.test(path)) role = "dependency";
    }
    return role;
  };
  // Without sources, what was built is all there is to run.
  const hasSources = paths.some(
    (path) => (SOURCE_TREE.test(path) || /\.(?:java|kt)$/i.test(path)) && roleOf(path, true) === "program",
  );
  return (path) => roleOf(path, hasSources);
}
