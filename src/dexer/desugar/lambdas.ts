// A lambda or method reference becomes a class, with a field for each capture. That class is outside the nest, so it
// cannot call a private target. A body that javac made is relaxed, which means that it stops being private. Any other
// private target gets an accessor.
import { argumentTypes, javaTypeName, OBJECT, parameterTypes, returnType } from "../../dex/descriptors.ts";
import { Access, type CallSite, type FieldDef, type MethodRef } from "../../dex/model.ts";
import type { JvmClass, JvmInstruction, JvmMethod } from "../class-file/model.ts";
import { castDown, convert, convertResult } from "./conversions.ts";
import { hashOfCallSite } from "./hashes.ts";
import { constructs, type Lambda, operandsOf, parseLambda, resultOf } from "./lambda-site.ts";
import type { Nest } from "./nest.ts";
import {
  allocate,
  type Call,
  call,
  discard,
  invoke,
  load,
  loadAll,
  localsOf,
  protoOf,
  returning,
  storeAll,
  THIS,
} from "./snippets.ts";
import {
  announce,
  type DesugaredClass,
  madeMethod,
  NO_LINE,
  type Place,
  type Replacement,
  type SiteDesugaring,
  syntheticClass,
} from "./synthetic.ts";

/** A lambda's body, as it is declared and called once it is no longer private. */
export interface RelaxedBody extends Call {
  readonly original: MethodRef;
  readonly flags: number;
}

export interface LambdaDesugaring extends SiteDesugaring {
  readonly relaxes?: RelaxedBody;
}

export function desugarLambda(site: CallSite, holder: JvmClass, nest: Nest): LambdaDesugaring | undefined {
  const written = parseLambda(site, holder.descriptor);
  if (!written) return undefined;
  const { target } = written;
  const hidden = nest.privateMethod(target.method);
  const relaxes = hidden && isRelaxable(target, holder) ? relax(hidden, holder) : undefined;
  const accessor = !relaxes && (hidden || target.dispatch === "super") ? accessorFor(site, target, holder) : undefined;
  const opened: Call | undefined = relaxes ?? (accessor && { dispatch: "static", method: accessor });
  const lambda = opened ? { ...written, target: { dispatch: opened.dispatch, method: opened.method } } : written;
  return {
    relaxes,
    outline: { kind: "Lambda", shape: shapeOf(lambda), build: (type, origin) => lambdaClass(lambda, type, origin) },
    helpers: () => (accessor ? [accessor] : []),
    replace: (place, type) => create(lambda, target.method, place, type),
  };
}

function shapeOf({ target: { dispatch, method }, ...rest }: Lambda): string {
  return [...Object.values(rest), dispatch, method.owner, method.name, method.proto].join(".");
}

/** Since Java 15, javac names an instance body by a virtual handle, which D8 treats as any other method. */
const isRelaxable = ({ dispatch, method }: Call, holder: JvmClass): boolean =>
  method.owner === holder.descriptor && method.name.startsWith("lambda$") && ["static", "direct"].includes(dispatch);

function relax(original: JvmMethod, holder: JvmClass): RelaxedBody {
  const { owner, name, proto } = original;
  const flags = original.flags & ~Access.private;
  if (holder.flags & Access.interface) {
    const parameters = argumentTypes(original, (flags & Access.static) !== 0);
    const method = { owner, name, proto: protoOf(parameters, returnType(proto)) };
    return { original, flags: flags | Access.public | Access.static, dispatch: "static", method };
  }
  if (flags & Access.static) return { original, flags, dispatch: "static", method: { owner, name, proto } };
  // It becomes virtual, so it needs a name that no subclass overrides.
  const unique = `${name}$${javaTypeName(owner).replaceAll(".", "-")}`;
  return { original, flags, dispatch: "virtual", method: { owner, name: unique, proto } };
}

function accessorFor(site: CallSite, target: Call, { descriptor: owner }: JvmClass): JvmMethod {
  const operands = target.dispatch === "super" ? operandsOf(target).with(0, owner) : operandsOf(target);
  const method = { owner, name: `$r8$lambda$${hashOfCallSite(site)}`, proto: protoOf(operands, resultOf(target)) };
  return madeMethod(method, Access.public | Access.static | Access.synthetic, [
    ...(constructs(target) ? allocate(target.method.owner) : []),
    ...loadAll(operands),
    invoke(target),
    returning(resultOf(target)),
  ]);
}

const constructorOf = ({ captures }: Lambda, owner: string): MethodRef => ({
  owner,
  name: "<init>",
  proto: protoOf(captures, "V"),
});

function create(lambda: Lambda, implementation: MethodRef, place: Place, type: string): Replacement {
  const { name, captures, target } = lambda;
  const init = constructorOf(lambda, type);
  const local = captures.length > 0 ? place.freeLocal() : 0;
  const entries = [lambda.erased, ...lambda.bridges].map((proto) => ({ owner: type, name, proto }));
  const isRenamed = target.method.name !== implementation.name || target.method.proto !== implementation.proto;
  // A profile that holds the target shows that this lambda was called only if the target is non-virtual and in this
  // class.
  const isEvidence = !["virtual", "interface"].includes(target.dispatch) && implementation.owner === place.method.owner;
  return {
    instructions: [
      ...storeAll(captures, local),
      ...allocate(type),
      ...loadAll(captures, local),
      invoke({ dispatch: "direct", method: init }),
    ],
    synthetics: [
      announce("lambda-creation", place.method, [type], [init]),
      announce(
        "lambda-call",
        isEvidence ? implementation : place.method,
        [],
        isRenamed ? [...entries, target.method] : entries,
      ),
    ],
  };
}

function lambdaClass(lambda: Lambda, owner: string, origin: string): DesugaredClass {
  const { interfaces, captures, name, erased, bridges } = lambda;
  const flags = Access.public | Access.final;
  const fields = captures.map(
    (type, index): FieldDef => ({ owner, name: `f$${index}`, type, flags: flags | Access.synthetic, annotations: [] }),
  );
  const loads = loadAll(captures, 1);
  const main = { owner, name, proto: erased };
  const methods = [
    madeMethod(constructorOf(lambda, owner), Access.public | Access.synthetic, [
      NO_LINE,
      THIS,
      call("direct", OBJECT, "<init>", "()V"),
      ...fields.flatMap((field, index) => [THIS, loads[index], access("putfield", field)]),
      returning("V"),
    ]),
    madeMethod(main, flags, mainCode(lambda, fields)),
    ...bridges.map((proto) =>
      madeMethod({ owner, name, proto }, flags | Access.synthetic | Access.bridge, bridgeCode(proto, main)),
    ),
  ];
  return syntheticClass(owner, origin, { interfaces, fields, methods });
}

const access = (op: "getfield" | "putfield", { owner, name, type }: FieldDef): JvmInstruction => ({
  op,
  field: { owner, name, type },
});

function mainCode({ erased, enforced, target }: Lambda, fields: readonly FieldDef[]): JvmInstruction[] {
  const [given, promised] = [parameterTypes(erased), parameterTypes(enforced)];
  const wanted = operandsOf(target).slice(fields.length);
  const result = returnType(erased);
  return [
    NO_LINE,
    ...(constructs(target) ? allocate(target.method.owner) : []),
    ...fields.flatMap((field) => [THIS, access("getfield", field)]),
    ...localsOf(given, 1).flatMap((local, index) => [
      load(given[index], local),
      ...convertResult(given[index], promised[index]),
      ...convert(promised[index], wanted[index]),
    ]),
    invoke(target),
    ...(result === "V" ? discard(resultOf(target)) : resultConversion(resultOf(target), returnType(enforced), result)),
    returning(result),
  ];
}

const resultConversion = (actual: string, promised: string, declared: string): JvmInstruction[] => [
  ...convertResult(actual, promised),
  ...convert(promised, declared),
];

function bridgeCode(proto: string, main: MethodRef): JvmInstruction[] {
  const [given, wanted] = [parameterTypes(proto), parameterTypes(main.proto)];
  return [
    NO_LINE,
    THIS,
    ...loadAll(given, 1).flatMap((loading, index) => [loading, ...castDown(given[index], wanted[index])]),
    invoke({ dispatch: "virtual", method: main }),
    ...castDown(returnType(main.proto), returnType(proto)),
    returning(returnType(proto)),
  ];
}
