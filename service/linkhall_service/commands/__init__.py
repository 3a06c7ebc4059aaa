"""The operator's commands. Each imports its operation late, so that `verify` needs no database."""
