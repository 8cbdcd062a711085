"""A league's site, which needs no sign-in."""
