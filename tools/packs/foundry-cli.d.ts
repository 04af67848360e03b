declare module "@foundryvtt/foundryvtt-cli" {
  interface Options {
    /** Returning false keeps the entry from being written. */
    transformEntry?: (entry: Record<string, unknown>) => false | undefined;
  }
  export function compilePack(source: string, destination: string, options?: Options): Promise<void>;
  export function extractPack(source: string, destination: string, options?: Options): Promise<void>;
}
