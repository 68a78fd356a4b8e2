"""The firmware's own core on a virtual clock: a script or commands in; events, tones and frames out."""
