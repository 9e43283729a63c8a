// Top to bottom; folders on one row do not know each other. docs/architecture.md gives each one's job.
const LAYERS = [
  ["cli"],
  ["index.ts"],
  ["workers"],
  ["report"],
  ["study"],
  ["loader"],
  ["jit"],
  ["compiler"],
  ["interpreter"],
  ["corelib"],
  ["runtime"],
  ["profiling"],
  ["dexer"],
  ["smali", "art-profile"],
  ["dex"],
  ["flow"],
  ["model"],
];

const downwardOnly = LAYERS.flatMap((row, index) =>
  row.map((layer) => ({
    name: `${layer}-imports-downward`,
    severity: "error",
    from: { path: `^src/${layer}(/|$)` },
    to: { path: "^src/", pathNot: `^src/(${[layer, ...LAYERS.slice(index + 1).flat()].join("|")})(/|$)` },
  })),
);

module.exports = {
  forbidden: [
    ...downwardOnly,
    {
      name: "every-folder-is-a-layer",
      severity: "error",
      from: { path: "^src/", pathNot: `^src/(${LAYERS.flat().join("|")})(/|$)` },
      to: {},
    },
    {
      name: "no-cycles-at-run-time",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
