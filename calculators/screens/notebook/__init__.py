"""The notebook: its pages, the search, and each evening's summary."""
