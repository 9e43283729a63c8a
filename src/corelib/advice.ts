// What to tell a user whose program needs something that is not there.

const STUB = "put a stub class first on the command line";

export const ADVICE = {
  noJdk: "It needs a JDK's library: install JDK 17 or later, or set JAVA_HOME.",
  notInJdk: `The installed JDK lacks it: set JAVA_HOME to a JDK that has it, or ${STUB}.`,
  notInCore: "The built-in core has only a part of its class: do without it, or put a stub of its caller first.",
  android: `tierlab has only a small part of Android, with no views and no Context: ${STUB}.`,
  androidWithoutJdk: `The built-in Android needs a JDK: install JDK 17 or later, set JAVA_HOME, or ${STUB}.`,
  virtualThreads: "Android has none: use a platform thread or an executor.",
  files: `A program can only read files, and only those of --data: print the result, or ${STUB}.`,
  network: `A program has no network: ${STUB}.`,
  processes: `A program cannot start or see processes: ${STUB}.`,
  resources: "Use getResourceAsStream of a Class or a ClassLoader.",
  serialization: "tierlab has no serialization: write the fields to a DataOutputStream.",
  security: `tierlab has no security providers, only MessageDigest, HMACs and SecureRandom: ${STUB}.`,
  stackWalker: "Use Thread.currentThread().getStackTrace().",
  methodHandles: "tierlab has no method handles: use a lambda or java.lang.reflect.",
  nativeMemory: "A program has no memory outside its heap: use an array or ByteBuffer.allocate.",
} as const;

const ANDROID_PACKAGES = /^L(?:android|dalvik|libcore)\//;
export const JDK_PACKAGES = /^L(?:java|javax|jdk|sun|com\/sun|org\/w3c\/dom|org\/xml\/sax)\//;

export const isPlatformClass = (descriptor: string): boolean =>
  ANDROID_PACKAGES.test(descriptor) || JDK_PACKAGES.test(descriptor);

/** Android lacks these members of the core's classes too, so libraries are ready for the error. */
const NOT_ON_ANDROID = /\/(?:Runtime;version|System;getLogger)$|;getAnnotated\w+$/;

export const isOnAndroid = (owner: string, name = ""): boolean => !NOT_ON_ANDROID.test(owner + name);

const TOPICS: readonly [member: RegExp, advice: string][] = [
  [/\/PrintStream;<init>$/, ADVICE.files],
  [/;get\w*Resource/, ADVICE.resources],
  [/\/Runtime;exec$/, ADVICE.processes],
  [/\/MethodHandles/, ADVICE.methodHandles],
];

/** The core always wins, so a stub of one of its classes would change nothing. */
export const forCoreClass = (advice: string | undefined): string | undefined =>
  advice?.replace(STUB, "put a stub of its caller first on the command line");

/** For what a built-in class lacks. */
export const adviceOnMember = (owner: string, name = ""): string | undefined =>
  isOnAndroid(owner, name)
    ? (forCoreClass(TOPICS.find(([member]) => member.test(owner + name))?.[1]) ?? ADVICE.notInCore)
    : undefined;

/** For a class that is not built in. The program's own classes get none. */
export function adviceOnPackage(descriptor: string, hasJdk: boolean): string | undefined {
  if (ANDROID_PACKAGES.test(descriptor)) return hasJdk ? ADVICE.android : ADVICE.androidWithoutJdk;
  if (!JDK_PACKAGES.test(descriptor)) return undefined;
  return hasJdk ? ADVICE.notInJdk : ADVICE.noJdk;
}
