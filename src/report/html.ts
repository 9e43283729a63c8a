// One file that holds the page's script, its style and the runs, and makes no network request.
import type { ComparisonReport } from "../model/comparison.ts";
import type { Recording } from "../study/execute.ts";
import { pageAssets } from "./page-assets.ts";
import type { PageData } from "./page-data.ts";

/** The runs are best from `explain`: without its extras the page has no findings, code or chart. */
export function pageOf(runs: readonly Recording[], comparison?: ComparisonReport): string {
  const { script, style } = pageAssets();
  const data: PageData = {
    runs: runs.map(
      ({ report, listings = { bytecode: {}, sources: {} }, timeline = { samples: [], firstRuns: {} } }) => ({
        report,
        listings,
        timeline,
      }),
    ),
    comparison,
  };
  const digest = process.getBuiltinModule("node:crypto").createHash("sha256").update(script).digest("base64");
  // The guest's text appears only in this JSON. Escaping "<" keeps it from closing the script element.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<link rel="icon" href="data:,">
<title>tierlab</title>
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript.</noscript>
<script type="application/json" id="data">${json}</script>
<script>${script}</script>
</body>
</html>
`;
}
