"""Run by Home Assistant's own Python: prints the packages that the end-to-end test makes it need."""

import json
from importlib.resources import files

INTEGRATIONS = ["demo", "wyoming", "frontend", "config", "analytics", "camera", "stt", "image"]
INTEGRATIONS += ["infrared", "radio_frequency", "ai_task", "calendar", "media_source"]

if __name__ == "__main__":
    for name in INTEGRATIONS:  # which grows
        path = files("homeassistant") / "components" / name / "manifest.json"
        manifest = json.loads(path.read_text())
        print(*manifest.get("requirements", ()), sep="\n")
        others = [*manifest.get("dependencies", ()), *manifest.get("after_dependencies", ())]
        INTEGRATIONS += [other for other in others if other not in INTEGRATIONS]
