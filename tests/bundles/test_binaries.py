"""Compiled code needs nothing that a new computer lacks, though this one or Wine may have it.

This is all that is checked of the code for Macs, which cannot be run here.
"""

import hashlib
import os
import re
import struct
from pathlib import Path

import lief
import pytest

from tests.bundles.zips import MACS

lief.disable_leak_warning()  # At exit, it takes what `gc.freeze` keeps for a leak.

IN_EVERY_WINDOWS_10 = re.compile(
    r"(api-ms-win-(crt|core)-.*|advapi32|bcrypt|bcryptprimitives|crypt32|gdi32|iphlpapi|kernel32"
    r"|msvcrt|ntdll|ole32|oleaut32|shell32|user32|version|ws2_32)\.dll"
)
# The C and C++ runtimes, which every wheel for Linux may count on.
IN_EVERY_LINUX = re.compile(r"(ld-linux-x86-64|lib(c|m|dl|rt|util|pthread|gcc_s|stdc\+\+))\.so\.\d")
IN_EVERY_MAC = re.compile(r"/usr/lib/lib(System\.B|c\+\+\.1|iconv\.2)\.dylib|/System/Library/.*")
CPU = lief.MachO.Header.CPU_TYPE


def binaries(bundle, *magic_numbers):
    files = [path for path in bundle.rglob("*") if path.is_file()]
    found = [path for path in files if path.read_bytes().startswith(magic_numbers)]
    named_so = [path for path in files if re.search(r"\.(exe|dll|pyd|dylib|so[.\d]*)$", path.name)]
    assert len(found) > 30
    assert set(named_so) <= set(found), "Some are for another system"
    return found


def is_inside(bundle, path):
    return (found := Path(os.path.normpath(path))).is_file() and bundle in found.parents


def test_windows_finds_each_library(unzipped):
    bundle = unzipped("windows")
    for path in binaries(bundle, b"MZ"):
        binary = lief.PE.parse(path)
        # A wheel adds its own `.libs` folder to the search.
        package = path.relative_to(bundle).parts[2:3]
        folders = [path.parent, bundle / "program"]
        folders += [bundle / "program/site-packages" / f"{name}.libs" for name in package]
        at_hand = {file.name.lower() for folder in folders for file in folder.glob("*.dll")}
        wanted = {each.name.lower() for each in (*binary.imports, *binary.delay_imports)}

        assert binary.header.machine == lief.PE.Header.MACHINE_TYPES.AMD64, path
        assert [
            name for name in wanted - at_hand if not IN_EVERY_WINDOWS_10.fullmatch(name)
        ] == [], path
    assert not [*bundle.rglob("bcryptprimitives*")], "That is for Wine only"


def test_linux_finds_each_library(unzipped):
    bundle = unzipped("linux")

    def folders_named_by(path):
        entries = lief.ELF.parse(path).dynamic_entries
        named = [folder for entry in entries for folder in getattr(entry, "paths", ())]
        return [Path(folder.replace("$ORIGIN", str(path.parent))) for folder in named]

    for path in binaries(bundle, b"\x7fELF"):
        binary = lief.ELF.parse(path)
        # A library inherits the folders of what loaded it: a module beside it, and Python.
        inherited = [path.parent] if path.parent.suffix == ".libs" else []
        folders = [*folders_named_by(path), *inherited, bundle / "program/lib"]
        for name in binary.libraries:
            is_at_hand = any(is_inside(bundle, folder / name) for folder in folders)
            assert is_at_hand or IN_EVERY_LINUX.fullmatch(name), (path, name)
        for library in binary.symbols_version_requirement:
            for version in library.get_auxiliary_symbols():
                if glibc := re.match(r"GLIBC_2\.(\d+)", version.name):
                    assert int(glibc[1]) <= 28, (path, version.name)


@pytest.mark.parametrize(("name", "processor"), [*zip(MACS, (CPU.ARM64, CPU.X86_64), strict=True)])
def test_a_mac_can_load_each_binary(name, processor, unzipped):
    bundle = unzipped(name)
    for path in binaries(bundle, b"\xcf\xfa\xed\xfe"):
        [binary] = whole = lief.MachO.parse(path)
        oldest = binary.build_version.minos if binary.build_version else binary.version_min.version

        assert (len(whole), binary.header.cpu_type) == (1, processor), path
        assert [*oldest] <= [11, 0, 0], path
        for library in binary.libraries:
            if library.command != lief.MachO.LoadCommand.TYPE.ID_DYLIB:
                places = places_of(library.name, binary, path.parent)
                is_at_hand = any(is_inside(bundle, place) for place in places)
                assert is_at_hand or IN_EVERY_MAC.fullmatch(library.name), (path, library.name)
        if processor == CPU.ARM64 or binary.code_signature:
            assert is_as_signed(path.read_bytes(), bytes(binary.code_signature.content)), path


def places_of(library, binary, folder):
    """Where macOS looks for a library."""
    places = [library.replace("@rpath", rpath.path) for rpath in binary.rpaths] or [library]
    return [place.replace("@loader_path", str(folder)) for place in places]


def is_as_signed(code, signature):
    """Whether each page has the hash that its signature lists. If not, a Mac kills the process."""
    slot, start = struct.unpack_from(">II", signature, 12)
    assert slot == 0, "The first part of a signature is its directory of hashes"
    directory = signature[start:]
    first, count, length, size, kind, page_bits = struct.unpack_from(">I8xIIBBxB", directory, 16)
    hashed, page = {1: hashlib.sha1, 2: hashlib.sha256}[kind], 2**page_bits
    pages = [code[at : min(at + page, length)] for at in range(0, length, page)]
    return b"".join(hashed(each).digest() for each in pages) == directory[first:][: count * size]
