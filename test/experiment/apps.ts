// The apps that the experiment can scroll.
import type { Input, RunOptions } from "../../src/index.ts";
import { composeApk } from "./compose-apk.ts";

export interface App {
  readonly inputs: readonly Input[];
  /** More than it spends before its first frame. */
  readonly setupCycles: number;
  /** Makes it draw this many frames, and names the method that draws one. */
  readonly options: (frames: number, hertz: number) => RunOptions;
}

export const APPS: Readonly<Record<string, App>> = {
  compose: {
    inputs: ["programs/compose/Driver.java"],
    setupCycles: 35e6,
    options: (frames, hertz) => ({ libraries: [composeApk()], frame: "Driver.frame", args: [`${frames}`, `${hertz}`] }),
  },
  scrolling: {
    inputs: ["programs/scrolling"],
    setupCycles: 2e6,
    options: (frames, hertz) => ({ frame: "Scrolling.frame", args: [`${frames}`, `${hertz}`] }),
  },
};
