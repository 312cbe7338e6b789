"""Turn the sources into what a browser downloads."""
