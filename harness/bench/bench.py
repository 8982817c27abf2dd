"""Measures the figures of docs/speed.md, and prints them as a Markdown table.

Commands that are compared take turns, and each figure is a median of whole-process times.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
CASES = HERE.parent.parent / "cases"

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Figure:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Bench:
    binary: Path
    toolkit: Path
    scratch: Path
    rounds: int

    def cuconform(self, *arguments: str | Path) -> Command:
        return [self.binary, *arguments, "--out", self.scratch / "reports"]

    def compiled(self, source: Path) -> Command:
        program, lib = self.scratch / source.stem, self.toolkit / "lib64"
        paths = [f"-I{self.toolkit}/include", f"-L{lib}", f"-L{lib}/stubs", f"-Wl,-rpath,{lib}"]
        libraries = ["-lcuda", "-lcudart", "-pthread"]
        subprocess.run(["cc", "-w", source, "-o", program, *paths, *libraries], check=True)
        return [program]

    def exported(self, *selection: str) -> Command:
        source = self.scratch / "suite.c"
        with source.open("wb") as file:
            export: Command = [self.binary, "export", CASES, *selection]
            subprocess.run(export, stdout=file, stderr=subprocess.DEVNULL, check=True)
        return self.compiled(source)


def once(command: Command) -> Figure:
    """The time of a command that must succeed, and the peak memory of its largest process."""
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        if status != 0:
            output.seek(0)
            sys.exit(f"{command[0]} failed:\n{output.read()[-2000:].decode(errors='replace')}")
    return Figure(seconds, usage.ru_maxrss * 1024 / 1e6)


def medians(commands: Sequence[Command], rounds: int) -> list[Figure]:
    runs = [[once(command) for command in commands] for _ in range(rounds)]
    return [
        Figure(
            statistics.median(figure.seconds for figure in column),
            statistics.median(figure.megabytes for figure in column),
        )
        for column in zip(*runs, strict=True)
    ]


def row(work: str, ours: Figure, beside: str = "") -> None:
    print(f"| {work} | {ours.seconds:.3f} s | {beside} |", flush=True)


def round_trips(bench: Bench) -> None:
    cases = HERE / "round-trips.yaml"
    created = bench.scratch / "created.yaml"
    created.write_text(cases.read_text().replace("    steps:", "    context: created\n    steps:"))
    ours, c = bench.cuconform(cases), bench.compiled(HERE / "round_trips.c")
    tests = HERE / "test_round_trips.py"
    pytest: Command = [sys.executable, "-B", "-m", "pytest", "-q", "-pno:cacheprovider", tests]

    # These two are quick and close, so they get more rounds.
    quick, plain = medians([ours, c], 3 * bench.rounds)
    row("six round trips", quick, f"{quick.seconds / plain.seconds:.2f}x C ({plain.seconds:.3f} s)")
    warm, fresh, python = medians([ours, bench.cuconform(created), pytest], bench.rounds)
    for work, figure in [("the same, beside pytest", warm), ("with a context each", fresh)]:
        ratio = python.seconds / figure.seconds
        row(work, figure, f"{ratio:.1f}x as fast as pytest ({python.seconds:.2f} s)")


def suite(bench: Bench) -> None:
    row("the default suite", medians([bench.cuconform(CASES)], bench.rounds)[0])


def exported(bench: Bench) -> None:
    # A known defect of the stack makes the whole suite's program fail.
    whole = subprocess.run(bench.exported(), capture_output=True, text=True, check=False)
    lines = whole.stdout.splitlines()
    ran = {line.split(" ", 1)[1] for line in lines if line.startswith("pass ")}
    listed = subprocess.run(
        [bench.binary, CASES, "--list"], capture_output=True, text=True, check=True
    )
    ids = {line.removesuffix(": test") for line in listed.stdout.splitlines()}
    same = ["--exact", *(f"--skip={name}" for name in sorted(ids - ran))]
    ours, plain = medians([bench.cuconform(CASES, *same), bench.exported(*same)], bench.rounds)
    ratio = ours.seconds / plain.seconds
    row(
        f"the {len(ran)} variants that export and pass",
        ours,
        f"{ratio:.2f}x C ({plain.seconds:.2f} s)",
    )


def check(bench: Bench) -> None:
    row("`check` of the suite", medians([[bench.binary, "check", CASES]], 3 * bench.rounds)[0])


def scale(bench: Bench) -> None:
    def small_variants(count: int) -> Command:
        path = bench.scratch / f"small-{count}.yaml"
        path.write_text(f"""\
cases:
  - name: small
    matrix: {{a: {list(range(count // 100))}, b: {list(range(100))}}}
    steps:
      - cuStreamCreate(&stream, (a + b) % 2)
      - cudaStreamGetFlags(stream, &flags)
      - flags == (a + b) % 2
      - cudaStreamDestroy(stream)
""")
        return bench.cuconform(path, "--simulate")

    few, many = medians([small_variants(10_000), small_variants(100_000)], bench.rounds)
    growth = f"{many.seconds / few.seconds:.1f}x the time of 10,000 ({few.seconds:.3f} s)"
    row("100,000 simulated variants", many, f"{many.megabytes:.0f} MB; {growth}")


PARTS: dict[str, Callable[[Bench], None]] = {
    "round-trips": round_trips,
    "suite": suite,
    "exported": exported,
    "check": check,
    "scale": scale,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the cuconform to measure")
    parser.add_argument(
        "--only", action="append", choices=PARTS, help="check and scale need no GPU"
    )
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--toolkit", type=Path, default=os.getenv("CUDA_HOME", "/usr/local/cuda"))
    arguments = parser.parse_args()
    print("| work | time | beside |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(
            arguments.binary.resolve(), arguments.toolkit, Path(scratch), arguments.rounds
        )
        for name in arguments.only or PARTS:
            PARTS[name](bench)


if __name__ == "__main__":
    main()
