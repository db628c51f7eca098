"""Finding the files that a stage was drawn in, so that it can be drawn again."""

from ..problems import LeagueKind, refuse
from ..records.stage_names import THIRD_PLACE, round_key
from .knock_out import Stage
from .reports import Report
from .tournament import Tournament


def files_of_last_stage(tournament: Tournament) -> list[str]:
    """Raises RecordError if the stage has a result, or shares a file with other records."""
    stages = _last_stages(tournament)
    for stage in stages:
        for meeting in stage.meetings:
            for report in meeting.reports:
                if report.claims_result:
                    place = f"{report.place.file}:{report.place.line}"
                    raise refuse(LeagueKind.redo_played, place=place)
    rows = [r for r in tournament.reports if r.draws and any(_is_in(r, stage) for stage in stages)]
    if not rows:
        raise refuse(LeagueKind.redo_nothing)
    paths = list(dict.fromkeys(row.place.path for row in rows))
    own_places = {row.place for row in rows}
    for report in tournament.reports:
        is_from_draw = report.place in own_places or (report.friendly and report.corrects)
        if report.place.path in paths and not is_from_draw:
            raise refuse(LeagueKind.redo_shared_file, place=report.place.path)
    return paths


def _last_stages(tournament: Tournament) -> list[Stage]:
    """The last stage, and with a final the meeting for third place."""
    if not tournament.bracket:
        return [stage for stage in tournament.stages if not stage.for_losers][-1:]
    third_place = [stage for stage in tournament.rounds if round_key(stage.name) == THIRD_PLACE]
    return [*third_place, tournament.bracket[-1]]


def _is_in(row: Report, stage: Stage) -> bool:
    if stage.kind == "groups":
        return True  # they are the last stage, so they are the only one
    return not row.group and round_key(row.round) == round_key(stage.name)
