// Whole programs, as smali. A driver calls a few workers round after round, and prints a checksum after each.
//
// The driver does all that inside its class initializer, where the JIT refuses its methods. So the time of a run goes
// into compiling the code that differs from one program to the next.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { IN_PROCESS_CALL_DEPTH } from "../../../src/workers/run-in-process.ts";
import { writeCall } from "./calls.ts";
import { jumpUnlessIn, lateRound } from "./conditions.ts";
import { constant } from "./constants.ts";
import { choice, listOf, oneIn, pick, rarely } from "./forms.ts";
import { catchingAll } from "./handlers.ts";
import * as heap from "./heap.ts";
import { callee, worker } from "./methods.ts";
import { BASE, POOL, POOL_SIZE, ROUND, STRING } from "./types.ts";
import { outline, World } from "./world.ts";

const ROUNDS = 16;
const CHECKSUM = readFileSync(new URL("checksum.smali", import.meta.url), "utf8");

const inRound = (code, round, write) => code.unless((end) => jumpUnlessIn(code, round, end), write);

function callWorker(code, declared) {
  const slot = () => code.compute("I", "and-int/lit8", () => [code.load(ROUND), 1]);
  const object = () => code.compute(BASE, "aget-object", () => [code.load(POOL), slot()]);
  code.log("I", () => writeCall(code, declared, () => [object(), code.load(ROUND)]));
}

/** Calls the workers from so many frames down. Near the end of the stack, any call in them may be the one to overflow. */
function addDescent(world, workers) {
  heap.addMethod(world, "LDriver;", "static descend(I)V", ["I"], (code) => {
    code.unless(
      (end) => code.line(`if-eqz p0, ${end}`),
      () => {
        code.invoke("static", "LDriver;->descend(I)V", () => [code.compute("I", "add-int/lit8", () => ["p0", -1])]);
        code.line("return-void");
      },
    );
    for (const declared of workers) catchingAll(code, () => callWorker(code, declared));
    code.line("return-void");
  });
}

function addMain(world, workers, { changes, edges, dive, endsUnprotected }) {
  const descend = (code, depth) => code.invoke("static", "LDriver;->descend(I)V", () => [code.int(depth)]);
  heap.addMethod(world, "LDriver;", "static constructor <clinit>()V", [], (code) => {
    code.invoke("static", "LDriver;->start()V", () => []);
    code.place(":round");
    code.briefly(() => heap.writeNextValues(code, edges));
    for (const { round, slot, klass } of changes)
      inRound(code, round, () => heap.putInPool(code, slot, pick(world.instantiable, klass)));
    descend(code, 0);
    if (dive)
      inRound(code, dive.round, () => catchingAll(code, () => descend(code, IN_PROCESS_CALL_DEPTH - dive.room)));
    code.invoke("static", "LDriver;->logHeap()V", () => []);
    code.invoke("static", "LDriver;->print()V", () => []);
    const next = code.compute("I", "add-int/lit8", () => [code.load(ROUND), 1]);
    code.line(`sput ${next}, ${ROUND}`);
    code.perform("if-lt", () => [next, code.int(ROUNDS), ":round"]);
    code.line("return-void");
  });
  heap.addMethod(world, "LMain;", `public static main([${STRING})V`, [`[${STRING}`], (code) => {
    code.invoke("static", "LDriver;->print()V", () => []);
    if (endsUnprotected) callWorker(code, workers[0]);
    code.line("return-void");
  });
}

const schedule = fc.record({
  changes: listOf(fc.record({ round: lateRound, slot: fc.constantFrom(0, 1, 2, POOL_SIZE - 1), klass: choice }), 5),
  edges: fc.array(constant, { minLength: ROUNDS, maxLength: ROUNDS }),
  dive: rarely(4, fc.record({ round: lateRound, room: fc.integer({ min: 4, max: 8 }) })),
  endsUnprotected: oneIn(3),
});

function write({ outline, callees, workers, initializers, startingHeap, schedule }) {
  const world = new World(outline, initializers.ofHolders.length);
  heap.addFields(world);
  heap.addConstructors(world);
  heap.addLogging(world);
  heap.addSetUp(world, startingHeap);
  heap.addReplacers(world);
  for (const [index, add] of callees.entries()) add(world, `m${index}`);
  heap.addInitializers(world, initializers);
  const declared = workers.map((add, index) => add(world, `work${index}`));
  addDescent(world, declared);
  addMain(world, declared, schedule);
  world.membersOf("LDriver;").push(CHECKSUM);
  return world.text;
}

export const programs = fc
  .record({
    workers: fc.array(worker, { minLength: 1, maxLength: 2 }),
    callees: listOf(callee, 8),
    initializers: heap.initializers,
    schedule,
    outline,
    startingHeap: heap.startingHeap,
  })
  .map(write);
