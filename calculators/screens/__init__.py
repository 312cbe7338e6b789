"""The team and fight pages: from taps and typed fields to actions, and back to HTML."""
