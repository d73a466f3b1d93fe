// Stands in for macOS's sandbox-exec, as its manual describes it: `-D KEY=VALUE`, `-p PROFILE`, then the command.
// It reads the profile's rules on files and the network, and has bubblewrap enforce just those.
import { spawnSync } from "node:child_process";

const [bwrap, ...args] = process.argv.slice(2);
const parameters = {};
let profile = "";
while (args[0].startsWith("-")) {
  const [option, value] = args.splice(0, 2);
  if (option === "-p") profile = value;
  else if (option === "-D") parameters[value.split("=")[0]] = value.slice(value.indexOf("=") + 1);
  else throw new Error(`sandbox-exec: illegal option ${option}`);
}
if (!profile.startsWith("(version 1)")) throw new Error("sandbox-exec: no version specified");

const closed = profile.includes("(deny default)");
const rules = [...profile.matchAll(/\(allow ([^()]+) \((subpath|literal) \(param "(\w+)"\)\)\)/g)];
const mounts = rules.flatMap(([, operations, filter, name]) => {
  const path = parameters[name];
  if (filter === "literal") return ["--dir", path];
  return [operations.includes("file-write*") ? "--bind" : "--ro-bind-try", path, path];
});
// What system.sb grants on a Mac: the system's own libraries and devices.
const system = ["/lib", "/lib64", "/usr/lib64"].flatMap((path) => ["--ro-bind-try", path, path]);
const { status } = spawnSync(
  bwrap,
  [
    ...(closed ? [...system, "--dev", "/dev", ...mounts, "--remount-ro", "/"] : ["--bind", "/", "/"]),
    ...(closed && !profile.includes("(allow network") ? ["--unshare-net"] : []),
    ...["--die-with-parent", "--chdir", process.cwd(), "--", ...args],
  ],
  { stdio: "inherit" },
);
process.exit(status ?? 1);
