"""What the project itself has said before: finding it by the error that a thread reports, and offering it again."""
