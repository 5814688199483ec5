"""The build backend that pyproject.toml names. Its wheel is empty."""

from wheelfile import write_wheel


def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    return write_wheel(wheel_directory, "misnomer_hook", "0", ["any"], "", {}, {}).name
