"""Server processes forked from one that has done the imports, which are most of a start."""

import multiprocessing
import os
import sys
from importlib import import_module

CAN_FORK = sys.platform == "linux"
_PRELOADED = "tests.kit.preloaded"


class ForkedCommand:
    """`sobremesa` with the tests' dice. It has as much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, log, cwd, env):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([_PRELOADED, __name__])
        self._process = context.Process(target=_run, args=(arguments, log, cwd, env))
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self):
        self._process.join()
        return self.returncode


def _run(arguments, log, cwd, env):
    main = import_module(_PRELOADED).main
    with log.open("ab") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[:] = ["sobremesa", *map(str, arguments)]
    main()
