"""What every other part builds on: findings, edits, spans, file kinds and errors."""
