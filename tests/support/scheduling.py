"""Shares the tests among pytest-xdist's workers."""

import os

from xdist.scheduler import LoadFileScheduling

# The files of each have a site, a server or a page in common, which one worker makes once. They take longest,
# so they go first, and the run ends on small files that keep every worker busy.
_FOLDERS = ("tests/site/", "tests/games/kingdom/screen/", "tests/app/", "tests/preview/")


class Scheduling(LoadFileScheduling):
    def _split_scope(self, nodeid):
        return next(filter(nodeid.startswith, _FOLDERS), super()._split_scope(nodeid))

    def _assign_work_unit(self, node):
        for folder in reversed(_FOLDERS):
            if folder in self.workqueue:
                self.workqueue.move_to_end(folder, last=False)
        super()._assign_work_unit(node)


def folder_of_the_run(tmp_path_factory):
    """The temporary folder that all the workers share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
