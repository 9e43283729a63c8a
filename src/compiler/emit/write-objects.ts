// Checks, allocation, fields, arrays and calls as JavaScript.

import { fillArrayData } from "../../runtime/array-data.ts";
import { elementWords, fieldWords, storeElement, storeField } from "../../runtime/generated/object-text.ts";
import { SMALL_ARRAY_LENGTH } from "../../runtime/heap.ts";
import { initializing } from "../../runtime/initialization.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import { runSteps } from "../../runtime/threads/steps.ts";
import { canStore, type GuestArray, type GuestObject } from "../../runtime/values.ts";
import type { Node, NodeOf } from "../graph/graph.ts";
import { canThrow } from "../graph/traits.ts";
import type { FunctionWriter } from "./function-writer.ts";
import type { NodeWriters } from "./node-writers.ts";
import { writeIntrinsic } from "./write-intrinsics.ts";

/** For an object that is not null. */
function isInstanceText({ source, vm, helpers }: FunctionWriter, object: string, klass: RuntimeClass): string {
  if (klass.hasNoSubtypes) return `${object}.klass === ${source.bind(klass, "class")}`;
  // A new marker changes prototypes, and V8 then throws code away. That does not pay for short-lived code.
  const marker = !helpers && vm.dispatch.markerOf(klass);
  return marker ? `${object}.${marker} === true` : `${source.bind(klass, "class")}.isAssignableFrom(${object}.klass)`;
}

function writeInvoke(writer: FunctionWriter, node: NodeOf<"invoke">): void {
  const { source, vm } = writer;
  const { dispatch, method, intrinsic } = node.op;
  if (intrinsic) {
    writeIntrinsic(writer, node, intrinsic);
  } else if (writer.helpers) {
    writer.callThroughHelper(node, writer.helpers);
  } else if (dispatch === "direct") {
    writer.call(node, `${source.bind(vm.dispatch.cellOf(method), "method")}.entry`);
  } else {
    const entry = `${source.word(node.inputs[0])}.${vm.dispatch.selectorOf(method)}`;
    const caller = writer.compilation.method;
    const notImplemented = (depth: number, receiver: GuestObject): never => {
      vm.stack.depth = depth;
      throw vm.runtimeWork.onBehalfOf(caller, () => vm.exceptions.notImplementing(receiver, method));
    };
    writer.call(
      node,
      dispatch === "virtual" ? entry : `(${entry} ?? ${source.bind(notImplemented, "notImplemented")})`,
    );
  }
}

function writeNewArray(writer: FunctionWriter, node: NodeOf<"new-array">): void {
  const { source, vm } = writer;
  const { klass } = node.op;
  const length = source.word(node.inputs[0]);
  const storage = `${source.bind(vm.heap.storageOf(klass), "newStorage")}(${length})`;
  const small = `new ${source.bind(vm.heap.arrayShape, "GuestArray")}(${source.bind(klass, "class")}, ${length}, ${storage})`;
  if (!canThrow(node)) {
    source.assign(node, small);
    return;
  }
  const large = writer.runtimeCall(node, (count: number) => vm.heap.newArray(klass, count), length);
  writer.catching(node, () => source.assign(node, `${length} >>> 0 <= ${SMALL_ARRAY_LENGTH} ? ${small} : ${large}`));
}

function writeString({ source, vm }: FunctionWriter, node: NodeOf<"string">): void {
  const { text } = node.op;
  const known = vm.heap.findInterned(text);
  let loaded: GuestObject | undefined;
  const load = (): GuestObject => {
    loaded ??= vm.heap.intern(text);
    return loaded;
  };
  source.assign(node, known ? source.bind(known, "string") : `${source.bind(load, "loadString")}()`);
}

function writeRuntimeCall(
  writer: FunctionWriter,
  node: Node,
  helper: (operand: never) => void,
  condition?: string,
): void {
  const call = writer.runtimeCall(node, helper, ...node.inputs.map((input) => writer.source.word(input)));
  writer.catching(node, () => writer.source.line(condition ? `if (${condition}) ${call};` : `${call};`));
}

export const OBJECT_WRITERS = {
  string: writeString,
  invoke: writeInvoke,
  "new-array": writeNewArray,
  "new-object": ({ source, vm }, node) =>
    source.assign(node, `new ${source.bind(vm.heap.constructorOf(node.op.klass), "Guest")}()`),
  "array-length": ({ source }, node, [array]) => source.assign(node, `${array}.length`),
  "array-get": ({ source }, node, words) => {
    const place = elementWords(node.op.element, words[0], words[1]);
    source.assign(node, place[0], place[1]);
  },
  "array-set": ({ source }, { op }, words) => storeElement(source, op.element, words[0], words[1], words.slice(2)),
  "field-get": ({ source }, node, words) => {
    const place = fieldWords(source, node.op.field, words[0]);
    source.assign(node, place[0], place[1]);
  },
  "field-set": ({ source }, { op, inputs }, words) =>
    storeField(source, op.field, words[0], source.words(inputs[inputs.length - 1])),
  "instance-of": (writer, node, [object]) => {
    writer.source.assign(node, `${object} !== null && ${isInstanceText(writer, object, node.op.klass)} ? 1 : 0`);
  },

  "null-check": (writer, node, [object]) => {
    const { source } = node.op;
    writer.throwIf(node, `${object} === null`, () => writer.vm.exceptions.nullPointer(source));
  },
  "zero-check": (writer, node, words) => {
    writer.throwIf(node, `(${words.join(" | ")}) === 0`, () => writer.vm.exceptions.divideByZero());
  },
  "bounds-check": (writer, node, [index, length]) => {
    const create = (at: number, size: number): GuestObject => writer.vm.exceptions.outOfBounds(size, at);
    writer.throwIf(node, `${index} >>> 0 >= ${length} >>> 0`, create, index, length);
  },
  "check-cast": (writer, node, [object]) => {
    const { klass } = node.op;
    const create = (found: GuestObject): GuestObject => writer.vm.exceptions.classCast(found, klass);
    writer.throwIf(node, `${object} !== null && !(${isInstanceText(writer, object, klass)})`, create, object);
  },
  "store-check": (writer, node, [value, array]) => {
    const create = (found: GuestObject, holder: GuestObject): GuestObject =>
      writer.vm.exceptions.arrayStore(found, holder);
    const { source } = writer;
    // Written in place, the loads of `klass` see only this site's classes.
    const misfits = [
      `${value} !== null`,
      `!${array}.klass.holdsAnything`,
      `${value}.klass !== ${array}.klass.component`,
      `!${source.bind(canStore, "canStore")}(${array}, ${value})`,
    ];
    writer.throwIf(node, misfits.join(" && "), create, value, array);
  },
  "implements-check": (writer, node, [object]) => {
    const { declared } = node.op;
    const create = (receiver: GuestObject): GuestObject => writer.vm.exceptions.notImplementing(receiver, declared);
    writer.throwIf(node, `${object}.${writer.vm.dispatch.selectorOf(declared)} === undefined`, create, object);
  },
  "init-check": (writer, node) => {
    const { klass } = node.op;
    if (klass.state === "initialized" && !writer.jumpToHandler) return;
    writeRuntimeCall(
      writer,
      node,
      () => runSteps(writer.vm, initializing(writer.vm, klass)),
      `!${writer.source.bind(klass, "class")}.isReady`,
    );
  },

  "fill-array": (writer, node) => {
    const { data } = node.op;
    writeRuntimeCall(writer, node, (array: GuestArray) => fillArrayData(writer.vm, array, data));
  },
  monitor: (writer, node, [object]) => {
    const monitors = writer.source.bind(writer.vm.monitors, "monitors");
    const create = (unowned: GuestObject): GuestObject => writer.vm.exceptions.unownedMonitor(unowned);
    const lock = (contended: GuestObject): void => runSteps(writer.vm, writer.vm.monitors.locking(contended));
    if (node.op.enters) writeRuntimeCall(writer, node, lock, `!${monitors}.tryLock(${object})`);
    else writer.throwIf(node, `!${monitors}.unlock(${object})`, create, object);
  },
  unresolved: (writer, node) => {
    const { failure, source } = node.op;
    const { exceptions } = writer.vm;
    writeRuntimeCall(writer, node, () => {
      throw failure ? exceptions.linkage(failure) : exceptions.unsupportedInstruction(source);
    });
  },
} satisfies Partial<NodeWriters>;
