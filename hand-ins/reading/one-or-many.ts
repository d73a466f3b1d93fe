// The rule for whether the entries of a folder are parts of one student's work, or a student's each.
import { BUILD_FOLDER } from "../java-sources.ts";
import { isArchive, isLoose } from "./entries.ts";
import { isRepeat, saysNothing, stemOf } from "./names.ts";
import type { Sought, Survey } from "./survey.ts";

export type Verdict = "student" | "class" | "ambiguous";

interface Folder {
  /** Two or more. */
  entries: Survey[];
  /** It has what only a project has. So has a class's folder, once the teacher has opened it in an editor. */
  isProject: boolean;
  zipped: boolean;
}

/** Two may be a student's work and an old copy of it. */
export const SMALLEST_CLASS = 3;

export function oneOrMany(folder: Folder, sought: Sought): Verdict {
  if (folder.entries.some(holdsClass)) return "class";
  const holders = folder.entries.filter(
    ({ hasMain, entry }) => hasMain && !BUILD_FOLDER.test(`${entry.name}/`),
  );
  const mainNames = [sought.mainName, ...(sought.otherNames ?? [])];
  const isBareMain = ({ entry }: Survey): boolean => isLoose(entry) && mainNames.includes(stemOf(entry));
  return holders.length > 1
    ? withSeveralHolders(folder, holders, holders.some(isBareMain), sought)
    : withOneHolderAtMost(folder, holders[0], holders.some(isBareMain));
}

export function holdsClass({ holdsMoodleNames, hasMain, owners }: Survey): boolean {
  return holdsMoodleNames || (hasMain && owners.length >= SMALLEST_CLASS);
}

export function hasRepeats(entries: Survey[]): boolean {
  return entries.some(({ entry }) => isRepeat(stemOf(entry)));
}

/** Students, or one student's copies. */
function withSeveralHolders(
  { entries, isProject }: Folder,
  holders: Survey[],
  hasBareMain: boolean,
  { mainName, packageRule }: Sought,
): Verdict {
  const owners = countOwners(holders);
  const many = holders.length >= SMALLEST_CLASS || owners > 1;
  if (holders.some(({ entry }) => entry.name === "src")) return many ? "ambiguous" : "student";
  if (hasRepeats(entries) || owners > 1) return "class";
  const areNameless = holders.every(({ entry }) => saysNothing(stemOf(entry), mainName, packageRule));
  if (owners === 1 && areNameless) return "student";
  if (many) return "class";
  if (hasBareMain) return "student";
  return isProject ? "ambiguous" : "class";
}

/** A student's other files, or classmates whose work is misnamed or cannot be read. */
function withOneHolderAtMost(
  { entries, isProject, zipped }: Folder,
  holder: Survey | undefined,
  hasBareMain: boolean,
): Verdict {
  if (isProject) return "student";
  if (hasRepeats(entries)) return "class";
  const others = entries.filter((one) => one !== holder).map(({ entry }) => entry);
  const areUsed = others.every((entry) => holder?.uses.includes(stemOf(entry)));
  if (hasBareMain || areUsed || entries.some(({ isPackage }) => isPackage)) return "student";
  // On disk a teacher gathered them. A zip may as well be a student's, with the term's other projects.
  const owners = countOwners(entries);
  if (!zipped || owners > 1 || others.every(isArchive)) return "class";
  if (owners === 1 || entries.filter(({ hasCode }) => hasCode).length <= 1) return "student";
  return !holder && others.length >= SMALLEST_CLASS ? "class" : "ambiguous";
}

function countOwners(entries: Survey[]): number {
  return new Set(entries.flatMap(({ owners }) => owners)).size;
}
