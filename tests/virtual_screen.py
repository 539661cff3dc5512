"""A private X display, so that no window pops up over the user's work."""

import os
import shutil
import subprocess


def use_xvfb(size="2600x1600"):
    """Point DISPLAY at a new Xvfb until this process ends. Return False where there is none."""
    import tkinter

    if not shutil.which("Xvfb"):
        return False
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-dpi", "96", "-terminate"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    number = server.stdout.readline().strip()
    if number:
        os.environ["DISPLAY"] = f":{number}"
        # Xvfb ends with its last client, and Tk stays connected until this process ends or dies.
        tkinter.Tk().destroy()
    return bool(number)
