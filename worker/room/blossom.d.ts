declare module "edmonds-blossom-fixed" {
  /** Each vertex's mate in a maximum-weight matching, or -1. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    mostPairs?: boolean,
  ): number[];
}
