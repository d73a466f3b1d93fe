/** Long work, cut into steps so that whoever runs it can do other things between them. Each yields the share done. */
export type Steps<Value> = Generator<number, Value, void>;

export function finish<Value>(steps: Steps<Value>, onProgress?: (share: number) => void): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
