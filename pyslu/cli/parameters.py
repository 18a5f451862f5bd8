"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Model = Annotated[Path, Argument(metavar="MODEL", help="A model file.")]
Data = Annotated[list[Path], Argument(metavar="DATA...", help="Files and folders, in any format.")]
Output = Annotated[Path, Option("--output", "-o", help="The file to write.")]
Text = Annotated[str | None, Argument(help="Without it: lines from standard input, or a prompt.")]
Json = Annotated[bool, Option("--json", help="Write JSON, as is done anyway into a pipe.")]
Threshold = Annotated[float | None, Option(help="The confidence below which there is no intent.")]
Explain = Annotated[bool, Option("--explain", help="Show the reasons for the frame.")]
All = Annotated[bool, Option("--all", help="In JSON, a list with a frame for each command.")]
Previous = Annotated[
    str | None, Option(metavar="JSON", help="The frame of the turn before, to answer or amend.")
]
User = Annotated[list[str] | None, Option(help="User information: KEY=VALUE, or a JSON object.")]
Now = Annotated[str | None, Option(help="The clock, in ISO 8601. By default, the host's.")]
Kind = Annotated[
    str | None,
    Option(
        "--model",
        help="cascade, fused, successive, templates, prog-birnn, att-birnn or att-birnn-concat. "
        "By default cascade, or fused with --pretrained none.",
    ),
]
Language = Annotated[
    str | None, Option(help="A code such as en, or a language file. Detected by default.")
]
Seed = Annotated[int, Option(help="The same data and seed give the same model.")]
Pretrained = Annotated[
    str | None, Option(help="Where the word pieces come from; none trains offline.")
]
Encoder = Annotated[
    str | None, Option(help="The sentence encoder of a cascade: a Hugging Face name or a folder.")
]
Report = Annotated[Path | None, Option(help="Also write a report as one HTML page.")]
Context = Annotated[
    list[str] | None,
    Option(metavar="KEY=VALUE", help="What templates may require; may be repeated."),
]
HomeFile = Annotated[
    Path | None, Option("--home", help="A file with a home's entities, areas and floors.")
]
Host = Annotated[str, Option(help="There is no authentication, so think before you open it up.")]
Port = Annotated[int, Option(min=0, max=65535)]
