"""Setuptools, with Zig's C compiler fetched for the build where the machine has none that works.

Zig is not a build requirement, because a requirement that cannot be installed, as on macOS 12,
fails the whole install. The build tries to fetch it, and otherwise leaves the search interpreted.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
from functools import cache
from pathlib import Path

from setuptools import Distribution, Extension, build_meta
from setuptools.build_meta import *  # noqa: F403
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError, CompileError

_ZIG = "ziglang>=0.17,<0.18"
# The last three keep the results the same as any other compiler's, on any processor.
_ZIG_FLAGS = ["-O3", "-s", "-w", "-DNDEBUG", "-fwrapv", "-ffp-contract=off", "-mcpu=baseline"]
_PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return PyDict_New(); }\n"


def compiling_wanted() -> bool:
    return not os.environ.get("CUATROLA_INTERPRETED")


@cache
def system_compiler_works() -> bool:
    """Whether the machine's own compiler can build a tiny extension module."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(_PROBE, "ascii")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = folder
        command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def zig_would_help() -> bool:
    """Whether a compiler is all that is missing. None helps without Python's header files."""
    has_headers = Path(sysconfig.get_path("include"), "Python.h").exists()
    return compiling_wanted() and has_headers and not system_compiler_works()


def _requirements_to_fetch_zig() -> list[str]:
    return ["pip"] if zig_would_help() else []


def get_requires_for_build_wheel(config_settings=None):
    usual = build_meta.get_requires_for_build_wheel(config_settings)
    return usual + _requirements_to_fetch_zig()


def get_requires_for_build_editable(config_settings=None):
    usual = build_meta.get_requires_for_build_editable(config_settings)
    return usual + _requirements_to_fetch_zig()


def _fetch_zig(folder: Path) -> bool:
    """Install Zig into the folder. Returns False if it cannot be had for this machine."""
    command = [sys.executable, "-m", "pip", "install", "--only-binary", ":all:"]
    command += ["--target", str(folder), _ZIG]
    return subprocess.run(command, check=False).returncode == 0


def _system_flags() -> list[str]:
    if sys.platform == "darwin":
        return ["-undefined", "dynamic_lookup"]
    if sys.platform != "win32":
        return ["-fPIC"]
    library = f"python{sys.version_info.major}{sys.version_info.minor}.lib"
    flags = [str(Path(sys.base_prefix, "libs", library))]
    if sys.maxsize > 2**32:
        flags.append("-DMS_WIN64")
    return flags


class BuildExtensions(build_ext):
    """Builds with the machine's compiler, or else with Zig."""

    zig_folder: Path | None = None

    def build_extensions(self):
        with tempfile.TemporaryDirectory() as folder:
            if zig_would_help() and _fetch_zig(Path(folder)):
                self.zig_folder = Path(folder)
            super().build_extensions()

    def build_extension(self, ext):
        if self.zig_folder is None:
            super().build_extension(ext)
            return
        target = Path(self.get_ext_fullpath(ext.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        # Linking for Windows leaves other files beside its output, which a wheel must not get.
        linked = self.zig_folder / target.name
        command = [sys.executable, str(self.zig_folder / "ziglang"), "cc", "-shared", *_ZIG_FLAGS]
        command += [f"-I{folder}" for folder in self.include_dirs]
        command += ["-o", str(linked), *ext.sources, *_system_flags()]
        cache_folder = str(self.zig_folder / "cache")
        caches = {"ZIG_GLOBAL_CACHE_DIR": cache_folder, "ZIG_LOCAL_CACHE_DIR": cache_folder}
        if subprocess.run(command, env=os.environ | caches, check=False).returncode != 0:
            raise CompileError(f"zig cc could not build {ext.name}")
        self.copy_file(str(linked), str(target))
