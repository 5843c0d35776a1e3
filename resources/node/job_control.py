"""Launches and follows jobs on this host. It is sent along with the modules in job_modules.txt.

Standard input is one line of JSON with a "verb", which raw bytes may follow. Standard output is one JSON object: the
answer, or {"error": {"code": ...}}. Any call may be killed at any instant, and repeated.

    survey, plan             what the host has; the checks of some jobs, and what they would run
    upload, discard, submit  a project's archive, in parts; jobs that are made from it and started
    list, spec, search       how all jobs stand; one's job.json; a text in an output file
    cancel, resume, remove   of one job
"""

import errno
import os
import sys
from typing import Callable, Dict

import job_actions
import job_archive
import job_output
from job_folder import Json, Refusal, decode, encode
from job_plan import plan
from job_status import list_jobs
from job_submit import submit
from job_survey import survey


def search(request: Json) -> Json:
    return {"offset": job_output.search(os.path.expanduser(request["path"]), request["text"],
                                        int(request.get("from") or 0), bool(request.get("backwards")))}


VERBS: Dict[str, Callable[[Json], Json]] = {
    "survey": survey, "plan": plan, "upload": job_archive.upload, "discard": job_archive.discard, "submit": submit,
    "list": list_jobs, "spec": job_actions.spec, "cancel": job_actions.cancel, "resume": job_actions.resume,
    "remove": job_actions.remove, "search": search}


def answer(line: bytes) -> Json:
    try:
        request = decode(line)
        if request["verb"] not in VERBS:
            raise Refusal("unknown_verb", verb=request["verb"])
        workdir = os.path.expanduser(os.path.expandvars(request.get("workdir") or "~/signalbox"))
        request["workdir"] = os.path.realpath(os.path.join(os.path.expanduser("~"), workdir))
        return VERBS[request["verb"]](request)
    except Refusal as refusal:
        return {"error": refusal.json}
    except OSError as error:
        return {"error": {"code": "io", "errno": error.errno or errno.EIO, "said": error.strerror or str(error),
                          "path": error.filename if isinstance(error.filename, str) else ""}}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        return {"error": {"code": "bad_request", "said": "%s: %s" % (type(error).__name__, error)}}


if __name__ == "__main__":
    sys.stdout.buffer.write(encode(answer(sys.stdin.buffer.readline())))
