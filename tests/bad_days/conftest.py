from tests.small_disk import _mounted, small_disk
from tests.stations import station

__all__ = ["_mounted", "small_disk", "station"]
