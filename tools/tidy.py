"""Runs clang-tidy on the source files named, except those that have passed before with the same
contents, headers and settings. ./dev calls this once the builds are up to date."""

import functools
import hashlib
import json
import os
import platform
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import filterfalse, pairwise
from pathlib import Path

TOOLS = Path(os.environ["LEEWAY_TOOLS"])
LINTERS = TOOLS / "linters/bin"
SETTINGS = [
    Path(".clang-tidy"),
    Path(__file__),
    *(
        Path(f"tools/environments/{name}.yml")
        for name in ("libs", "linters", "toolchain")
    ),
]


@dataclass(frozen=True)
class Unit:
    """The files that a build compiles as one."""

    sources: tuple[Path, ...]
    build: Path
    flags: tuple[str, ...]
    # The header that the build precompiles for it.
    prelude: str | None
    inputs: tuple[Path, ...]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@functools.cache
def target_flags(build: Path) -> list[str]:
    """What the build's own compiler knows without being told."""
    if build.name == "wasm":
        sysroot = Path(output_of("em-config", "CACHE").strip()) / "sysroot"
        target = ["--target=wasm32-unknown-emscripten", "-DEMSCRIPTEN"]
        return [*target, f"--sysroot={sysroot}", f"-isystem{sysroot}/include/compat"]
    toolchain = TOOLS / "toolchain"
    sysroot = toolchain / f"{platform.machine()}-conda-linux-gnu/sysroot"
    return [
        f"--gcc-toolchain={toolchain}",
        f"--sysroot={sysroot}",
        f"-idirafter{toolchain}/include",
    ]


def inputs_by_object(build: Path) -> dict[str, tuple[Path, ...]]:
    """The project's files that went into each object, as the compiler recorded them."""

    @functools.cache
    def own_file(name: str) -> Path | None:
        path = (build / name).resolve()
        is_own = path.is_relative_to(Path.cwd()) and "cmake_pch" not in path.name
        return path if is_own and not path.is_relative_to(TOOLS) else None

    inputs = {}
    for entry in output_of("ninja", "-C", build, "-t", "deps").strip().split("\n\n"):
        heading, *names = entry.split("\n    ")
        inputs[heading.split(":")[0]] = tuple(filter(None, map(own_file, names)))
    return inputs


def sources_in(compiled: Path) -> tuple[Path, ...]:
    if not compiled.name.startswith("unity_"):
        return (compiled,)
    names = re.findall(r'#include "(.*)"', compiled.read_text())
    return tuple(Path(name).resolve() for name in names)


def units_of(build: Path) -> dict[Path, Unit]:
    inputs = inputs_by_object(build)
    units: dict[Path, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags = [word for word in words if word.startswith(("-D", "-I", "-std=", "-m"))]
        flags += [
            f"-isystem{path}" for flag, path in pairwise(words) if flag == "-isystem"
        ]
        prelude = next((word for word in words if word.endswith("cmake_pch.hxx")), None)
        output = os.path.relpath(build / entry["output"], build)
        sources = sources_in(Path(entry["file"]).resolve())
        unit = Unit(sources, build, tuple(flags), prelude, inputs.get(output, ()))
        units |= dict.fromkeys(sources, unit)
    return units


@functools.cache
def digest_of(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def stamp_of(unit: Unit) -> Path:
    digests = b"".join(
        digest_of(path) for path in [*SETTINGS, *unit.sources, *unit.inputs]
    )
    return TOOLS / "tidy" / hashlib.sha256(digests).hexdigest()


def is_own_include(line: str) -> bool:
    header = line.removeprefix("#include <").removesuffix(">")
    return any(Path(folder, header).is_file() for folder in ("src", "tests"))


@functools.cache
def precompile(build: Path, prelude: str) -> str:
    """clang-tidy is newer than the compiler, and cannot read its precompiled headers. The project's
    own are left out, so that a layer that uses one without including it fails."""
    unit = units_of(build)[Path(f"{prelude}.cxx").resolve()]
    lines = Path(prelude).read_text().splitlines()
    libraries = Path(f"{prelude}.libraries")
    libraries.write_text("\n".join(filterfalse(is_own_include, lines)))
    compiled = f"{prelude}.tidy"
    flags = [*unit.flags, *target_flags(build), "-fpch-instantiate-templates", "-w"]
    output_of(
        LINTERS / "clang", *flags, "-c", "-xc++-header", libraries, "-o", compiled
    )
    return compiled


def flags_for(unit: Unit) -> list[str]:
    flags = [*unit.flags, *target_flags(unit.build), "-w"]
    if unit.prelude:
        flags += ["-include-pch", precompile(unit.build, unit.prelude)]
    return flags


def joined(sources: tuple[Path, ...]) -> str:
    """Their texts as one file, since some checks pass over whatever a file includes."""
    included: set[str] = set()
    lines = []
    for source in sources:
        own = source.read_text().splitlines()
        lines += [line for line in own if line not in included]
        included.update(line for line in own if line.startswith("#include"))
    return "\n".join(lines)


def faults_in(source: Path, flags: list[str], *options: str) -> str | None:
    command = [f"{LINTERS}/clang-tidy", "--quiet", *options, str(source), "--", *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return result.stdout + result.stderr if result.returncode != 0 else None


def pass_together(unit: Unit, flags: list[str]) -> bool:
    """Quicker than one by one, since the files share their headers."""
    first = unit.sources[0]
    with tempfile.TemporaryDirectory() as folder:
        group, overlay = Path(folder, "group.cpp"), Path(folder, "overlay.json")
        group.write_text(joined(unit.sources))
        # It stands in for the first file, and so gets that folder's settings.
        stand_in = {"type": "file", "name": str(first), "external-contents": str(group)}
        overlay.write_text(
            json.dumps({"version": 0, "use-external-names": False, "roots": [stand_in]})
        )
        if faults_in(first, flags, f"--vfsoverlay={overlay}") is None:
            return True
    print(f"clang-tidy: checking the group of {first.name} file by file", flush=True)
    return False


def pass_one_by_one(unit: Unit, flags: list[str]) -> bool:
    """Has the last word, and names the real files and lines."""
    found = [faults_in(source, flags) for source in unit.sources]
    print(*filter(None, found), sep="", end="", flush=True)
    return all(faults is None for faults in found)


def passes(unit: Unit, flags: list[str]) -> bool:
    is_group = len(unit.sources) > 1
    if (is_group and pass_together(unit, flags)) or pass_one_by_one(unit, flags):
        stamp_of(unit).touch()
        return True
    return False


def main() -> int:
    # A file is checked as the last of these builds has it.
    units: dict[Path, Unit] = {}
    for build in ("wasm", "wheel", "native"):
        units |= units_of(Path("build", build))
    named = dict.fromkeys(units[Path(name).resolve()] for name in sys.argv[1:])
    waiting = [unit for unit in named if not stamp_of(unit).exists()]
    print(f"clang-tidy: {len(waiting)} of {len(named)} units to check", flush=True)
    (TOOLS / "tidy").mkdir(exist_ok=True)
    flags = [flags_for(unit) for unit in waiting]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(passes, waiting, flags))) else 1


if __name__ == "__main__":
    sys.exit(main())
