export interface Starter {
  /** In this folder, from which the build copies it. */
  file: string;
  program: string;
  /** Of the files that the program runs. */
  extensions: string[];
  /** What else people call the language. */
  aliases: string[];
}

export const STARTERS: Record<string, Starter> = {
  java: { file: "Bot.java", program: "java", extensions: [".java"], aliases: [] },
  python: {
    file: "bot.py",
    program: process.platform === "win32" ? "python" : "python3",
    extensions: [".py"],
    aliases: ["py", "python3"],
  },
  javascript: {
    file: "bot.mjs",
    program: "node",
    extensions: [".mjs", ".js", ".cjs"],
    aliases: ["js", "node"],
  },
};
