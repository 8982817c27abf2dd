"""Exports the variants of a stored run, builds and runs the C, and lists each verdict that differs.

The program is linked to the driver and runtime that the run used. Arguments after `--` go to
`cuconform export`, and must select what the run did.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

FLAGS = ["-fwrapv", "-fno-strict-aliasing", "-fPIE", "-pie", "-pthread", "-Wall", "-Wextra"]
# A function that the driver lacks matters only if a variant calls it.
LINKING = ["-Wl,-z,lazy", "-Wl,--warn-unresolved-symbols"]
VERDICTS = {"pass", "skip", "differs", "fail", "crash", "timeout"}
LEFT_OUT = "left out "
NOT_EXPORTED = ("uses a second", "uses several", "its steps are generated")


def split_id(text: str, ids: set[str]) -> tuple[str, str]:
    """Parts `ID` or `ID: more`, where the id may hold `: ` too."""
    pieces = text.split(": ")
    for count in range(len(pieces), 0, -1):
        if ": ".join(pieces[:count]) in ids:
            return ": ".join(pieces[:count]), ": ".join(pieces[count:])
    return pieces[0], ": ".join(pieces[1:])


def read_verdicts(output: str, ids: set[str]) -> dict[str, tuple[str, str]]:
    verdicts = {}
    for line in output.split("\n"):
        word, _, rest = line.partition(" ")
        if word in VERDICTS:
            variant, detail = split_id(rest, ids)
            verdicts[variant] = (word, detail)
    return verdicts


def timed(what: str, command: list[str], log: Path, env: dict[str, str] | None = None) -> int:
    """Runs a command, with its output in `log` and its errors beside that."""
    began = time.monotonic()
    with log.open("wb") as out, log.with_suffix(".err").open("wb") as err:
        code = subprocess.run(command, stdout=out, stderr=err, env=env, check=False).returncode
    print(f"{what}: {time.monotonic() - began:.1f} s, exit code {code}", flush=True)
    return code


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the run.json to compare with")
    parser.add_argument("--include", default="/usr/local/cuda/include", help="CUDA's headers")
    parser.add_argument("--cuconform", default="target/debug/cuconform", help="the binary")
    parser.add_argument("--out", type=Path, default=Path("reports/export"), help="for C and logs")
    own = sys.argv[1 : sys.argv.index("--")] if "--" in sys.argv else sys.argv[1:]
    args, selection = parser.parse_args(own), sys.argv[len(own) + 2 :]

    run = json.loads(text_of(args.run))
    stack, results = run["stack"], {result["id"]: result for result in run["results"]}
    if stack["simulated"] or not stack["driver"] or not stack["runtime"]:
        parser.error(f"{args.run} is not a run on a driver and a runtime")
    libraries = [Path(stack[api]["path"]) for api in ("driver", "runtime")]
    out: Path = args.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    source, program = out / "cases.c", out / "cases"

    export = [args.cuconform, "export", "--cuda", stack["runtime"]["version"], *selection]
    build = ["cc", *FLAGS, f"-I{args.include}", str(source), "-o", str(program), *LINKING]
    build += [*map(str, libraries), *(f"-Wl,-rpath,{path.parent}" for path in libraries)]
    for what, command, log in [("export", export, source), ("build", build, out / "build.txt")]:
        if timed(what, command, log):
            print(text_of(log.with_suffix(".err"))[:4000], file=sys.stderr)
            return 2
    env = {**os.environ, "CUCONFORM_PLATFORM": ",".join(stack["platform"])}
    timed("run", [str(program)], out / "verdicts.txt", env)

    ids = set(results)
    verdicts = read_verdicts(text_of(out / "verdicts.txt"), ids)
    notes = text_of(source.with_suffix(".err")).split("\n")
    left_out = dict(split_id(n[len(LEFT_OUT) :], ids) for n in notes if n.startswith(LEFT_OUT))
    agreed: Counter[str] = Counter()
    disagreements = 0
    for variant in sorted(ids | set(verdicts)):
        result = results.get(variant, {"status": "absent"})
        status, detail = verdicts.get(variant, ("absent", ""))
        if variant in left_out:
            # What does not fit these headers did not fit the run's runtime either.
            detail = left_out[variant]
            status = result["status"] if detail.startswith(NOT_EXPORTED) else "skip"
        if status == result["status"]:
            agreed["left out" if variant in left_out else status] += 1
            continue
        disagreements += 1
        said = [str(result[key]) for key in ("reason", "step", "actual") if key in result]
        print(f"{variant}\n  harness: {result['status']} {'; '.join(said)}\n  C: {status} {detail}")
    print(f"{disagreements} disagree;", ", ".join(f"{n} {word}" for word, n in agreed.items()))
    return 1 if disagreements or not agreed["pass"] else 0


if __name__ == "__main__":
    sys.exit(main())
