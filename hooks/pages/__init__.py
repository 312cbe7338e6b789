"""What a page goes through between its Markdown and its HTML."""
