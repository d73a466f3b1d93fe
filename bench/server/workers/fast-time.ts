// Makes a Worker's time run fast, so that every clock, lapse and alarm keeps its real length beside the others.

/** How often a page that takes part pings. */
const PING_MS = 2000;

const RealDate = Date;

/** From `start`, `Date` runs `speed` times as fast. Gives what brings an object's alarms and sockets into that time. */
export function speedUp(speed: number, start: number): (state: DurableObjectState) => void {
  const toFast = (time: number): number => start + (time - start) * speed;
  const toReal = (time: number): number => start + Math.ceil((time - start) / speed);
  const now = (): number => toFast(RealDate.now());
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, values) => Reflect.construct(RealDate, values.length > 0 ? values : [now()]),
    get: (_, key) => (key === "now" ? now : Reflect.get(RealDate, key)),
  });

  return (state) => {
    const { storage } = state;
    const [setAlarm, getAlarm] = [storage.setAlarm.bind(storage), storage.getAlarm.bind(storage)];
    storage.setAlarm = (time) => setAlarm(toReal(Number(time)));
    storage.getAlarm = async () => {
      const time = await getAlarm();
      return time && toFast(time);
    };
    // The clients ping in real time. None falls silent here, so each stands for one that pings in fast time.
    const pingedAt = state.getWebSocketAutoResponseTimestamp.bind(state);
    state.getWebSocketAutoResponseTimestamp = (socket) => pingedAt(socket) && new RealDate(now() - PING_MS);
  };
}
