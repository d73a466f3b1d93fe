/** The object's one alarm. It is only a wake-up: what is due is always read from the match. */
export class Alarm {
  private armedFor = Number.POSITIVE_INFINITY;

  constructor(private readonly storage: DurableObjectStorage) {}

  async load(): Promise<void> {
    this.armedFor = (await this.storage.getAlarm()) ?? Number.POSITIVE_INFINITY;
  }

  rang(): void {
    this.armedFor = Number.POSITIVE_INFINITY;
  }

  /**
   * Makes sure of a wake-up by `time`, or of none if that is infinite. An earlier alarm is left in
   * place, because moving it on every turn would double the rows written.
   */
  wakeBy(time: number): void {
    if (time < this.armedFor) void this.storage.setAlarm(time);
    else if (time > this.armedFor && !Number.isFinite(time)) void this.storage.deleteAlarm();
    else return;
    this.armedFor = time;
  }
}
