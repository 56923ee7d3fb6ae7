from grader.plugin import Event, Finding

from . import sides


class Referee:
    def __init__(self, rules):
        self.found, self.seen = [], set()

    def checks(self):
        return ["count"]

    def draws(self, run):
        events = (event for line in run.lines for event in line.events)
        return [(sides.NAMES.index(event.fields["side"]),) for event in events]

    def watch(self, runs):
        for run in runs:
            heads = 0
            for number, line in enumerate(run.lines, 1):
                for event in line.events:
                    side, shown = event.fields["side"], event.fields["heads"]
                    right = heads + (side == "Heads")
                    message = f"After {side}, the count should be {right}."
                    expected = Event("toss", {"side": side, "heads": right})
                    self.found.append(
                        Finding("count", shown == right, run.case, number, message, expected=expected)
                    )
                    self.seen.add(side)
                    heads = shown
            if run.trouble:
                self.found.append(Finding("count", False, run.case, message=run.trouble))

    def unseen(self):
        return sorted(set(sides.NAMES) - self.seen)

    def findings(self):
        return self.found
