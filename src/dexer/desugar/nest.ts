import { Access, type FieldDef, type FieldRef, type MethodRef } from "../../dex/model.ts";
import type { JvmClass, JvmMethod } from "../class-file/model.ts";

type ClassFinder = (descriptor: string) => JvmClass | undefined;

/** As on the JVM, a class that its nest host does not list as a member is a nest of its own. */
export function nestHostOf(member: JvmClass, find: ClassFinder): JvmClass {
  const nestHost = find(member.nestHost);
  return nestHost?.nestHost === member.nestHost && nestHost.nestMembers.includes(member.descriptor) ? nestHost : member;
}

/** Classes that may use each other's private members. Each is read only when one of its members is asked about. */
export class Nest {
  readonly descriptors: ReadonlySet<string>;

  constructor(
    private readonly nestHost: JvmClass,
    private readonly find: ClassFinder,
  ) {
    this.descriptors = new Set([
      nestHost.descriptor,
      ...(nestHost.nestHost === nestHost.descriptor ? nestHost.nestMembers : []),
    ]);
  }

  get classes(): JvmClass[] {
    return [...this.descriptors].flatMap((descriptor) => this.member(descriptor) ?? []);
  }

  member(descriptor: string): JvmClass | undefined {
    const found = this.descriptors.has(descriptor) ? this.find(descriptor) : undefined;
    return found === this.nestHost || found?.nestHost === this.nestHost.descriptor ? found : undefined;
  }

  privateMethod({ owner, name, proto }: MethodRef): JvmMethod | undefined {
    return this.member(owner)?.methods.find((at) => isPrivate(at) && at.name === name && at.proto === proto);
  }

  privateField({ owner, name, type }: FieldRef): FieldDef | undefined {
    return this.member(owner)?.fields.find((at) => isPrivate(at) && at.name === name && at.type === type);
  }
}

const isPrivate = ({ flags }: { readonly flags: number }): boolean => (flags & Access.private) !== 0;
