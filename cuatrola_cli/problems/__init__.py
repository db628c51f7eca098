"""Errors as data, and the closed set of their kinds. `views.errors` words them."""

from .analysis_kinds import AnalysisKind as AnalysisKind
from .desk_kinds import DeskKind as DeskKind
from .dialogue_kinds import DialogueKind as DialogueKind
from .errors import Kind as Kind
from .errors import Problem as Problem
from .errors import RecordError as RecordError
from .errors import problem as problem
from .errors import refuse as refuse
from .league_kinds import LeagueKind as LeagueKind
from .play_kinds import PlayKind as PlayKind
from .pocket_kinds import PocketKind as PocketKind
from .reading_kinds import ReadingKind as ReadingKind
from .ruling_kinds import RulingKind as RulingKind
from .serve_kinds import ServeKind as ServeKind
from .table_kinds import TableKind as TableKind
from .usage_kinds import UsageKind as UsageKind
