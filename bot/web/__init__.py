"""The pages: set-up, replay and the inbox."""
