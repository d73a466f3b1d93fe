// A student's hand-in as a bot: which of its files starts it, and in which folder.
import { join, posix } from "node:path";
import type { Launch } from "../../hand-ins/confinement.ts";
import type { HandIn, WorkFile } from "../../hand-ins/hand-in.ts";
import { BUILD_FOLDER, JAVA, preferring, readSource } from "../../hand-ins/java-sources.ts";
import { type Builder, isCode, JAR } from "../../hand-ins/programs.ts";
import type { Sought } from "../../hand-ins/reading/survey.ts";
import { Refusal } from "../../system/refusal.ts";
import type { Lang } from "../../words/language.ts";

const en = {
  noBot: "No bot was handed in: no Java with a main, jar, Python or JavaScript.",
  several: (paths: string) => `It is not clear which file starts the bot: ${paths}. Keep only one.`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    noBot: "No ha entregado ningún bot: ni Java con un main, ni jar, ni Python, ni JavaScript.",
    several: (paths) => `No está claro qué archivo arranca el bot: ${paths}. Deja solo uno.`,
  },
  ca: {
    noBot: "No ha lliurat cap bot: ni Java amb un main, ni jar, ni Python, ni JavaScript.",
    several: (paths) => `No és clar quin fitxer engega el bot: ${paths}. Deixa'n només un.`,
  },
};

/** What tools put in a project, often by the thousand. */
const GENERATED = /(^|\/)(venv|site-packages|gradle|\.git)\/|\.class$/;
const TESTS = /(^|\/)tests?\//;
const MAX_LISTED = 4;

export function soughtBots(lang: Lang, signal?: AbortSignal): Sought {
  return {
    lang,
    signal,
    mainName: "Bot",
    otherNames: ["bot", "Main", "main"],
    isCode: (path) => isCode(path) && !GENERATED.test(path),
    isMain: mayStart,
  };
}

/** Throws why it cannot play. What could not be read comes first, since what is missing may be in it. */
export async function buildHandIn(handIn: HandIn, builder: Builder, lang: Lang): Promise<Launch> {
  const { files, unread } = await handIn.read((path) => !GENERATED.test(path));
  const code = files.filter(({ path }) => isCode(path));
  if (code.length === 0 && unread.length > 0) throw new Refusal(unread.join("\n"));
  try {
    const { path } = chooseStart(code, lang);
    const folder = await builder.unpack(files);
    return await builder.build(join(folder, path), { folder: join(folder, projectOf(path)) });
  } catch (error) {
    throw error instanceof Refusal ? new Refusal([...unread, error.message].join("\n")) : error;
  }
}

/** Of files that are equally likely and differ, nobody can say which was meant. */
export function chooseStart(code: WorkFile[], lang: Lang): WorkFile {
  const starts = code.length === 1 ? code : code.filter(mayStart);
  const signs: ((file: WorkFile) => boolean)[] = [
    ({ path }) => !BUILD_FOLDER.test(path) && !TESTS.test(path),
    ({ path }) => !JAR.test(path),
    (file) => !starts.some((other) => other !== file && imports(other, file)),
    (file) => speaksProtocol(file) || starts.some((other) => imports(file, other)),
    (file) => stemOf(file) === "bot",
    (file) => stemOf(file) === "main",
  ];
  const likeliest = signs.reduce((left, sign) => preferring(left, sign), starts);
  const [first] = likeliest;
  if (!first) throw new Refusal(WORDS[lang].noBot);
  if (likeliest.every(({ bytes }) => bytes.equals(first.bytes))) return first;
  const paths = likeliest.slice(0, MAX_LISTED).map(({ path }) => path);
  throw new Refusal(WORDS[lang].several(paths.join(", ")));
}

/** An IDE runs Java in the folder that holds `src`. */
function projectOf(path: string): string {
  const project = JAVA.test(path) ? /^(.*\/)?src\//.exec(path) : null;
  return project ? (project[1] ?? "") : posix.dirname(path);
}

function mayStart(file: WorkFile): boolean {
  if (JAVA.test(file.path)) return /\bvoid\s+main\s*\(/.test(textOf(file));
  return JAR.test(file.path) || speaksProtocol(file) || ["bot", "main", "index"].includes(stemOf(file));
}

function speaksProtocol(file: WorkFile): boolean {
  return /["'`]fire\b/.test(textOf(file));
}

/** Only a script is asked about: a Java class that another uses may still be the one to start. */
function imports(user: WorkFile, used: WorkFile): boolean {
  if (user === used || JAVA.test(user.path) || JAR.test(user.path)) return false;
  const lines = textOf(user).match(/^\s*(import|from)\b.*|\brequire\(.*/gm) ?? [];
  const { name } = posix.parse(used.path);
  return (
    name !== posix.parse(user.path).name &&
    lines.some((line) => line.split(/[^\p{L}\p{N}_-]+/u).includes(name))
  );
}

function textOf(file: WorkFile): string {
  if (JAR.test(file.path)) return "";
  return JAVA.test(file.path) ? readSource(file).text : file.bytes.toString();
}

function stemOf({ path }: WorkFile): string {
  return posix.parse(path).name.toLowerCase();
}
