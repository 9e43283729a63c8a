// A lane for each method, and a cursor that shows the JIT as it was at that moment.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MethodReport } from "../../../model/run-report.ts";
import { countUpTo, sortedBy } from "../../../study/lists.ts";
import { counted } from "../../text/numbers.ts";
import { coarseningNote } from "../../text/threads.ts";
import { MarkLegend } from "../marks.tsx";
import { amend, navigate, numberOf, type Route } from "../route.ts";
import type { Run } from "../run.ts";
import { useKeys } from "../use-keys.ts";
import { compilerLanesOf } from "./lanes.ts";
import { LanesCanvas } from "./lanes-canvas.tsx";
import { MomentPanel } from "./moment.tsx";
import { threadRowsOf } from "./thread-rows.ts";
import { panned, showing, type Viewport, within, zoomed } from "./viewport.ts";

const ZOOM_STEP = 0.6;

const ORDERS: Readonly<Record<string, (run: Run, method: MethodReport) => number | string>> = {
  cycles: (_, { cycles }) => -cycles.total,
  "first compilation": (run, method) =>
    run.eventsOf(method).find(({ type }) => type === "code-installed")?.at ?? Infinity,
  deoptimizations: (run, method) => -run.deoptimizationsOf(method).length,
  name: ({ names }, { method }) => names.method(method),
};

export function TimelineView({ run, route }: { run: Run; route: Route }): JSX.Element {
  const { total } = run.report.cycles;
  const viewport = within({ from: numberOf(route.from) ?? 0, to: numberOf(route.to) ?? total }, total);
  const cursor = Math.max(0, Math.min(numberOf(route.at) ?? total, total));
  const order = route.sort && Object.hasOwn(ORDERS, route.sort) ? route.sort : "cycles";
  const compiler = useMemo(() => compilerLanesOf(run), [run]);
  const threads = useMemo(() => threadRowsOf(run), [run]);
  const coarsening = useMemo(() => coarseningNote(run.timeline.turns, (cycles) => run.time(cycles)), [run]);
  const methods = useMemo(
    () => sortedBy(run.search(route.q), (method) => ORDERS[order](run, method)),
    [run, route.q, order],
  );
  const chosen = run.method(route.method);

  const show = (wanted: Viewport): void => {
    const { from, to } = within(wanted, total);
    amend({ from: `${from}`, to: `${to}` });
  };
  const moveTo = (time: number | undefined): void => {
    if (time === undefined) return;
    const at = Math.round(Math.max(0, Math.min(time, total)));
    show(showing(viewport, at));
    amend({ at: `${at}` });
  };
  const events = chosen ? run.eventsOf(chosen) : run.report.events;
  const eventsUpTo = (time: number): number => countUpTo(events, time, ({ at }) => at);
  const toPrevious = (): void => moveTo(events[eventsUpTo(cursor - 1) - 1]?.at);
  const toNext = (): void => moveTo(events[eventsUpTo(cursor)]?.at);
  const span = viewport.to - viewport.from;
  const zoom = (factor: number) => (): void =>
    show(
      zoomed(
        viewport,
        factor,
        route.at && cursor >= viewport.from && cursor <= viewport.to ? cursor : viewport.from + span / 2,
      ),
    );
  const step = (lanes: number) => (): void =>
    amend({ method: (methods[Math.max(0, (chosen ? methods.indexOf(chosen) : -1) + lanes)] ?? chosen)?.method });
  const open = (method = chosen): void => method && navigate({ view: "method", run: route.run, method: method.method });
  const [zoomIn, zoomOut, showAll] = [zoom(ZOOM_STEP), zoom(1 / ZOOM_STEP), () => amend({ from: "", to: "" })];
  useKeys({
    w: zoomIn,
    "+": zoomIn,
    "=": zoomIn,
    s: zoomOut,
    "-": zoomOut,
    a: () => show(panned(viewport, -span / 5)),
    d: () => show(panned(viewport, span / 5)),
    0: showAll,
    Home: () => moveTo(0),
    End: () => moveTo(total),
    "[": toPrevious,
    "]": toNext,
    ArrowLeft: () => moveTo(cursor - span / 100),
    ArrowRight: () => moveTo(cursor + span / 100),
    ArrowUp: step(-1),
    ArrowDown: step(1),
    Enter: () => open(),
    Escape: () => amend({ method: "" }),
  });

  return (
    <>
      <section class="card timeline" aria-label="Timeline">
        <header>
          <fieldset class="tabs" aria-label="Zoom">
            <button type="button" aria-label="Zoom in" onClick={zoomIn}>
              +
            </button>
            <button type="button" aria-label="Zoom out" onClick={zoomOut}>
              −
            </button>
            <button type="button" onClick={showAll}>
              Whole run
            </button>
          </fieldset>
          <fieldset class="tabs" aria-label="Events">
            <button type="button" aria-label="Previous event" onClick={toPrevious}>
              ‹ event
            </button>
            <button type="button" aria-label="Next event" onClick={toNext}>
              event ›
            </button>
          </fieldset>
          <label class="aside">
            {counted(methods.length, "method")} by{" "}
            <select
              aria-label="Order"
              value={order}
              onChange={({ currentTarget }) => amend({ sort: currentTarget.value, lanes: "" })}
            >
              {Object.keys(ORDERS).map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
          <ul class="legend">
            {(["interpreter", "baseline", "optimized", "aot", "osr"] as const).map(
              (tier) =>
                (tier !== "aot" || run.report.profile !== undefined || run.report.cycles.aot > 0) && (
                  <li key={tier}>
                    <i class={`rung ${tier}`} />
                    {tier}
                  </li>
                ),
            )}
            <MarkLegend />
          </ul>
        </header>
        <LanesCanvas
          scene={{ run, compiler, threads, methods, chosen, cursor, ...viewport }}
          scroll={numberOf(route.lanes) ?? 0}
          onScroll={(lanes) => amend({ lanes: lanes > 0 ? `${lanes}` : "" })}
          onShow={show}
          onPoint={(at, method) =>
            amend({ ...(at !== undefined && { at: `${at}` }), ...(method && { method: method.method }) })
          }
          onOpen={open}
        />
        <footer class="aside">
          Click to set the cursor · drag to pan · Ctrl and the wheel to zoom · [ and ] step through events
          {coarsening && <div>{coarsening}</div>}
        </footer>
      </section>
      <MomentPanel run={run} at={cursor} chosen={chosen} jobs={compiler.jobs} listed={route.tier} />
    </>
  );
}
