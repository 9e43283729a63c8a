#!/usr/bin/env node
import { newWorker } from "../workers/new-worker.ts";
import { adaptToSmallMachine } from "../workers/small-machine.ts";

const argv = process.argv.slice(2);
adaptToSmallMachine(argv[0] === "run");
// A Worker takes as long to start as the rest of the command does, so the two start side by side.
const worker = argv[0] === "run" ? newWorker() : undefined;
import("./main.ts").then(({ main }) => main(argv, worker));
