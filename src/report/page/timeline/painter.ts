// Draws the timeline. Only the lanes in sight are drawn, so their number does not matter.

import type { MethodReport } from "../../../model/run-report.ts";
import { gotStub, spenderOf } from "../../../study/code-names.ts";
import { markOf, thinned } from "../marks.tsx";
import type { Run } from "../run.ts";
import { timeTicks } from "../ticks.ts";
import { BAR_HEIGHTS, type CompilerLanes, laneOf } from "./lanes.ts";
import type { Pen } from "./pen.ts";
import type { ThreadRow } from "./thread-rows.ts";
import type { Viewport } from "./viewport.ts";

const LANE_HEIGHT = 24;
/** On a screen narrower than this, a column would cut many names to the same text. So each gets a line over its lane. */
const NARROW = 560;
const NAME_LINE = 16;
const RULER_HEIGHT = 30;
const TRACK_HEIGHT = 28;
const THREAD_HEIGHT = 18;
const BAR_HEIGHT = 16;
const RIGHT_MARGIN = 12;
const NAME = { size: 12, font: "mono" } as const;
const LABEL = { size: 10 };

export interface Scene extends Viewport {
  readonly run: Run;
  readonly compiler: CompilerLanes;
  readonly threads: readonly ThreadRow[];
  readonly methods: readonly MethodReport[];
  readonly chosen: MethodReport | undefined;
  readonly cursor: number;
  readonly width: number;
  readonly height: number;
  readonly scroll: number;
}

/** Where things are, for drawing and for pointing. */
export function layoutOf({ run, threads, from, to, width }: Pick<Scene, "run" | "threads" | "from" | "to" | "width">) {
  const isNarrow = width < NARROW;
  const left = Math.round(Math.min(260, width * (isNarrow ? 0.28 : 0.34)));
  const pixelsPerCycle = (width - left - RIGHT_MARGIN) / (to - from);
  const threadsTop = RULER_HEIGHT + TRACK_HEIGHT * (run.report.frames ? 3 : 2);
  return {
    left,
    isNarrow,
    laneHeight: LANE_HEIGHT + (isNarrow ? NAME_LINE : 0),
    rulerHeight: RULER_HEIGHT,
    threadsTop,
    top: threadsTop + THREAD_HEIGHT * threads.length + 6,
    pixelsPerCycle,
    x: (time: number): number => left + (time - from) * pixelsPerCycle,
    timeAt: (x: number): number => Math.round(Math.min(to, Math.max(from, from + (x - left) / pixelsPerCycle))),
  };
}

export class Painter {
  private readonly layout: ReturnType<typeof layoutOf>;
  /** By row and colour. Of the many bars that can share a pixel, only a taller one is drawn over the first. */
  private readonly lastBars = new Map<string, { pixel: number; height: number }>();

  constructor(
    private readonly pen: Pen,
    private readonly scene: Scene,
  ) {
    this.layout = layoutOf(scene);
  }

  paint(): void {
    const { scene, layout } = this;
    const { width, height, scroll, methods } = scene;
    this.pen.fill("surface", 0, 0, width, height);
    const ticks = timeTicks(
      scene.from,
      scene.to,
      (width - layout.left) / 80,
      scene.run.report.options.costs.cyclesPerMicrosecond,
    );
    for (const { at } of ticks) this.pen.fill("line", Math.round(layout.x(at)), layout.top, 1, height);
    const first = Math.floor(scroll / layout.laneHeight);
    for (const [index, method] of methods.slice(first, first + Math.ceil(height / layout.laneHeight)).entries())
      this.lane(method, layout.top + (first + index) * layout.laneHeight - scroll);
    this.pen.fill("raised", 0, 0, width, layout.top);
    this.pen.fill("line", 0, layout.top - 1, width, 1);
    for (const { at, label } of ticks) {
      this.pen.fill("line", Math.round(layout.x(at)), 8, 1, layout.top - 8);
      const isUnderCursor = Math.abs(layout.x(at) + 24 - Math.min(layout.x(scene.cursor), width - 34)) < 54;
      if (layout.x(at) < width - 50 && !isUnderCursor)
        this.pen.text("faint", label, layout.x(at) + 5, RULER_HEIGHT / 2, { size: 11 });
    }
    this.compiler(RULER_HEIGHT);
    this.queue(RULER_HEIGHT + TRACK_HEIGHT);
    this.frames(RULER_HEIGHT + 2 * TRACK_HEIGHT);
    this.threads();
    this.cursor();
  }

  private lane(method: MethodReport, top: number): void {
    const { run, chosen, width } = this.scene;
    const { spans, osrFrom, marks } = laneOf(run, method);
    const { laneHeight, isNarrow, left } = this.layout;
    const floor = top + laneHeight - 4;
    if (method === chosen) this.pen.fill("chosen", 0, top, width, laneHeight);
    const name = this.pen.fitted(run.names.method(method.method), (isNarrow ? width : left) - 22, NAME);
    this.pen.text(
      method.origin === "user" ? "text" : "faint",
      name,
      12,
      top + (isNarrow ? NAME_LINE : LANE_HEIGHT) / 2 + 2,
      NAME,
    );
    for (const { from, to, tier } of spans) {
      const height = BAR_HEIGHT * BAR_HEIGHTS[spenderOf(tier)];
      this.bar(spenderOf(tier), from, to, floor, height, height === BAR_HEIGHT ? tier : "");
    }
    if (osrFrom !== undefined) this.bar("osr", osrFrom, run.report.cycles.total, floor + 3, 3);
    const inSight = marks.filter(({ at }) => at >= this.scene.from && at <= this.scene.to);
    for (const mark of thinned(inSight, 3 / this.layout.pixelsPerCycle)) {
      const { sign, tone } = markOf(mark);
      this.pen.text(tone === "osr" ? "osr-text" : tone, sign, this.layout.x(mark.at), floor - 11, {
        size: 13,
        align: "center",
        hasHalo: true,
      });
    }
  }

  private compiler(top: number): void {
    const { run, compiler } = this.scene;
    this.pen.text("text", "Compiler", 12, top + TRACK_HEIGHT / 2, { size: 12 });
    for (const { from, to, kind, method } of compiler.jobs) {
      const isWide = (to - from) * this.layout.pixelsPerCycle > 60;
      const height = kind === "baseline" ? 14 : 20;
      this.bar(
        kind,
        from,
        to,
        top + TRACK_HEIGHT - 4,
        height,
        isWide ? `${gotStub(run.method(method)) ? "stub" : kind} ${run.names.method(method)}` : "",
      );
    }
  }

  private queue(top: number): void {
    const {
      run,
      compiler: { queue, longestQueue },
    } = this.scene;
    this.pen.text(
      "text",
      `Queue${this.layout.isNarrow ? " ≤" : ", up to"} ${longestQueue}`,
      12,
      top + TRACK_HEIGHT / 2,
      { size: 12 },
    );
    for (const [index, { at, length }] of queue.entries()) {
      if (length > 0)
        this.bar(
          "faint",
          at,
          queue[index + 1]?.at ?? run.report.cycles.total,
          top + TRACK_HEIGHT - 4,
          Math.max(2, (20 * length) / longestQueue),
        );
    }
  }

  private frames(top: number): void {
    const { frames } = this.scene.run.report;
    if (!frames) return;
    this.pen.text("text", "Frames", 12, top + TRACK_HEIGHT / 2, { size: 12 });
    for (const [frame, spent] of frames.cycles.entries()) {
      const [start, isJanky] = [frames.starts[frame], spent > frames.budget];
      this.bar(isJanky ? "bad" : "frame", start, start + spent, top + TRACK_HEIGHT - 4, isJanky ? 20 : 8);
    }
  }

  private threads(): void {
    for (const [row, { label, colour, turns }] of this.scene.threads.entries()) {
      const top = this.layout.threadsTop + row * THREAD_HEIGHT;
      const name = this.pen.fitted(label, this.layout.left - 22, { size: 12 });
      this.pen.text("text", name, 12, top + THREAD_HEIGHT / 2, { size: 12 });
      for (const { from, to } of turns) this.bar(colour, from, to, top + THREAD_HEIGHT - 4, 10);
    }
  }

  private cursor(): void {
    const {
      layout,
      scene: { cursor, from, to, height, width, run },
    } = this;
    if (cursor < from || cursor > to) return;
    const x = Math.round(layout.x(cursor));
    const centre = Math.min(x, width - 34);
    this.pen.fill("text", x - 0.75, RULER_HEIGHT - 6, 1.5, height);
    this.pen.pill("text", centre - 33, 5, 66, 20);
    this.pen.text("surface", run.time(cursor), centre, RULER_HEIGHT / 2 + 0.5, { size: 11, align: "center" });
  }

  private bar(colour: string, from: number, to: number, floor: number, height: number, label = ""): void {
    const { layout, scene } = this;
    if (to < scene.from || from > scene.to) return;
    const [left, right] = [layout.x(Math.max(from, scene.from)), layout.x(Math.min(to, scene.to))];
    const last = this.lastBars.get(colour + floor);
    if (last?.pixel === Math.floor(right) && last.height >= height && right - left < 1) return;
    this.lastBars.set(colour + floor, { pixel: Math.floor(right), height });
    const width = right - left > 4 ? right - left - 1 : Math.max(1, right - left);
    this.pen.fill(colour, left, floor - height, width, height);
    if (!label || width < 60) return;
    const ink = colour === "aot" ? "on-dark" : "on-light";
    this.pen.text(ink, this.pen.fitted(label, width - 8, LABEL), left + 5, floor - height / 2 + 0.5, LABEL);
  }
}
