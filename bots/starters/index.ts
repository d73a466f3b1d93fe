export interface Starter {
  /** In this folder, from which the build copies it. */
  file: string;
  program: string;
  /** What else people call the language. */
  aliases: string[];
}

export const STARTERS: Record<string, Starter> = {
  java: { file: "Bot.java", program: "java", aliases: [] },
  python: {
    file: "bot.py",
    program: process.platform === "win32" ? "python" : "python3",
    aliases: ["py", "python3"],
  },
  javascript: {
    file: "bot.mjs",
    program: "node",
    aliases: ["js", "node"],
  },
};
