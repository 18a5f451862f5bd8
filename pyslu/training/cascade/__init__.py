"""The last stage of `cascade`: when its encoder is asked, and how far it is believed."""
