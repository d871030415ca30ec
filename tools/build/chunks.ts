import type { Rolldown } from 'vite';

export type Chunk = Rolldown.OutputChunk;
export type Output = Chunk | Rolldown.OutputAsset;

export const chunksIn = (outputs: Output[]): Chunk[] => outputs.filter((output) => output.type === 'chunk');

/** The scripts that a browser fetches to run these modules, which are named from `src`. */
export function neededFor(chunks: Chunk[], modules: string[]): Chunk[] {
  const needed = new Set(
    modules.map((module) => {
      const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/src/${module}`)));
      if (!chunk) throw new Error(`The build looks for src/${module}, which is not in the bundle.`);
      return chunk;
    }),
  );
  // A set's loop also visits what is added during it.
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed];
}
