/** The oldest browsers that the pages run on: Safari 16.4 and its contemporaries. */
export const OLDEST_BROWSERS = { safari: "16.4", chrome: "111", firefox: "115" };
