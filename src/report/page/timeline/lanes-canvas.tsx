// The canvas, and what the pointer does on it. The browser scrolls a spacer, and the canvas stays put.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { MethodReport } from "../../../model/run-report.ts";
import { eventSentence } from "../../text/event-types.ts";
import { isMark, markNear } from "../marks.tsx";
import { currentVisit } from "../route.ts";
import { useSize } from "../use-size.ts";
import { layoutOf, Painter, type Scene } from "./painter.ts";
import { Pen } from "./pen.ts";
import { panned, type Viewport, zoomed } from "./viewport.ts";

/** A press that moves less than this is a click. */
const DRAG_PIXELS = 4;

interface Props {
  scene: Omit<Scene, "width" | "height" | "scroll">;
  /** In pixels. */
  scroll: number;
  onScroll: (scroll: number) => void;
  onShow: (viewport: Viewport) => void;
  onPoint: (time: number | undefined, method: MethodReport | undefined) => void;
  onOpen: (method: MethodReport | undefined) => void;
}

export function LanesCanvas({ scene, scroll, onScroll, onShow, onPoint, onOpen }: Props): JSX.Element {
  const [scroller, { width, height }] = useSize();
  const shownChoice = useRef(scroll > 0 ? scene.chosen : undefined);
  const canvas = useRef<HTMLCanvasElement>(null);
  const press = useRef<{ x: number; viewport: Viewport; scrubs: boolean; hasMoved: boolean } | undefined>(undefined);
  const layout = layoutOf({ ...scene, width });
  const { methods, chosen, run, cursor } = scene;

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || width === 0) return;
    context.canvas.width = width * devicePixelRatio;
    context.canvas.height = height * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    new Painter(new Pen(context), { ...scene, width, height, scroll }).paint();
  });
  // The address says where the lanes are, also after a reload or Back.
  useLayoutEffect(() => {
    if (scroller.current && height > 0 && Math.abs(scroller.current.scrollTop - scroll) > 1)
      scroller.current.scrollTop = scroll;
  }, [height > 0, currentVisit(), methods]);
  useEffect(() => {
    if (height === 0 || chosen === shownChoice.current) return;
    shownChoice.current = chosen;
    const top = chosen ? methods.indexOf(chosen) * layout.laneHeight : -1;
    if (scroller.current && top >= 0)
      scroller.current.scrollTop = Math.min(
        top,
        Math.max(scroller.current.scrollTop, top + layout.laneHeight + layout.top - height),
      );
  }, [chosen, methods, height]);

  const methodAt = ({ offsetY }: MouseEvent): MethodReport | undefined =>
    offsetY < layout.top ? undefined : methods[Math.floor((offsetY - layout.top + scroll) / layout.laneHeight)];
  const timeClicked = (event: MouseEvent): number => {
    const method = methodAt(event);
    const marks = method ? run.eventsOf(method).filter(isMark) : [];
    return markNear(marks, event.offsetX, layout.x)?.at ?? layout.timeAt(event.offsetX);
  };
  const tipAt = (event: PointerEvent): string => {
    const method = methodAt(event);
    if (!method) return "";
    const near = run.eventsOf(method).findLast(({ at }) => Math.abs(layout.x(at) - event.offsetX) <= DRAG_PIXELS);
    const isOnLane = near && event.offsetX >= layout.left;
    return `${run.names.method(method.method)}${isOnLane ? `\n${eventSentence(run, near)}` : ""}`;
  };
  const move = (event: PointerEvent): void => {
    const start = press.current;
    if (canvas.current) canvas.current.title = tipAt(event);
    if (!start) return;
    start.hasMoved ||= Math.abs(event.offsetX - start.x) > DRAG_PIXELS;
    if (start.scrubs) onPoint(layout.timeAt(event.offsetX), undefined);
    else if (start.hasMoved) onShow(panned(start.viewport, (start.x - event.offsetX) / layout.pixelsPerCycle));
  };
  const wheel = (event: WheelEvent): void => {
    const sideways = event.shiftKey
      ? event.deltaX + event.deltaY
      : Math.abs(event.deltaX) > Math.abs(event.deltaY)
        ? event.deltaX
        : 0;
    const zooms = event.ctrlKey || event.metaKey;
    if (!zooms && sideways === 0) return;
    event.preventDefault();
    const factor = 2 ** Math.max(-0.5, Math.min(event.deltaY / 100, 0.5));
    onShow(
      zooms ? zoomed(scene, factor, layout.timeAt(event.offsetX)) : panned(scene, sideways / layout.pixelsPerCycle),
    );
  };

  return (
    <div
      class="lanes"
      ref={scroller}
      role="slider"
      tabIndex={0}
      aria-label="Time cursor"
      aria-valuemin={0}
      aria-valuemax={run.report.cycles.total}
      aria-valuenow={cursor}
      aria-valuetext={run.time(cursor)}
      onScroll={({ currentTarget }) => onScroll(Math.round(currentTarget.scrollTop))}
    >
      <div style={{ height: `${Math.max(height, layout.top + methods.length * layout.laneHeight)}px` }}>
        <canvas
          ref={canvas}
          style={{ width: `${width}px`, height: `${height}px` }}
          onPointerDown={(event) => {
            if (event.button !== 0) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            press.current = {
              x: event.offsetX,
              viewport: scene,
              scrubs: event.offsetY < layout.rulerHeight,
              hasMoved: false,
            };
          }}
          onPointerMove={move}
          onPointerUp={(event) => {
            if (press.current?.hasMoved === false)
              onPoint(event.offsetX < layout.left ? undefined : timeClicked(event), methodAt(event));
            press.current = undefined;
          }}
          onPointerCancel={() => {
            press.current = undefined;
          }}
          onDblClick={(event) => onOpen(methodAt(event))}
          onWheel={wheel}
        />
      </div>
    </div>
  );
}
