import { type Answer, Http } from "./http.ts";

/** What players and rooms ask beyond a match, kept apart so that a match's page does not carry it. */
export class OwnerHttp extends Http {
  /** As bytes, since reading it as text would drop the byte-order mark that Excel needs. */
  protected csv(path: string, token?: string): Promise<Answer<Uint8Array<ArrayBuffer>>> {
    return this.request(path, "text/csv", async (response) => new Uint8Array(await response.arrayBuffer()), {
      token,
    });
  }

  protected delete(path: string, token?: string): Promise<Answer<null>> {
    return this.request(path, "", async () => null, { method: "DELETE", token });
  }
}
