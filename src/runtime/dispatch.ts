// Which JavaScript function a call reaches.
//
// `method.entry` is always the method's current code. The interpreter and short-lived baseline code read it at each call.
// Other compiled code makes a virtual call by reading a property of the receiver's prototype, and a direct call by reading
// one from the method's cell. V8 treats those properties as constants and inlines through them, so each change to one
// throws optimized code away. Until a method has code that is meant to stay, they therefore hold a forwarder: a function
// that never changes, and calls `method.entry`.
//
// To change such a property, it is deleted and set again. After a plain assignment, V8 would never again take it for a constant.
import { TUNING } from "../model/tuning.ts";
import type { Method } from "./members.ts";
import { ARRAY_SUPERTYPES, type RuntimeClass } from "./runtime-class.ts";
import type { Entry } from "./values.ts";

type Table = Record<string, unknown>;

/** Deleting a property makes V8 rebuild the whole prototype, so a method that many classes inherit does it for a few. */
const CONSTANT_PLACES = 8;

/** Every prototype gets these at once. Adding one later would change them all, and V8 would drop much optimized code. */
const UNIVERSAL = [
  "equals(Ljava/lang/Object;)Z",
  "hashCode()I",
  "clone()Ljava/lang/Object;",
  "toString()Ljava/lang/String;",
];

export interface EntryCell {
  readonly entry: Entry;
}

/** Every property that holds one method's entry. */
interface Binding {
  cell: EntryCell | undefined;
  /** What the places hold: the entry itself, or else a function that looks the entry up at each call. */
  direct: Entry | undefined;
  forwarder: Entry | undefined;
  readonly places: [table: Table, key: string][];
}

export class Dispatch {
  private readonly bindings = new Map<Method, Binding>();
  private readonly prototypes = new Map<RuntimeClass, Table>();
  private readonly interceptors = new Map<Method, (entry: Entry) => Entry>();
  private readonly selectors = new Map<Method, string>();
  private readonly markers = new Map<RuntimeClass, string>();

  /** `defaultEntry` gives a method's entry while it has no compiled code. */
  constructor(private readonly defaultEntry: (method: Method) => Entry) {}

  entryOf(method: Method): Entry {
    method.entry ??= this.defaultEntry(method);
    return method.entry;
  }

  /** Sends later calls to `entry`, or back to the method's default. `isPassing` says that other code will soon follow. */
  install(method: Method, entry: Entry | undefined, isPassing = false): void {
    const plain = entry ?? this.defaultEntry(method);
    method.entry = this.interceptors.get(method)?.(plain) ?? plain;
    method.isInterpreted = entry === undefined && method.hasCode && !method.isIntercepted;
    const binding = this.bindingOf(method);
    const forwards = (isPassing || method.isInterpreted) && TUNING.forwardsToPassingCode;
    if (forwards && !binding.direct) return;
    binding.direct = forwards ? undefined : method.entry;
    for (const [index, [table, key]] of binding.places.entries()) {
      if (index < CONSTANT_PLACES) delete table[key];
      table[key] = this.placedEntry(method, binding);
    }
  }

  /** Wraps whatever entry the method has or gets. Call it before the method has code. */
  intercept(method: Method, wrap: (entry: Entry) => Entry): void {
    this.interceptors.set(method, wrap);
    method.isIntercepted = true;
    this.install(method, undefined);
  }

  cellOf(method: Method): EntryCell {
    const binding = this.bindingOf(method);
    if (binding.cell) return binding.cell;
    // The entry sits on a prototype because only a prototype has a hidden class all to itself.
    const holder: Table = {};
    this.place(method, holder, "entry");
    binding.cell = Object.create(holder) as EntryCell;
    return binding.cell;
  }

  /** The property for calls of a declared method. An instance of an unrelated class does not have it. */
  selectorOf(declared: Method): string {
    let selector = this.selectors.get(declared);
    if (selector === undefined) {
      selector = `m${this.selectors.size}`;
      this.selectors.set(declared, selector);
      for (const [klass, prototype] of this.prototypes) this.place(klass.targets.get(declared), prototype, selector);
    }
    return selector;
  }

  /**
   * A property that only instances of the type have, which makes a type test as cheap for V8 as a field's load.
   * All arrays share a prototype, so a type that one of them may fit has none.
   */
  markerOf(type: RuntimeClass): string | undefined {
    if (!TUNING.marksTypes || type.component || ARRAY_SUPERTYPES.includes(type.descriptor)) return undefined;
    let marker = this.markers.get(type);
    if (marker === undefined) {
      marker = `is$${this.markers.size}`;
      this.markers.set(type, marker);
      for (const [klass, prototype] of this.prototypes) if (type.isAssignableFrom(klass)) prototype[marker] = true;
    }
    return marker;
  }

  /** Prototypes do not inherit from each other, so that a change to one leaves the code for the rest alone. */
  prototypeOf(klass: RuntimeClass): object {
    let prototype = this.prototypes.get(klass);
    if (!prototype) {
      for (const signature of UNIVERSAL) this.selectorOf(klass.ancestors[0].methods.get(signature) as Method);
      prototype = {};
      this.prototypes.set(klass, prototype);
      for (const [declared, target] of klass.targets) {
        const selector = this.selectors.get(declared);
        if (selector !== undefined) this.place(target, prototype, selector);
      }
      for (const [type, marker] of this.markers) if (type.isAssignableFrom(klass)) prototype[marker] = true;
    }
    return prototype;
  }

  private place(target: Method | undefined, table: Table, key: string): void {
    if (!target) return;
    const binding = this.bindingOf(target);
    binding.places.push([table, key]);
    table[key] = this.placedEntry(target, binding);
  }

  private placedEntry(method: Method, binding: Binding): Entry {
    if (!method.hasCode || !TUNING.forwardsToPassingCode) binding.direct ??= this.entryOf(method);
    if (binding.direct) return binding.direct;
    binding.forwarder ??= (depth, ...words) => (method.entry ?? this.entryOf(method))(depth, ...words);
    return binding.forwarder;
  }

  private bindingOf(method: Method): Binding {
    let binding = this.bindings.get(method);
    if (!binding) {
      binding = { cell: undefined, direct: undefined, forwarder: undefined, places: [] };
      this.bindings.set(method, binding);
    }
    return binding;
  }
}
