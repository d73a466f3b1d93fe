/** An imported picture is its address, so art costs no script. */
declare module "*.svg" {
  const address: string;
  export default address;
}

/** The address of a script, bundled alone to run as a Web Worker. */
declare module "*.ts?worker" {
  const address: string;
  export default address;
}

/** A file's contents. */
declare module "*?text" {
  const text: string;
  export default text;
}

/** A file that is served as it is. Its size is in bytes, for a bar of progress. */
declare module "*?file" {
  const file: { name: string; address: string; size: number };
  export default file;
}
