// Scrolls an app on a modelled phone, and counts as ART's authors did.
import { run } from "../../dist/index.js";
import type { RunOptions } from "../../src/index.ts";
import { busyCyclesOf } from "../../src/model/run-report.ts";
import type { App } from "./apps.ts";
import { budgetAt, costsAt, fitClock } from "./clock.ts";
import { FITTED, type Phone, VERSIONS } from "./series.ts";

/** A fit needs some frames beyond ART's count, to tell a clock that is too fast. */
const SPARE_FRAMES = 1.1;

async function draw(app: App, phone: Phone, clock: number, count: number, options: RunOptions) {
  const { report, stderr } = await run(app.inputs, {
    ...app.options(count, phone.hertz),
    costs: costsAt(clock),
    frameBudget: budgetAt(clock, phone),
    vsyncs: phone.vsyncs,
    ...options,
  });
  const { outcome, frames } = report;
  if (!frames || (outcome.status !== 0 && !(options.maxCycles && outcome.kind === "limit")))
    throw new Error(`the app did not draw its frames: ${outcome.detail ?? outcome.kind}\n${stderr}`);
  return { ...report, frames };
}

export function clockFor(app: App, phone: Phone): Promise<number> {
  const count = Math.min(phone.vsyncs, Math.ceil(phone.frames * SPARE_FRAMES));
  const options = { policy: VERSIONS[FITTED] };
  return fitClock(phone, async (clock) => (await draw(app, phone, clock, count, options)).frames.cycles);
}

export type Scroll = Awaited<ReturnType<typeof scroll>>;

/** The run ends with the phone's time, and only the frames drawn by then count. */
export async function scroll(app: App, phone: Phone, clock: number, options: RunOptions) {
  const budget = budgetAt(clock, phone);
  const maxCycles = app.setupCycles + (phone.vsyncs + 1) * budget;
  const { frames, cycles } = await draw(app, phone, clock, phone.vsyncs, { ...options, maxCycles });
  if (frames.starts[0] > app.setupCycles + budget) throw new Error("the app's setupCycles are too few");
  const drawn = frames.cycles.slice(0, frames.drawnInVsyncs);
  const percentOfCycles = (part) => (100 * part) / busyCyclesOf(cycles);
  return {
    cycles: drawn,
    frames: drawn.length,
    janky: (100 * drawn.filter((spent) => spent > budget).length) / drawn.length,
    interpreter: percentOfCycles(cycles.interpreter),
    baseline: percentOfCycles(cycles.baseline),
    optimized: percentOfCycles(cycles.optimized),
  };
}
