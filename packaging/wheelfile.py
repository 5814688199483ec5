"""Writes a wheel, with the standard library alone."""

import base64
import hashlib
import stat
import zipfile
from pathlib import Path


def write_wheel(folder, name, version, platforms, metadata, scripts, licences):
    """Return the path of a new wheel. Scripts and licences map file names to bytes."""
    stem = f"{name}-{version}"
    info = f"{stem}.dist-info"
    tags = "".join(f"Tag: py3-none-{platform}\n" for platform in platforms)
    members = {f"{stem}.data/scripts/{file}": content for file, content in scripts.items()}
    executables = set(members)
    members.update({f"{info}/licenses/{file}": content for file, content in licences.items()})
    members[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{metadata}".encode()
    members[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: misnomer\nRoot-Is-Purelib: false\n{tags}".encode()
    record = "".join(f"{member},sha256={_digest(content)},{len(content)}\n" for member, content in members.items())
    members[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()

    path = Path(folder, f"{stem}-py3-none-{'.'.join(sorted(platforms))}.whl")
    with zipfile.ZipFile(path, "w") as wheel:
        for member, content in members.items():
            header = zipfile.ZipInfo(member)
            header.external_attr = (stat.S_IFREG | (0o755 if member in executables else 0o644)) << 16
            wheel.writestr(header, content, zipfile.ZIP_DEFLATED)
    return path


def _digest(content):
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
