"""The pages. They take a session's cookie, and ignore tokens."""

from grader.service.pages import (
    classes,
    desk,
    files,
    marking,
    people,
    regrading,
    settings,
    signing_in,
    submitting,
    teams,
)

routers = tuple(
    module.router
    for module in (
        *(signing_in, submitting, classes, marking, desk),
        *(settings, people, teams, regrading, files),
    )
)
