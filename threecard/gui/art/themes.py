"""The looks that NewLook cycles through."""

from typing import NamedTuple

CARD_FACE, CARD_EDGE = "#fffdf7", "#9a9588"
FADE = 0.5  # How far a folded hand's colours are mixed with the mat's.
CHIP_FACE, CHIP_TEXT = "#fbf7ec", "#1c1b22"


class Theme(NamedTuple):
    """The colours, fonts and card back of one look."""

    name: str
    room: str
    rail: str
    felt: str
    glow: str  # The felt under the lamp.
    mat: str  # What the seats, the game info and the panels lie on.
    text: str
    muted: str
    accent: str  # The colour of headings, the lit seat's border and the main button.
    button: str
    gain: str
    loss: str
    back: str  # The back of a card.
    back_ink: str
    back_motif: str  # A path, repeated in tiles 10 units square.
    suits: dict[str, str]
    heading_fonts: tuple[str, ...]  # The first installed font is used. Tk always has the last.
    body_fonts: tuple[str, ...]
    rounding: float  # The radius of a button's corners.

    @property
    def faint(self) -> str:
        """For lines that only divide."""
        return mix(self.mat, self.muted, 0.3)

    @property
    def dim(self) -> str:
        """For the labels of disabled controls: quiet, but still readable."""
        return mix(self.muted, self.mat, 0.3)

    @property
    def field(self) -> str:
        return mix(self.mat, self.felt, 0.7)

    @property
    def outline(self) -> str:
        return mix(self.mat, self.muted, 0.6)

    @property
    def shadow(self) -> str:
        return mix(self.mat, "#000000", 0.35)

    @property
    def ray(self) -> str:
        """The sunburst behind a rare hand."""
        return mix(self.mat, self.accent, 0.16)

    def faded(self, colour: str) -> str:
        return mix(colour, self.mat, FADE)

    def hovered(self, fill: str) -> str:
        return mix(fill, self.mat, 0.15)

    def of_amount(self, dollars: float) -> str:
        return self.gain if dollars > 0 else self.loss if dollars < 0 else self.text


def mix(colour: str, other: str, share: float) -> str:
    """Blend two colours. A `share` of 0 gives `colour`, and 1 gives `other`."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


_TWO_COLOURS = {"C": "#1c1b22", "D": "#c01c2c", "H": "#c01c2c", "S": "#1c1b22"}

THEMES = (
    Theme(
        name="Classic",
        room="#121512",
        rail="#5b3721",
        felt="#0d4a34",
        glow="#176646",
        mat="#093325",
        text="#f8f5e9",
        muted="#c5dccf",
        accent="#f3d483",
        button="#dce9dd",
        gain="#8df0ac",
        loss="#ffb0a4",
        back="#951d2d",
        back_ink="#dc8f8c",
        back_motif="M5 0 L10 5 5 10 0 5 M5 1.3 L1.3 5 5 8.7 8.7 5 M5 3.6 L6.4 5 5 6.4 3.6 5",
        suits=_TWO_COLOURS,
        heading_fonts=("Georgia", "DejaVu Serif", "Times"),
        body_fonts=("Segoe UI", "Helvetica Neue", "DejaVu Sans", "Helvetica"),
        rounding=7,
    ),
    Theme(
        name="Midnight",
        room="#090a18",
        rail="#434a7d",
        felt="#1b1f52",
        glow="#32378a",
        mat="#101336",
        text="#f2f4ff",
        muted="#bcc4f0",
        accent="#74e4f5",
        button="#cfc6ff",
        gain="#88f2b8",
        loss="#ffa9c6",
        back="#0d5f78",
        back_ink="#7ad9e8",
        back_motif="M5 .5 L6 4 9.5 5 6 6 5 9.5 4 6 .5 5 4 4",
        suits=_TWO_COLOURS,
        heading_fonts=("Trebuchet MS", "URW Gothic", "Helvetica"),
        body_fonts=("Trebuchet MS", "Liberation Sans", "Helvetica"),
        rounding=13,
    ),
    Theme(
        name="Parlour",
        room="#3b2420",
        rail="#8a5a36",
        felt="#dcc9a0",
        glow="#efe2c3",
        mat="#faf3e1",
        text="#2b1d17",
        muted="#40301f",
        accent="#85202b",
        button="#4b382c",
        gain="#17622f",
        loss="#a81e1e",
        back="#28497d",
        back_ink="#9db7e0",
        back_motif="M0 5 L5 0 10 5 10 7.5 5 2.5 0 7.5",
        suits=_TWO_COLOURS,
        heading_fonts=("Palatino", "Palatino Linotype", "P052", "Times"),
        body_fonts=("Cambria", "Charter", "DejaVu Serif", "Times"),
        rounding=3,
    ),
    Theme(
        name="High contrast",
        room="#000000",
        rail="#ffffff",
        felt="#262626",
        glow="#262626",
        mat="#000000",
        text="#ffffff",
        muted="#e0e0e0",
        accent="#ffe600",
        button="#ffffff",
        gain="#62ff8a",
        loss="#ff9e9e",
        back="#000000",
        back_ink="#ffe600",
        back_motif="M0 0 L3 0 0 3 M10 0 L10 3 3 10 0 10",
        suits={"C": "#006b24", "D": "#0040d8", "H": "#cc0000", "S": "#000000"},
        heading_fonts=("Verdana", "DejaVu Sans", "Helvetica"),
        body_fonts=("Verdana", "DejaVu Sans", "Helvetica"),
        rounding=0,
    ),
)
