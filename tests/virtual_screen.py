"""A private X display, so that no window pops up over the user's work."""

import os
import shutil
import subprocess
import sys


def use_xvfb(size="2700x1600"):
    """Point DISPLAY at a new Xvfb until this process ends. Return its name, or None on failure."""
    import tkinter

    # On macOS and Windows, Tk opens native windows even if XQuartz or Cygwin provides an Xvfb.
    if sys.platform in ("darwin", "win32") or not shutil.which("Xvfb"):
        return None
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-dpi", "96", "-terminate"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    number = server.stdout.readline().strip()
    if not number:
        return None
    os.environ["DISPLAY"] = f":{number}"
    # Xvfb ends when its last client leaves, and Tk stays connected until this process ends.
    tkinter.Tk().destroy()
    return os.environ["DISPLAY"]
