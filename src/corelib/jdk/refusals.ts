// The classes through which a program would reach outside. Each stops the run when it is initialized, so that the
// message names what the user wrote, and not some native far below it.
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import type { Patches } from "./patch.ts";

export const refusal =
  (what: string, advice: string) =>
  (vm: Vm): never => {
    throw vm.exceptions.unsupported(what, advice);
  };

function refuse(advice: string, prefix: string, names: string): Patches {
  const patchOf = (name: string) => [name, () => ({ methods: { "<clinit>": refusal(name, advice) } })];
  return Object.fromEntries(names.split(" ").map((name) => patchOf(`${prefix}.${name}`)));
}

export const REFUSALS: Patches = {
  ...refuse(ADVICE.files, "java.io", "FileOutputStream"),
  ...refuse(ADVICE.files, "java.nio", "file.TempFileHelper channels.AsynchronousFileChannel"),
  ...refuse(ADVICE.network, "java.net", "Socket ServerSocket DatagramSocket InetAddress NetworkInterface"),
  ...refuse(ADVICE.network, "java", "net.http.HttpClient nio.channels.spi.SelectorProvider"),
  ...refuse(ADVICE.processes, "java.lang", "ProcessBuilder ProcessHandleImpl management.ManagementFactory"),
  ...refuse(ADVICE.methodHandles, "java.lang.invoke", "MethodHandle MethodType"),
  ...refuse(ADVICE.nativeMemory, "java.nio", "DirectByteBuffer"),
  ...refuse(ADVICE.serialization, "java.io", "ObjectInputStream ObjectOutputStream"),
  ...refuse(ADVICE.security, "java.security", "Security"),
  StackWalker: () => ({
    methods: Object.fromEntries(
      ["walk", "forEach", "getCallerClass"].map((name) => [name, refusal(`StackWalker.${name}`, ADVICE.stackWalker)]),
    ),
  }),
};
