import { posix } from "node:path";
import { Confinement, type Setting } from "../hand-ins/confinement.ts";
import {
  type BuildLine,
  buildOrders,
  COMPILE_MS,
  type CompileError,
  type JavaProgram,
  pathOf,
  readBuild,
} from "../hand-ins/java-build.ts";
import { type Answer, Jdk, type Order } from "../hand-ins/jdk.ts";
import type { Case, Leniency, Observed } from "./cases.ts";
import { limitsAfter, type RUNNING, type TimeLimit } from "./limits.ts";

/** Either the hand-in has errors, or every case has been observed, in the order given. */
export interface Run {
  errors: CompileError[];
  observed: Observed[];
  /** Of the exercise's class, as declared: `public static String getCardText(int)`. */
  methods: string[];
  /** Runs every case once more, in a new JVM. */
  again(): Promise<Observed[]>;
}

export interface Runner {
  /** The text of our `ItbRandomizer`, which takes the place of the student's, old or new. */
  randomizer: string;
  /** Throws `NotMarked` for code that may not run confined, or that is newer than the JDK. */
  run(program: JavaProgram, cases: Case[], signal: AbortSignal): Promise<Run>;
  close(): Promise<void>;
}

/** What `harness/Marker.java` reports. */
interface Line extends BuildLine, Partial<Observed> {
  index?: number;
  leniency?: Leniency;
  methods?: string[];
  leaving?: boolean;
  passed?: TimeLimit;
}

/** By the index of the case. */
type Endings = Map<number, Line>;

const RANDOMIZER = `public class ItbRandomizer {
  public static int nextInt(int origin, int bound) { return sobremesa.StandIns.nextInt(origin, bound); }
  public static int nextInt(int bound) { return sobremesa.StandIns.nextInt(bound); }
  public static void setNextInts(int... values) { sobremesa.StandIns.setNextInts(); }
}`;
const OUT_OF_MEMORY = 3;

/** Refuses if there is no JDK. */
export async function openRunner(setting: Setting): Promise<Runner> {
  const confinement = await Confinement.open(setting);
  try {
    const jdk = await Jdk.prepare(confinement, "marking/harness");
    return {
      randomizer: RANDOMIZER,
      run: (program, cases, signal) => runCases(jdk, program, cases, signal),
      close: () => confinement.close(),
    };
  } catch (error) {
    await confinement.close();
    throw error;
  }
}

/** One JVM compiles, checks and runs every case. Only a case that cannot be stopped from within costs another. */
async function runCases(jdk: Jdk, program: JavaProgram, cases: Case[], signal: AbortSignal): Promise<Run> {
  // Hidden cases go last, so that nothing of them that a program keeps can show in another.
  const inOrder = [...cases.keys()].sort((a, b) => Number(!!cases[a]?.hidden) - Number(!!cases[b]?.hidden));
  const left = (endings: Endings): number[] => inOrder.filter((index) => !endings.has(index));
  const start = (orders: Order[], endings: Endings): Promise<Answer<Line>> => {
    const limits = limitsAfter([...endings.values()].flatMap(({ passed }) => passed ?? []));
    const wanted = left(endings).map((index) => caseOrder(cases[index] as Case, index));
    const patienceMs = COMPILE_MS + limits.wallMs;
    return jdk.ask("Marker", [...orders, ...wanted], { flags: jvmFlags(limits), patienceMs, signal });
  };
  const take = ({ lines, status, failure }: Answer<Line>, endings: Endings): Endings => {
    for (const line of lines) if (line.ending) endings.set(line.index as number, line);
    const [cut] = left(endings);
    if (cut === undefined || lines.at(-1)?.leaving) return endings;
    // Confined code has no other way to end Java, so this computer did.
    if (status !== OUT_OF_MEMORY && !jdk.confinement.setting.trust) throw failure;
    return endings.set(cut, { ending: status === OUT_OF_MEMORY ? "memory" : "crash" });
  };

  const first = await start(buildOrders(program, jdk), new Map());
  const errors = readBuild(first.lines, program, jdk);
  if (errors.length > 0) return { errors, observed: [], methods: [], again: async () => [] };
  const built = first.lines.find((line) => line.program)?.program;
  if (!built) throw first.failure;
  const kept: Order[] = [
    ["class", program.className],
    ["program", built],
  ];
  const finish = async (endings: Endings): Promise<Observed[]> => {
    while (left(endings).length > 0) take(await start(kept, endings), endings);
    return cases.map((_, index) => {
      const { ending, detail, place, dialogue = [], setNextInts = false, cpuMs } = endings.get(index) as Line;
      const leniencies = first.lines.flatMap((line) => (line.index === index && line.leniency) || []);
      const ownPlace = place?.replace(/.*(?=:)/, (file) => posix.basename(pathOf(program, file)));
      return { dialogue, ending: ending ?? "crash", detail, place: ownPlace, leniencies, setNextInts, cpuMs };
    });
  };
  const uncompiled = first.lines.filter(({ ending }) => ending === "uncompiled");
  return {
    errors,
    observed: await finish(take(first, new Map())),
    methods: first.lines.find((line) => line.methods)?.methods ?? [],
    again: () => finish(new Map(uncompiled.map((line) => [line.index as number, line]))),
  };
}

function caseOrder({ code, input, random, origins = [], moreCpuMs = 0 }: Case, index: number): Order {
  return ["case", `${index}`, code, random.join(" "), origins.join(" "), `${moreCpuMs}`, ...input];
}

function jvmFlags(limits: typeof RUNNING): string[] {
  return [
    `-Xmx${limits.memoryMB}m`,
    "-XX:+ExitOnOutOfMemoryError",
    "-Djava.awt.headless=true",
    ...Object.entries(limits).map(([name, value]) => `-Dlimit.${name}=${value}`),
  ];
}
