declare const trustedTypes: {
  createPolicy<Policy>(name: string, policy: Policy): Policy;
};

const rules = { createScriptURL: (address: string): string => address };
const policy = "trustedTypes" in window ? trustedTypes.createPolicy("built", rules) : rules;

/** Where the browser enforces Trusted Types, a script's address has to come from a policy. Pass only the build's own. */
export function trustedScript(address: string): string {
  return policy.createScriptURL(address);
}
