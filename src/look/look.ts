/** What players see and hear, as plain data. */
export interface Look {
  /** The colour behind everything. */
  readonly backdrop?: string;
}
