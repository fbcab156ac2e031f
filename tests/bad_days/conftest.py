from tests.stations import station

__all__ = ["station"]
