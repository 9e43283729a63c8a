// Shows the view that the address names.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ComparisonReport } from "../../model/comparison.ts";
import { CompareView } from "./compare.tsx";
import { Glossary } from "./glossary.tsx";
import { MethodView } from "./method/method-view.tsx";
import { MethodTable } from "./methods.tsx";
import { Overview } from "./overview.tsx";
import { currentVisit, numberOf, restoreScroll, useRoute } from "./route.ts";
import type { Run } from "./run.ts";
import { TierPatterns } from "./tier-chart.tsx";
import { TimelineView } from "./timeline/timeline-view.tsx";
import { TopBar } from "./top-bar.tsx";
import { useTheme } from "./use-theme.ts";

const TABS = ["overview", "timeline", "methods", "glossary"];

export function App({ runs, comparison }: { runs: readonly Run[]; comparison?: ComparisonReport }): JSX.Element {
  const route = useRoute();
  const [theme, toggleTheme] = useTheme();
  const run = runs[numberOf(route.run) ?? 0] ?? runs[0];
  const tabs = comparison ? ["compare", ...TABS] : TABS;
  const view = [...tabs, "method"].find((name) => name === route.view) ?? tabs[0];
  const method = view === "method" ? run.method(route.method) : undefined;

  // The canvas reads its colours while it is drawn, which is before any effect of this component.
  document.documentElement.dataset.theme = theme;
  document.title = `${method ? run.names.method(method.method) : run.title} · tierlab`;
  useLayoutEffect(restoreScroll, [currentVisit()]);

  return (
    <>
      <TierPatterns />
      <TopBar {...{ runs, run, route, tabs, view, theme, toggleTheme }} />
      <main class={`view-${view}`}>
        {view === "compare" && comparison && <CompareView runs={runs} comparison={comparison} route={route} />}
        {view === "overview" && <Overview run={run} />}
        {view === "timeline" && <TimelineView run={run} route={route} />}
        {view === "methods" && <MethodTable runs={runs} run={run} route={route} />}
        {method && <MethodView key={method} run={run} method={method} route={route} />}
        {view === "method" && !method && <p class="empty">That method did not run in this run.</p>}
        {view === "glossary" && <Glossary term={route.term} query={route.q} />}
      </main>
    </>
  );
}
