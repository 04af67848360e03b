/** Set by the build, from system.json. */
declare const SYSTEM_ID: string;

export const SYSTEM_FOLDER = `systems/${SYSTEM_ID}/`;

export async function readText(path: string, base: string): Promise<string> {
  const response = await fetch(new URL(path, base));
  if (!response.ok) throw new Error(`${path} could not be read (${response.status}).`);
  return response.text();
}
