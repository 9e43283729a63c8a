import { blaming } from "../malformed.ts";

/** Defers `read` to the first call, and keeps its result. Damage that it finds then is blamed on `place`. */
export function lazily<T>(place: () => string, read: () => T): () => T {
  let result: { readonly value: T } | undefined;
  return () => {
    result ??= { value: blaming(place, read) };
    return result.value;
  };
}

/** Keeps the result for each index or offset, so that what the file shares stays shared. */
export function cached<T extends object | string>(read: (key: number) => T): (key: number) => T {
  const results = new Map<number, T>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      result = read(key);
      results.set(key, result);
    }
    return result;
  };
}

/** The same for the indexes of a table, which an array finds faster. `read` must refuse an index past `size`. */
export function tabulated<T extends object | string>(size: number, read: (index: number) => T): (index: number) => T {
  const results = new Array<T | undefined>(size);
  return (index) => {
    const result = results[index] ?? read(index);
    results[index] = result;
    return result;
  };
}

/**
 * Returns a function that makes these getters of a class an instance's own. The instance is then copied and compared
 * like the plain data that the dex model is elsewhere.
 */
export function ownGetters<T extends object>(prototype: T, names: readonly (keyof T)[]): (instance: T) => void {
  const getters = names.map((name) => ({ ...Object.getOwnPropertyDescriptor(prototype, name), enumerable: true }));
  return (instance) => {
    for (let index = 0; index < names.length; index++) Object.defineProperty(instance, names[index], getters[index]);
  };
}
