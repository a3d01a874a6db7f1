"""This computer: its disk, fonts, region and processes. The core sees it only as a `World`."""
