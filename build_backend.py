"""Setuptools, with Zig's C compiler fetched from PyPI where the machine has none that works."""

import os
import platform
import subprocess
import sys
import sysconfig
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from setuptools import Distribution, Extension, build_meta
from setuptools.build_meta import *  # noqa: F403
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError, CompileError

# To ask for `ziglang` where it has no wheel would fail the whole install.
_ZIG_SYSTEMS = ("win32", "darwin", "linux")
_ZIG_MACHINES = ("amd64", "x86_64", "arm64", "aarch64", "x86", "i686", "armv7l")
_PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return PyDict_New(); }\n"


def compiling_wanted() -> bool:
    return not os.environ.get("CUATROLA_INTERPRETED")


@cache
def system_compiler_works() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text(_PROBE, "ascii")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except (BaseError, CCompilerError, OSError):
            return False
    return True


def compiler_to_fetch() -> list[str]:
    can_help = (
        compiling_wanted()
        and sys.platform in _ZIG_SYSTEMS
        and platform.machine().lower() in _ZIG_MACHINES
        and Path(sysconfig.get_path("include"), "Python.h").exists()
    )
    return ["ziglang>=0.17,<0.18"] if can_help and not system_compiler_works() else []


def get_requires_for_build_wheel(config_settings=None):
    return build_meta.get_requires_for_build_wheel(config_settings) + compiler_to_fetch()


def get_requires_for_build_editable(config_settings=None):
    return build_meta.get_requires_for_build_editable(config_settings) + compiler_to_fetch()


class BuildExtensions(build_ext):
    def build_extension(self, ext):
        if system_compiler_works() or not find_spec("ziglang"):
            super().build_extension(ext)
            return
        target = Path(self.get_ext_fullpath(ext.name))
        scratch = Path(self.build_temp).resolve()
        for folder in (target.parent, scratch):
            folder.mkdir(parents=True, exist_ok=True)
        # Linking for Windows leaves other files beside its output, which a wheel must not get.
        linked = scratch / target.name
        command = [sys.executable, "-m", "ziglang", "cc", "-shared", "-o", str(linked)]
        command += ["-O3", "-s", "-w", "-DNDEBUG", "-fwrapv", "-ffp-contract=off", "-mcpu=baseline"]
        command += [f"-I{folder}" for folder in self.include_dirs]
        command += [*ext.sources, *self._system_flags()]
        caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(scratch))
        if subprocess.run(command, env=os.environ | caches, check=False).returncode:
            raise CompileError(f"zig cc could not build {ext.name}")
        self.copy_file(str(linked), str(target))

    @staticmethod
    def _system_flags() -> list[str]:
        if sys.platform == "win32":
            library = "python{}{}.lib".format(*sys.version_info)
            wide = ["-DMS_WIN64"] if sys.maxsize > 2**32 else []
            return [*wide, str(Path(sys.base_prefix, "libs", library))]
        return ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else ["-fPIC"]
