"""For the tests of the wheel and the export."""

PRINT_PAGE_FILES = """
from goblin_bluff.web.site import Site
print(*sorted(Site({}).files), sep="\\n")
"""
"""The paths hold a hash of all the files, so equal lists mean equal contents."""
