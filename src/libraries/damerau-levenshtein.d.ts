// The package has no types of its own. This is the part that we use.
declare module 'damerau-levenshtein' {
  export default function editDistance(a: string, b: string): { readonly steps: number };
}
