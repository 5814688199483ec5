#!/usr/bin/env python3
"""Usage: build.py VERSION [FOLDER]

Turns the release archives in FOLDER (default dist) into a wheel for each, and
one npm package for all, in the same folder.
"""

import io
import json
import re
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from wheelfile import write_wheel

SUMMARY = "Reviews the names that a change declares"
LICENCE = "Apache-2.0"
LICENCE_FILES = ["LICENSE", "THIRD_PARTY_NOTICES.txt"]


class Platform(NamedTuple):
    node: str  # process.platform and process.arch
    wheel_tags: list
    program: str = "misnomer"


# The Linux programs are static, so they run with any C library.
PLATFORMS = {
    "linux_amd64": Platform("linux-x64", ["manylinux_2_17_x86_64", "manylinux2014_x86_64", "musllinux_1_1_x86_64"]),
    "linux_arm64": Platform("linux-arm64", ["manylinux_2_17_aarch64", "manylinux2014_aarch64", "musllinux_1_1_aarch64"]),
    "darwin_amd64": Platform("darwin-x64", ["macosx_12_0_x86_64"]),
    "darwin_arm64": Platform("darwin-arm64", ["macosx_12_0_arm64"]),
    "windows_amd64": Platform("win32-x64", ["win_amd64"], "misnomer.exe"),
}


def python_version(tag):
    """Spell a tag as Python does, where only three kinds of prerelease have names."""
    match = re.fullmatch(r"v(\d+\.\d+\.\d+)(?:-(alpha|beta|rc)\.?(\d+)|-([0-9A-Za-z]+(?:[-.][0-9A-Za-z]+)*))?", tag)
    if not match:
        sys.exit(f"{tag} is not a version such as v1.2.3 or v1.2.3-rc.1")
    release, stage, number, label = match.groups()
    if stage:
        return release + {"alpha": "a", "beta": "b", "rc": "rc"}[stage] + number
    if label:
        return f"{release}.dev0+{label.lower().replace('-', '.')}"
    return release


def read_archive(path, names):
    try:
        with tarfile.open(path) as archive:
            return {name: archive.extractfile(name).read() for name in names}
    except (tarfile.TarError, EOFError, KeyError, OSError) as error:
        sys.exit(f"{path} is not a release archive: {error}")


def write_npm_package(folder, version, releases):
    """Hold every platform's program, so that installing runs no script and asks no registry."""
    manifest = {
        "name": "misnomer",
        "version": version,
        "description": SUMMARY,
        "license": LICENCE,
        "bin": {"misnomer": "bin/misnomer.js"},
        "engines": {"node": ">=16"},
        "preferUnplugged": True,
    }
    members = {
        "package.json": json.dumps(manifest, indent=2).encode(),
        "bin/misnomer.js": Path(__file__).with_name("misnomer.js").read_bytes(),
    }
    for platform, files in releases:
        members.update({f"bin/{platform.node}/{name}": content for name, content in files.items()})
    path = folder / f"misnomer-{version}.tgz"
    with tarfile.open(path, "w:gz", compresslevel=6) as package:
        for member, content in members.items():
            header = tarfile.TarInfo(f"package/{member}")
            header.size = len(content)
            header.mode = 0o755 if Path(member).stem == "misnomer" else 0o644
            package.addfile(header, io.BytesIO(content))
    return path


def build_packages(tag, folder):
    version = python_version(tag)
    archives = [(platform, folder / f"misnomer_{tag}_{name}.tar.gz") for name, platform in PLATFORMS.items()]
    releases = [(platform, read_archive(path, [platform.program, *LICENCE_FILES])) for platform, path in archives if path.exists()]
    if not releases:
        sys.exit(f"{folder} has no misnomer_{tag}_OS_ARCH.tar.gz; .github/scripts/release.sh builds one")
    metadata = f"Summary: {SUMMARY}\nLicense: {LICENCE}\n"
    for platform, files in releases:
        scripts = {platform.program: files[platform.program]}
        licences = {name: files[name] for name in LICENCE_FILES}
        print(write_wheel(folder, "misnomer", version, platform.wheel_tags, metadata, scripts, licences))
    print(write_npm_package(folder, tag[1:], releases))


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    build_packages(sys.argv[1], Path(sys.argv[2] if len(sys.argv) == 3 else "dist"))
