// All that the page shows is in its address, so that a link survives a reload.
import { useLayoutEffect, useState } from "preact/hooks";

type Place = "view" | "run" | "method" | "code" | "pc" | "path" | "term" | "pair" | "q" | "sort" | `more-${string}`;
/** Times are in cycles. `lanes` is how far they are scrolled, and `tier` is the one whose methods are listed. */
type OnTimeline = "at" | "from" | "to" | "lanes" | "tier";

export type Route = Readonly<Partial<Record<Place | OnTimeline, string>>>;

/** Browsers limit how often a page may rewrite its address, so a drag writes it only when it rests or ends. */
const SETTLING_MILLISECONDS = 150;

const inAddress = (): Route => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

let latest = inAddress();
let timer = 0;
/** Counts the links followed, and the steps through the history. */
let visit = 0;
/** Where the reader last was in each view of each run, so that its tab leads back there. */
const lastPlaces = new Map<string, Route>();

const viewKey = ({ view, run }: Route): string => `${view} ${Number(run ?? 0)}`;

export const currentRoute = (): Route => latest;
export const currentVisit = (): number => visit;
export const lastPlaceIn = (route: Route): Route => lastPlaces.get(viewKey(route)) ?? route;

function arriveAt(route: Route): void {
  latest = route;
  lastPlaces.set(viewKey(route), route);
  onChange(route);
}

let onChange: (route: Route) => void;

export const hrefOf = (route: Route): string =>
  `#${new URLSearchParams(Object.entries(route).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;

/** The part of an address that points at a call. `path` is there only for one inside an inlined callee. */
export const atCall = (path: readonly number[] = []): Route => ({
  pc: path[0]?.toString(),
  path: path.length > 1 ? path.join("-") : "",
});

export function numberOf(text: string | undefined): number | undefined {
  return text && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** Leaves in the history's entry what Back should return to. */
function settle(): void {
  if (!timer && history.state === scrollY) return;
  history.replaceState(scrollY, "", timer ? hrefOf(latest) : undefined);
  clearTimeout(timer);
  timer = 0;
}

function follow(): void {
  clearTimeout(timer);
  timer = 0;
  visit++;
  arriveAt(inAddress());
}

/** Adds an entry to the history, as a link does. */
export function navigate(route: Route): void {
  settle();
  if (hrefOf(route) !== location.hash) history.pushState(null, "", hrefOf(route));
  follow();
}

/** Changes the history's last entry. */
export function amend(change: Route): void {
  arriveAt({ ...latest, ...change });
  clearTimeout(timer);
  timer = setTimeout(settle, SETTLING_MILLISECONDS);
}

/** For the root component alone. */
export function useRoute(): Route {
  const [route, setRoute] = useState(latest);
  useLayoutEffect(() => {
    onChange = setRoute;
    lastPlaces.set(viewKey(latest), latest);
    history.scrollRestoration = "manual";
    addEventListener("popstate", follow);
    // A click gets here before its link is followed.
    for (const type of ["click", "change", "keyup", "scrollend"]) addEventListener(type, settle);
  }, []);
  return route;
}

/**
 * After Back, scrolls to where the reader was. In a new view, scrolls to what the link was about, or else to the top.
 */
export function restoreScroll(): void {
  scrollTo(0, history.state ?? 0);
  if (history.state === null) {
    // A call inside an inlined callee has no line of its own in this method, only a row of the tree.
    const chosen =
      document.querySelector(".tree .exact") ?? document.querySelector(".listing .chosen, .glossary .chosen");
    chosen?.scrollIntoView({ block: "center" });
  }
}
