"""Run by Home Assistant's own Python: prints the packages that the end-to-end test makes it need."""

import json
from importlib.resources import files

INTEGRATIONS = ["demo", "wyoming", "frontend", "config", "analytics", "camera", "stt", "image"]
INTEGRATIONS += ["infrared", "radio_frequency", "ai_task", "calendar", "media_source"]
# The demo only has to import these, so any version will do.
UNPINNED = ("infrared", "radio_frequency")

if __name__ == "__main__":
    for name in INTEGRATIONS:  # which grows
        path = files("homeassistant") / "components" / name / "manifest.json"
        manifest = json.loads(path.read_text())
        for requirement in manifest.get("requirements", ()):
            print(requirement.partition("==")[0] if name in UNPINNED else requirement)
        others = [*manifest.get("dependencies", ()), *manifest.get("after_dependencies", ())]
        INTEGRATIONS += [other for other in others if other not in INTEGRATIONS]
