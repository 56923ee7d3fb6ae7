"""The JSON API. It takes tokens, and ignores cookies."""

from grader.service.api import assignments, marking, people, submissions

routers = (submissions.router, assignments.router, people.router, marking.router)
