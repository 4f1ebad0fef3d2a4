/** The one way in which the engine tells an author of something that runs, but probably not as it was meant. */

/** Something that an author wrote and that is probably a mistake. The game runs all the same. */
export interface Warning {
  /** The place, as `file:line`, where it is known. */
  readonly source: string | undefined;
  /** What is wrong, and what to write in its place. */
  readonly reason: string;
  /** The place and the reason, as one line. */
  readonly message: string;
}

// Every engine that we run on has it, but the language's own types do not.
declare const console: { warn(text: string): void };

/** A table of a million rows can have the same fault in each. */
const MOST_PER_FILE = 100;

/** A listener, and what it has been told already. */
class Subscriber {
  private readonly listener: (warning: Warning) => void;
  private readonly heard = new Map<string, Set<string>>();

  constructor(listener: (warning: Warning) => void) {
    this.listener = listener;
  }

  tell(reason: string, source: string | undefined): void {
    const file = source?.replace(/(:\d+)+$/, '');
    const heard = this.heard.get(file ?? '') ?? new Set<string>();
    this.heard.set(file ?? '', heard);
    const warning = warningOf(reason, source);
    if (heard.size > MOST_PER_FILE || heard.has(warning.message)) return;
    heard.add(warning.message);
    this.listener(
      heard.size > MOST_PER_FILE ? warningOf(`warnings after the first ${MOST_PER_FILE} are left out`, file) : warning,
    );
  }
}

function warningOf(reason: string, source: string | undefined): Warning {
  return { source, reason, message: source === undefined ? reason : `${source}: ${reason}` };
}

let subscribers = /* @__PURE__ */ new Set<Subscriber>();
const fallback = /* @__PURE__ */ new Subscriber(({ message }) => console.warn(`hantei: warning: ${message}`));

/**
 * Calls `listener` with each warning from now on, once for each place, until the function that it returns is called.
 * While nobody listens, warnings go to `console.warn`.
 */
export function onWarning(listener: (warning: Warning) => void): () => void {
  const subscriber = new Subscriber(listener);
  const joined = subscribers.add(subscriber);
  return () => void joined.delete(subscriber);
}

/** `reason` names what was written and suggests the cure. It holds nothing that varies, such as the tick. */
export function warn(reason: string, source?: string): void {
  for (const subscriber of subscribers.size > 0 ? subscribers : [fallback]) subscriber.tell(reason, source);
}

/** Runs `work`, and gives its warnings to the caller and to nobody else. */
export function collectWarnings<Result>(work: () => Result): { result: Result; warnings: Warning[] } {
  const warnings: Warning[] = [];
  const outer = subscribers;
  subscribers = new Set([new Subscriber((warning) => warnings.push(warning))]);
  try {
    return { result: work(), warnings };
  } finally {
    subscribers = outer;
  }
}

/** Runs `work`, whose warnings are told as always, and gives them to the caller too. */
export function keepWarnings<Result>(work: () => Result): { result: Result; warnings: Warning[] } {
  const warnings: Warning[] = [];
  const outer = subscribers;
  const keeper = new Subscriber((warning) => warnings.push(warning));
  subscribers = new Set([...(outer.size > 0 ? outer : [fallback]), keeper]);
  try {
    return { result: work(), warnings };
  } finally {
    subscribers = outer;
  }
}
