// System properties and the environment. They are the same on every host, and tell nothing about it.
import type { GuestObject, GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { methods } from "../declarations.ts";
import { direct, illegalArgument, nonNull, virtual } from "../guest.ts";

type Text = GuestString | null;

const PROPERTIES = {
  "file.encoding": "UTF-8",
  "file.separator": "/",
  "java.class.path": ".",
  "java.class.version": "50.0",
  "java.home": "/",
  "java.io.tmpdir": "/",
  "java.library.path": "/",
  "java.runtime.name": "Android Runtime",
  "java.runtime.version": "0.9",
  "java.specification.name": "Dalvik Core Library",
  "java.specification.vendor": "The Android Project",
  "java.specification.version": "0.9",
  "java.vendor": "The Android Project",
  "java.version": "0",
  "java.vm.name": "Dalvik",
  "java.vm.specification.version": "0.9",
  "java.vm.vendor": "The Android Project",
  "java.vm.version": "2.1.0",
  "line.separator": "\n",
  "native.encoding": "UTF-8",
  "os.arch": "aarch64",
  "os.name": "Linux",
  "os.version": "0",
  "path.separator": ":",
  "sun.jnu.encoding": "UTF-8",
  "user.country": "US",
  "user.dir": "/",
  "user.home": "/",
  "user.language": "en",
  "user.name": "user",
  "user.timezone": "UTC",
};

const TABLE = "java.util.Properties";
const newTable = direct(TABLE, "void <init>()");
const callGet = virtual<Text>(TABLE, "String getProperty(String)");
const callSet = virtual<GuestObject | null>(TABLE, "Object setProperty(String, String)");
const callRemove = virtual<GuestObject | null>(TABLE, "Object remove(Object)");
const callEmptyMap = direct("java.util.Collections", "static java.util.Map emptyMap()");

/** The values stay in a map of the host's, so that they need no JDK, until something asks for the JDK's table. */
const createStore = (vm: Vm) => ({
  values: new Map(Object.entries(PROPERTIES).map(([key, value]) => [key, vm.heap.newString(value)])),
  table: undefined as GuestObject | undefined,
});

function tableOf(vm: Vm): GuestObject {
  const store = vm.local(createStore);
  if (store.table) return store.table;
  const table = newTable(vm);
  for (const [key, value] of store.values) callSet(vm, table, vm.heap.newString(key), value);
  store.table = table;
  return table;
}

function checkKey(vm: Vm, key: Text): string {
  const { value } = nonNull(vm, key, "key can't be null");
  if (value === "") throw illegalArgument(vm, "key can't be empty");
  return value;
}

export function getProperty(vm: Vm, key: Text, fallback: Text = null): Text {
  const { values, table } = vm.local(createStore);
  const name = checkKey(vm, key);
  return (table ? callGet(vm, table, key) : values.get(name)) ?? fallback;
}

/** Without a value, it removes the key. */
export function changeProperty(vm: Vm, key: Text, value?: Text): Text {
  const { values, table } = vm.local(createStore);
  const previous = getProperty(vm, key);
  if (table && value === undefined) callRemove(vm, table, key);
  else if (value === undefined) values.delete(checkKey(vm, key));
  else if (table) callSet(vm, table, key, value);
  else values.set(checkKey(vm, key), nonNull(vm, value));
  return previous;
}

export const propertyMethods = () =>
  methods({
    "static String lineSeparator()": (vm) => vm.heap.intern(PROPERTIES["line.separator"]),
    "static String getProperty(String)": getProperty,
    "static String getProperty(String, String)": getProperty,
    "static String setProperty(String, String)": changeProperty,
    "static String clearProperty(String)": changeProperty,
    "static java.util.Properties getProperties()": tableOf,
    "static java.util.Map getenv()": (vm) => callEmptyMap(vm),
    "static String getenv(String)": (vm, name) => {
      nonNull(vm, name);
      return null;
    },
  });
