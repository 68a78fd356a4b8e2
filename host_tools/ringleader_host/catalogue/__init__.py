"""What a computer knows of the tools beyond the firmware: their words and scales, and the games by name."""
