"""What a spec's `build` asks of the compiler."""

from dataclasses import dataclass

from grader.languages.base import BuildPlan

_ANSI = {"c": "c90", "cpp": "c++98"}


@dataclass(frozen=True)
class CourseFlags:
    standard: str | None
    # As the spec gives them.
    written: tuple[str, ...]
    # Those that change the program, with the variant's. They go to the linker too.
    effective: tuple[str, ...]
    libraries: tuple[str, ...]

    @classmethod
    def of(cls, plan: BuildPlan, language: str) -> "CourseFlags":
        settings = plan.settings
        standard, effective = settings.standard, []
        libraries = [f"-l{name}" for name in settings.link]
        for flag in settings.flags:
            if flag == "-ansi" or flag.startswith("-std="):
                standard = flag.removeprefix("-std=").replace("-ansi", _ANSI[language])
            elif flag.startswith(("-l", "-Wl,")):
                libraries.append(flag)
            elif not flag.startswith(("-W", "-pedantic")):
                effective.append(flag)
        return cls(standard, settings.flags, (*effective, *plan.variant.flags), tuple(libraries))

    @property
    def are_strict(self) -> bool:
        """Whether a warning can fail the build."""
        return any(flag.startswith(("-Werror", "-pedantic-errors")) for flag in self.written)

    @property
    def reserve_addresses(self) -> bool:
        return any(flag.startswith("-fsanitize=") and "address" in flag for flag in self.effective)
