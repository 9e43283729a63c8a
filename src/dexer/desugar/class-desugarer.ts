// Desugars one class. Its list of methods comes first, and must be cheap; each method's code is rewritten on demand.
import { argumentTypes, wordCount } from "../../dex/descriptors.ts";
import { Access, type CallSite, type MethodRef } from "../../dex/model.ts";
import type { DeclaredMethod, JvmClass, JvmCode, JvmInstruction, JvmMethod } from "../class-file/model.ts";
import { desugarConcatenation } from "./concatenation.ts";
import { desugarLambda, type LambdaDesugaring, type RelaxedBody } from "./lambdas.ts";
import type { Nest } from "./nest.ts";
import { bridgeFor, callBridge } from "./nest-bridges.ts";
import type { OutlineUser } from "./numbering.ts";
import { announceRecordTag, desugarRecordMethod } from "./records.ts";
import { type Call, forwardTo, invoke } from "./snippets.ts";
import { desugarSwitch } from "./switches.ts";
import { announce, madeMethod, type Outline, type Place, type Replacement, type Synthetic } from "./synthetic.ts";

/** By the class of the bootstrap method. A call site that none of them takes stays as it is. */
const DESUGARINGS: ReadonlyMap<string, typeof desugarLambda> = new Map([
  ["Ljava/lang/invoke/LambdaMetafactory;", desugarLambda],
  ["Ljava/lang/invoke/StringConcatFactory;", desugarConcatenation],
  ["Ljava/lang/runtime/ObjectMethods;", desugarRecordMethod],
  ["Ljava/lang/runtime/SwitchBootstraps;", desugarSwitch],
]);

/** What a class needs of those that are desugared with it. */
export interface Surroundings {
  readonly nest: Nest;
  readonly bridgesAccess: boolean;
  descriptorOf(outline: Outline): string;
  bridgesIn(descriptor: string): JvmMethod[];
}

const keyOf = ({ name, proto }: MethodRef): string => name + proto;

export class ClassDesugarer implements OutlineUser {
  /** The file's methods, without `$deserializeLambda$`, which D8 drops too. */
  readonly methods: readonly DeclaredMethod[];
  private readonly sites = new Map<CallSite, LambdaDesugaring>();
  private readonly relaxed = new Map<string, RelaxedBody>();
  private readonly helpers = new Map<string, JvmMethod>();

  constructor(
    readonly file: JvmClass,
    private readonly surroundings: Surroundings,
  ) {
    this.methods = file.methods.filter(({ name }) => name !== "$deserializeLambda$");
    for (const site of file.callSites) {
      const desugaring = DESUGARINGS.get(site.bootstrap.member.owner)?.(site, file, surroundings.nest);
      if (!desugaring) continue;
      this.sites.set(site, desugaring);
      if (desugaring.relaxes) this.relaxed.set(keyOf(desugaring.relaxes.original), desugaring.relaxes);
      for (const helper of desugaring.helpers?.() ?? []) this.helpers.set(keyOf(helper), helper);
    }
  }

  outlineAt(site: CallSite): Outline | undefined {
    return this.sites.get(site)?.outline;
  }

  /** The class's methods in their final form. */
  desugaredMethods(): JvmMethod[] {
    const moved = this.speciallyCalled();
    return [
      ...this.rewritable.flatMap((method) => {
        const relaxed = this.relaxed.size > 0 ? this.relaxed.get(keyOf(method)) : undefined;
        if (relaxed) return new RewrittenMethod(relaxed.method, relaxed.flags, method, this);
        if (!moved.has(method)) return new RewrittenMethod(method, method.flags, method, this);
        const body = specialBodyOf(method);
        const forwarder = madeMethod(method, method.flags, forwardTo({ dispatch: "direct", method: body }));
        const flags = (method.flags & ~(Access.public | Access.protected)) | Access.private | Access.synthetic;
        return [
          { ...forwarder, annotations: method.annotations, parameters: method.parameters },
          new RewrittenMethod(body, flags, method, this),
        ];
      }),
      ...this.surroundings.bridgesIn(this.file.descriptor),
    ];
  }

  /** The bridges that its code needs in other classes. */
  bridgesUsed(): JvmMethod[] {
    const { descriptor } = this.file;
    return this.allInstructions().flatMap((at) => bridgeFor(at, descriptor, this.surroundings.nest) ?? []);
  }

  synthetics(): Synthetic[] {
    const synthetics = announceRecordTag(this.file);
    for (const method of this.rewritable) this.rewrite(method, synthetics);
    for (const method of this.speciallyCalled()) {
      synthetics.push(announce("special-bridge", method, [], [specialBodyOf(method)]));
    }
    return [...new Map(synthetics.map((synthetic) => [JSON.stringify(synthetic), synthetic])).values()];
  }

  rewrite(method: JvmMethod, synthetics: Synthetic[] = []): JvmCode | undefined {
    const { code } = method;
    if (!code) return undefined;
    let freeLocal: number | undefined;
    const place: Place = { method, freeLocal: () => (freeLocal ??= firstFreeLocal(method, code)) };
    const instructions: JvmInstruction[] = [];
    for (const instruction of code.instructions) {
      const replacement = this.replace(instruction, place);
      if (replacement) instructions.push(...replacement.instructions);
      else instructions.push(instruction);
      if (replacement?.synthetics) synthetics.push(...replacement.synthetics);
    }
    return { instructions, handlers: code.handlers };
  }

  private get rewritable(): JvmMethod[] {
    return [...this.methods, ...this.helpers.values()];
  }

  private allInstructions(): JvmInstruction[] {
    return this.rewritable.flatMap((method) => method.code?.instructions ?? []);
  }

  private replace(instruction: JvmInstruction, place: Place): Replacement | undefined {
    const { nest, bridgesAccess } = this.surroundings;
    if (instruction.op === "invokedynamic") {
      const site = this.sites.get(instruction.callSite);
      return site?.replace(place, site.outline ? this.surroundings.descriptorOf(site.outline) : "");
    }
    const bridge = bridgesAccess ? bridgeFor(instruction, this.file.descriptor, nest) : undefined;
    if (bridge) return callBridge(bridge, place.method);
    const call = instruction.op === "invoke" ? this.redirect(instruction) : undefined;
    return call && { instructions: [invoke(call)] };
  }

  /** Dalvik's `direct` is for all private methods, and for no others but constructors. */
  private redirect({ dispatch, method }: Call): Call | undefined {
    if (dispatch === "static" || method.name === "<init>") return undefined;
    if (this.surroundings.nest.privateMethod(method)) {
      const relaxed = method.owner === this.file.descriptor ? this.relaxed.get(keyOf(method)) : undefined;
      return relaxed ?? { dispatch: "direct", method };
    }
    if (dispatch !== "direct" || this.helpers.has(keyOf(method))) return undefined;
    const own = this.declared(method);
    if (!own || this.file.flags & Access.interface) return { dispatch: "super", method };
    return this.isOverridable(own) ? { dispatch, method: specialBodyOf(own) } : { dispatch: "virtual", method };
  }

  private declared({ name, proto }: MethodRef): JvmMethod | undefined {
    return this.methods.find((method) => method.name === name && method.proto === proto);
  }

  private isOverridable({ name, flags }: JvmMethod): boolean {
    const fixed = Access.private | Access.static | Access.final | Access.abstract | Access.native;
    return name !== "<init>" && (flags & fixed) === 0 && (this.file.flags & (Access.interface | Access.final)) === 0;
  }

  /** The overridable methods that the class calls without dispatch, which javac never does. Their code must move. */
  private speciallyCalled(): Set<JvmMethod> {
    const called = new Set<JvmMethod>();
    if (!this.surroundings.bridgesAccess || !this.methods.some((method) => this.isOverridable(method))) return called;
    for (const at of this.allInstructions()) {
      if (at.op !== "invoke" || at.dispatch !== "direct" || at.method.owner !== this.file.descriptor) continue;
      const own = this.declared(at.method);
      if (own && this.isOverridable(own)) called.add(own);
    }
    return called;
  }
}

const specialBodyOf = ({ owner, name, proto }: MethodRef): MethodRef => ({
  owner,
  name: `$invoke$special$${name}`,
  proto,
});

function firstFreeLocal(method: JvmMethod, { instructions }: JvmCode): number {
  const argumentWords = wordCount(argumentTypes(method, (method.flags & Access.static) !== 0));
  return instructions.reduce((free, at) => ("local" in at ? Math.max(free, at.local + 2) : free), argumentWords);
}

class RewrittenMethod implements JvmMethod {
  readonly owner: string;
  readonly name: string;
  readonly proto: string;

  constructor(
    { owner, name, proto }: MethodRef,
    readonly flags: number,
    private readonly original: JvmMethod,
    private readonly desugarer: ClassDesugarer,
  ) {
    this.owner = owner;
    this.name = name;
    this.proto = proto;
  }

  get annotations(): JvmMethod["annotations"] {
    return this.original.annotations;
  }

  get parameters(): JvmMethod["parameters"] {
    return this.original.parameters;
  }

  get codeBytes(): number | undefined {
    return this.original.codeBytes;
  }

  get code(): JvmCode | undefined {
    return this.desugarer.rewrite(this.original);
  }
}
