"""Child processes for work that takes long and only reads: uploads, notes and the like."""
