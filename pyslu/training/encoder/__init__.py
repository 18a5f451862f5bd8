"""The sentence encoder of `cascade`: loading, fine-tuning and compressing it."""
