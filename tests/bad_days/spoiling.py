"""A small file of each kind that is read, and ways to spoil one."""

import json
import re
from random import Random

from tests.annotated import coco, voc

LOG_ROWS = [(f"2027-03-{14 + n // 4}", f"{6 * (n % 4):02}:30", n - 1.5, 55.5 + n) for n in range(8)]
_SHAPES = [
    {"bbox": [10, 12, 30.5, 32], "iscrowd": 0, "attributes": {"rotation": 10}},
    {"bbox": [5, 1, 40, 40], "segmentation": [[5, 1, 45, 1, 25, 41], [6, 2, 30, 2, 20, 30]]},
    {"segmentation": {"size": [48, 64], "counts": [100, 20, 2952]}},
    {"segmentation": {"size": [48, 64], "counts": "T3d0Xl2"}},
    {"keypoints": [3, 4, 2]},
]
_LABELME = [
    {"label": "aphid", "shape_type": kind, "group_id": 1, "points": [[9, 9], [30, 9], [9, 40]][:n]}
    for kind, n in {"polygon": 3, "rectangle": 3, "circle": 2, "linestrip": 3, "point": 1}.items()
]
SAMPLES = {
    "log": (
        "log.csv",
        "Date;Time (GMT+02:00);Temp (°C);RH (%)\n"
        + "".join(";".join(map(str, row)) + "\n" for row in LOG_ROWS),
    ),
    "log in parts": (
        "log.csv",
        "Year,Month,Day,Hour,Min,Temp °F,Light (lx)\n2027,3,14,23,30,41.5,900\n"
        "2027,3,15,0,0,42.5,1200\n2027,3,15,0,30,43.5,1500\n",
    ),
    "watch list": (
        "list.csv",
        "name,EPPO code,family,except\nBactrocera dorsalis (Hendel),DACUDO,Tephritidae,\n"
        'Anastrepha spp.,,Tephritidae,"A. ludens, A. obliqua"\n',
    ),
    "csv": (
        "finds.csv",
        "file,name,case,date,count,lot size,referred,x0,y0,x1,y1,determined at,status\n"
        'a.jpg,Arctia caja,7,14 Mar 2027,3,"12,500",yes,10,12,40,44,2027-03-14T10:00+02:00,\n'
        "a.wav,Acheta domesticus,8,25.03.2027,1500,200,no,,,,,25/3/2027 1:05 PM,tentative\n",
    ),
    "raven": (
        "a.txt",
        "Selection\tBegin Time (s)\tEnd Time (s)\tLow Freq (Hz)\tHigh Freq (Hz)\tFile Offset (s)"
        "\tSpecies\n1\t0.25\t0:00.75\t1200.5\t3400.5\t0.25\tAcheta domesticus\n",
    ),
    "audacity": ("a.txt", "0.25\t0.75\tAcheta domesticus\n\\\t800.0\t2500.0\n0.8\t0.8\t\n"),
    "coco": ("a.json", json.dumps(coco({"a.jpg": _SHAPES}))),
    "labelme": (
        "a.json",
        json.dumps({"shapes": _LABELME, "imagePath": "a.jpg", "imageHeight": 48, "imageWidth": 64}),
    ),
    "voc": ("a.xml", voc("a.jpg", 10, 12, 40, 44)),
    "cvat": (
        "a.xml",
        '<annotations><image name="a.jpg" width="64" height="48">'
        '<box label="aphid" xtl="10" ytl="12" xbr="40" ybr="44" rotation="30" group_id="1"/>'
        '<ellipse label="aphid" cx="20" cy="20" rx="5" ry="9" group_id="1"/>'
        '<polyline label="aphid" points="5,1;45,1;25,41"/><points label="aphid" points="3,4"/>'
        '<mask label="aphid" left="2" top="3" width="4" height="2" rle="1, 5, 2"/>'
        "</image></annotations>",
    ),
    "yolo": ("a.txt", "0 0.25 0.28 0.15 0.32\n1 0.1 0.1 0.9 0.1 0.5 0.8\n"),
    "yolo classes": ("data.yaml", "nc: 2\nnames:\n  0: aphid\n  1: Arctia caja\n"),
}
"""By kind: the file's name and text. They speak of a.jpg, 64 by 48, and of a.wav."""

_TOKEN = re.compile(r"\d+|[^\W\d]+|.", re.DOTALL)
_STRANGERS = [
    *("", "0", "-1", "00", "13", "32", "61", "9999", "0001", "99999", "1e308", "1e999", "1e-320"),
    *("9" * 19, "9" * 400, "9" * 5000, "nan", "NaN", "Infinity", "null", "true", "[]", "{}", '""'),
    *("[[]]", "[null]", "\\ud800", "\\u0000", "\0", "\n", "\r", "\t", "\x85", "\ufeff", "\ufffd"),
    *("²", "٣", "½", "İ", "x" * 300, "..", "/", "\\", "*", "{0}", "%s", "°F", "PM", "Z", "-23:59"),
    *"\"',;:.-+=#<>&([",
]


def spoiled_text(text: str, chance: Random) -> str:
    """With a few of its numbers, words and signs replaced, or with others put before them."""
    tokens = _TOKEN.findall(text)
    numbers = [at for at, token in enumerate(tokens) if token.isdecimal()]
    for _ in range(chance.choice([1, 1, 2, 4])):
        at = chance.choice(chance.choice([range(len(tokens)), numbers or [0]]))
        new = chance.choice(chance.choice([_STRANGERS, _STRANGERS, tokens]))
        tokens[at] = new + chance.choice(["", "", tokens[at]])
    return "".join(tokens)


def spoiled_bytes(data: bytes, chance: Random) -> bytes:
    """Mostly in the headers, at either end."""
    spoiled = bytearray(data)
    for _ in range(chance.choice([1, 2, 4])):
        at = chance.randrange(min(len(data), chance.choice([60, 400, len(data)])))
        at = chance.choice([at, at, len(data) - 1 - at])
        new = chance.choice([b"\0", b"\1", bytes(4), b"\xff" * 4, chance.randbytes(1)])
        spoiled[at : at + len(new)] = new
    return bytes(spoiled[: chance.choice([None, None, None, chance.randrange(len(data))])])
