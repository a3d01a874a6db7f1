"""The country that this computer is set to."""

import os
import re
import sys


def local_region() -> str:
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if match := re.match(r"[a-z]+[_-]([A-Z]{2})", setting):
        return match[1]
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(16)
        if find := getattr(ctypes.windll.kernel32, "GetUserDefaultGeoName", None):
            find(name, len(name))
        return name.value
    return ""
