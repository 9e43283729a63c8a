// The canvas, and what the pointer does on it. The browser scrolls a spacer, and the canvas stays put.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MethodReport } from "../../../model/run-report.ts";
import { eventSentence } from "../../text/event-types.ts";
import { useSize } from "../use-size.ts";
import { LANE_HEIGHT, layoutOf, Painter, type Scene } from "./painter.ts";
import { Pen } from "./pen.ts";
import { panned, type Viewport, zoomed } from "./viewport.ts";

/** A press that moves less than this is a click. */
const DRAG_PIXELS = 4;

interface Props {
  scene: Omit<Scene, "width" | "height" | "scroll">;
  onShow: (viewport: Viewport) => void;
  onPoint: (time: number | undefined, method: MethodReport | undefined) => void;
  onOpen: (method: MethodReport | undefined) => void;
}

export function LanesCanvas({ scene, onShow, onPoint, onOpen }: Props): JSX.Element {
  const [scroller, { width, height }] = useSize();
  const [scroll, setScroll] = useState(0);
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
  useEffect(() => {
    const top = chosen ? methods.indexOf(chosen) * LANE_HEIGHT : -1;
    if (scroller.current && top >= 0 && height > 0)
      scroller.current.scrollTop = Math.min(
        top,
        Math.max(scroller.current.scrollTop, top + LANE_HEIGHT + layout.top - height),
      );
  }, [chosen, methods, height]);

  const methodAt = ({ offsetY }: MouseEvent): MethodReport | undefined =>
    offsetY < layout.top ? undefined : methods[Math.floor((offsetY - layout.top + scroll) / LANE_HEIGHT)];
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
      onScroll={({ currentTarget }) => setScroll(currentTarget.scrollTop)}
    >
      <div style={{ height: `${Math.max(height, layout.top + methods.length * LANE_HEIGHT)}px` }}>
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
              onPoint(event.offsetX < layout.left ? undefined : layout.timeAt(event.offsetX), methodAt(event));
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
