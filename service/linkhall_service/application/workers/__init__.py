"""Child processes for work that takes long and only reads: uploaded files, and notes."""
