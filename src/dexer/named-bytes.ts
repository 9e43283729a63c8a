/** `name` is the user's, for messages. */
export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}
