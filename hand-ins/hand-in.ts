import { Refusal } from "../system/refusal.ts";

/** One student's work. It holds no file until it is read, so a class of any size takes little memory. */
export interface HandIn {
  /** No other in the class has it. */
  name: string;
  /** Where it is, to show. It may lead into a zip. */
  path: string;
  /** The number in Moodle's download, which its grading worksheet has too. */
  participant?: string;
  /** Only the files that are wanted are unpacked, and only they count towards the limits. Never rejects. */
  read(wanted: (path: string) => boolean): Promise<Work>;
}

export interface Work {
  files: WorkFile[];
  /** A sentence for each part that could not be read. What seems to be missing may be in one of them. */
  unread: string[];
}

export interface WorkFile {
  /** Within the hand-in, with `/` and never `..`. A zip counts as a folder: `m03.zip/src/Main.java`. */
  path: string;
  bytes: Buffer;
}

/** The work cannot be judged here, for a reason that says nothing of its worth. The message is the cause. */
export class NotMarked extends Refusal {}
