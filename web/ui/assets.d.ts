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
