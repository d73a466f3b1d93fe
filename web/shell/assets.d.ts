/** An imported picture is its address, so art costs no script. */
declare module "*.svg" {
  const address: string;
  export default address;
}
