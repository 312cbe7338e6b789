"""The save that a page has open, kept as a game between two taps."""

from calculators.saves import documents
from calculators.saves.documents import Loaded
from calculators.saves.history import History


class OpenSave:
    def __init__(self) -> None:
        self._text: str | None = None
        self._loaded = Loaded(History())

    def read(self, text: str | None) -> Loaded:
        if text != self._text:
            self._loaded = Loaded(History()) if text is None else documents.load(text)
            self._text = text
        return self._loaded

    def write(self, history: History) -> str | None:
        """The text to store in the place of the one last read, if there is a new one."""
        loaded = self._loaded
        is_untouched = history is loaded.history
        if is_untouched and not loaded.is_migrated:
            return None
        history, text = documents.dump(history)
        # The page lets go of the older text once this one is stored, so it must read back first.
        if loaded.is_migrated and documents.load(text).history.game != history.game:
            return None
        self._text = text
        self._loaded = Loaded(history, has_lost_past=loaded.has_lost_past and is_untouched)
        return text
