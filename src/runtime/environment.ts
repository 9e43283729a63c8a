// What a virtual machine is handed: its classes, its core library, and somewhere to print.

import type { ClassDef, MethodDef, MethodRef } from "../dex/model.ts";
import type { RuntimeClass } from "./runtime-class.ts";
import type { Eventual } from "./threads/steps.ts";
import type { GuestObject, Value } from "./values.ts";
import type { Vm } from "./vm.ts";

export interface ClassPath {
  find(descriptor: string): ClassDef | undefined;
}

/** What depends on the dex files that the classes lie in, or would lie in on a phone. */
export interface Packaging {
  /** Where the method's first instruction lies in memory, in bytes. */
  addressOf(holder: ClassDef, method: MethodDef): number;
  /** Whether the dex file that holds one of the program's classes has a type id for the descriptor. */
  names(holder: ClassDef, descriptor: string): boolean;
}

/**
 * A method written in TypeScript. After `vm` come the receiver, if there is one, and the arguments as `Value`s: a
 * long is a bigint, a boolean 0 or 1. The result is wrapped or rounded to the return type, so it may be a boolean.
 * It has no frame of its own, and throws by `throw vm.exceptions.create(...)`.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: a native that returns nothing is written as a void function
export type Native = (vm: Vm, ...args: never[]) => Value | boolean | undefined | void;

/** A native that spares the bigints: it takes a long as two words, and returns one as an `Entry` does. */
export interface SplitNative {
  readonly inHalves: Native;
}

/** A native that can be suspended: it waits, or calls guest code through `vm.calling`. It gives steps, or a result if it needs none. */
export interface SteppedNative {
  readonly inSteps: (vm: Vm, ...args: never[]) => Eventual<ReturnType<Native>>;
  /** For a synchronized method: what does the same, and faster, while no other thread holds the receiver's monitor. */
  readonly uncontended?: Native;
}

export type NativeBody = Native | SplitNative | SteppedNative;

/** State that only natives see, with its initial values. */
export type HostFields = Readonly<Record<string, string | number | boolean | null>>;

/** The built-in classes. They win over the class path, and their fields are stored under their own names. */
export interface CoreLibrary extends ClassPath {
  readonly hasJdk: boolean;
  /** The rest of the library, which the class path wins over. */
  findInJdk(descriptor: string): ClassDef | undefined;
  /** A method that a built-in class gets only when something names it, so that other runs leave the JDK closed. */
  lateMethod(owner: string, signature: string): MethodDef | undefined;
  /** Likewise for a static field. It comes in a class of the same name, with the initializer that sets it. */
  lateStatics(owner: string, fieldName: string): ClassDef | undefined;
  /** java.lang.String needs `value`, and java.lang.Class `reflected`. */
  hostFields(descriptor: string): HostFields;
  nativeOf(vm: Vm, method: MethodRef): NativeBody | undefined;
  /** Makes a standard exception with the current stack trace, without running bytecode. */
  newThrowable(vm: Vm, klass: RuntimeClass, message: string | undefined, cause: GuestObject | undefined): GuestObject;
  /**
   * Advice for a class or member of the platform that tierlab lacks. Using one stops the run, since a linkage error
   * that the program catches would silently change what it computes. Absent for the program's own classes.
   */
  adviceOnMissing(owner: string, member?: string): string | undefined;
}

export interface Output {
  write(stream: "stdout" | "stderr", text: string): void;
}

/** Thrown by System.exit. */
export class ProgramExit extends Error {
  constructor(readonly status: number) {
    super(`the program exited with status ${status}`);
  }
}

/** Sees each call that is made, in every tier, once its site is stored at `depth`. It changes no decision or cycle. */
export interface CallObserver {
  /** Only a virtual or interface call has a receiver here. */
  calling(depth: number, receiver: RuntimeClass | undefined): void;
}
