"""Launches and follows jobs on this host. It is sent along with the modules in job_modules.txt.

Standard input is one line of JSON with a "verb", which raw bytes may follow. Standard output is one JSON object: the
answer, or {"error": {"code": ...}}. Any call may be killed at any instant, and repeated.

    survey, plan             what the host has; the checks of some jobs, and what they would run
    upload, discard, submit  a project's archive, in parts; jobs that are made from it and started
    list, spec, search       how all jobs stand; one's job.json; a text in an output file
    cancel, resume, remove   of one job
"""

import os
import sys
from typing import Callable, Dict

import job_actions
import job_archive
import job_output
from job_folder import Json, answer, encode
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


if __name__ == "__main__":
    sys.stdout.buffer.write(encode(answer(sys.stdin.buffer.readline(), VERBS)))
