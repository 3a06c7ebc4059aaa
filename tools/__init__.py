"""Scripts for those who work on Linkhall."""
