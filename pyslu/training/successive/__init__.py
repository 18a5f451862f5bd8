"""The slots of the successive model."""
