"""Writes one tiny model of each kind, with its frames, for the current format version.

Run it once, when a release brings a new version. The folders of released versions never change.
"""

import json
from datetime import datetime
from pathlib import Path

import pyslu
from pyslu import _core

HERE = Path(__file__).parent
NOW = "2027-03-09T22:30:00-05:00"
ENGLISH = [
    "set the lounge to 21 degrees",
    "warm the captains cabin tomorrow at 7 am to 19",
    "go from Oslo to 12 of the Station Road",
    "go to Bergen with ticket XY9876",
    "heat the kitchn",
    "remind me to feed the cat",
    "why are glaciers melting",
]
CHINESE = ["把厨房和卧室的灯打开", "明天早上七点打开起居室的灯", "把3号会议室调到二十度"]
TINY = {"pretrained": "none", "learned_width": 32, "state_width": 32}


def main():
    from pyslu.training.corpus import places

    # Norway's towns are enough, and keep the files small.
    towns = [town for town in places._towns() if town["countrycode"] == "NO"]
    places._towns = lambda: towns
    folder = HERE / f"v{_core.FORMAT_VERSION}"
    folder.mkdir(exist_ok=True)
    attention = TINY | {"attention_width": 32}
    models = {
        "successive": pyslu.train(HERE / "home.yml", "successive").with_values({"room": ["loft"]}),
        "chinese": pyslu.train(HERE / "chinese.yml", "successive"),
        "fused": pyslu.train(HERE / "home.yml", "fused", **TINY),
        **{
            name: pyslu.train(HERE / "home.yml", name, **attention)
            for name in ("prog-birnn", "att-birnn", "att-birnn-concat")
        },
    }
    for name, engine in models.items():
        engine.save(folder / f"{name}.slu")
        texts, user = (CHINESE, None) if name == "chinese" else (ENGLISH, {"location": "Oslo"})
        frames = engine.parse_batch(texts, now=datetime.fromisoformat(NOW), user=user)
        lines = (
            json.dumps({"now": NOW, "user": user, "frame": f.to_dict()}, ensure_ascii=False)
            for f in frames
        )
        (folder / f"{name}.jsonl").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
