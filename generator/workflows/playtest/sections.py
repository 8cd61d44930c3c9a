"""Results -> a report as plain data, for any format to set. Every string is plain text, and may be a pack's."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from generator.base.phrases import plural
from generator.checks.victory.prospects import Prospects
from generator.compose.text.blocks.victory_points import deed
from generator.game.battle import full_name, team_of
from generator.game.possibilities import applies_in
from generator.game.ruleset import has_squads
from generator.game.selectors import fighters, fighters_by_id, ids_of
from generator.pack.model import Record, Score, Trigger
from generator.pack.model.effects import ALWAYS
from generator.workflows.playtest.naming import (
    mean,
    outcome_name,
    percent,
    percent_range,
    points,
    points_range,
    rule_name,
    rule_names,
    team,
)
from generator.workflows.playtest.omissions import omissions
from generator.workflows.playtest.plan_words import about_the_plans, about_the_search
from generator.workflows.playtest.results import BattleResult, nearest_even
from generator.workflows.playtest.tally import Tally, quantile
from generator.workflows.playtest.verdicts import best_value, lead

_MOST_EDITS = 12


class Row(NamedTuple):
    """The first cell names it, and the rest are figures. `share`, from 0 to 1, is for a bar."""

    cells: tuple[str, ...]
    share: float | None = None


class Section(NamedTuple):
    """A table, if it has rows, and then sentences. `id` is the same in every pack."""

    id: str
    title: str
    headings: tuple[str, ...]
    rows: list[Row]
    sentences: list[str]


class Chapter(NamedTuple):
    """The report on one battle. With --vary, `result` and the later sections are of the value nearest even."""

    title: str
    lead: str
    omissions: list[str]
    method: str
    sections: list[Section]
    result: BattleResult


def chapter(results: list[BattleResult]) -> Chapter:
    """`results` are one battle's: one, or one for each value."""
    result = nearest_even(results)
    possible = Prospects(result.pack, result.battle)
    sections = [
        _edit(result),
        _wins(result),
        _plans(result),
        _endings(result, possible),
        _victory_points(result),
        _length(result),
        _losses(result),
        *_scoring(result, possible),
        _rules(result, possible),
    ]
    sections = [section for section in sections if section.rows or section.sentences]
    if result.varied:
        sections.insert(0, _values(results, result))
    opening = best_value(results) if result.varied else lead(result)
    left_out = list(dict.fromkeys(sentence for one in results for sentence in omissions(one)))
    return Chapter(full_name(result.game, result.battle), opening, left_out, _method(result), sections, result)


def _method(result: BattleResult) -> str:
    bots = {result.game.sides[side].name: result.bots[side] for side in result.book.sides}
    who = f"{result.bots[result.book.sides[0]]} bots"
    if len(set(bots.values())) > 1:
        who = f"bots ({', '.join(f'{side}: {bot}' for side, bot in bots.items())})"
    sentence = f"{plural(result.tally.games, 'game')} between {who}, seed {result.seed}"
    if before := result.before:
        other = "with the rule" if before.without else f"in the old version ({before.source})"
        return f"{sentence}, and the same seeds {other}."
    return f"{sentence}, at each value." if result.varied else f"{sentence}."


def _share(name: str, count: int, games: int) -> Row:
    return Row((name, percent(count / games)), count / games)


def _values(results: list[BattleResult], best: BattleResult) -> Section:
    rows = []
    for result in results:
        assert result.varied is not None
        rates = [result.win_rate(side) for side in best.teams]
        cells = [f"{percent(one.value)} ({percent_range(one)})" for one in rates]
        neither = percent((result.tally.draws + result.tally.unfinished) / result.tally.games)
        rows.append(Row((str(result.varied.value), *cells, neither), rates[0].value))
    assert best.varied is not None
    headings = ("Value", *(team(best, side) for side in best.teams), "No winner")
    note = f"The rest is at {best.varied.path} = {best.varied.value}."
    return Section("values", "Wins at each value", headings, rows, [note])


def _edit(result: BattleResult) -> Section:
    lines = list(result.before.edit) if result.before else []
    if len(lines) > _MOST_EDITS:
        lines[_MOST_EDITS - 1 :] = [f"And {len(lines) - _MOST_EDITS + 1:,} more, which bagkit diff lists."]
    return Section("edit", "The edit", (), [], lines)


def _wins(result: BattleResult) -> Section:
    tally, old, rows = result.tally, result.played.old, []
    for side in result.teams:
        wins, change = result.win_rate(side), result.change(side)
        cells = [team(result, side), f"{tally.wins(side):,}", percent(wins.value), percent_range(wins)]
        if result.before:
            cells += [percent(old.wins(side) / old.games), points(change.value), points_range(change)]
        rows.append(Row(tuple(cells), wins.value))
    for name, count, was in (("Draw", tally.draws, old.draws), ("Unfinished", tally.unfinished, old.unfinished)):
        if count or was:
            cells = [name, f"{count:,}", percent(count / tally.games), ""]
            if result.before:
                cells += [percent(was / old.games), points((count - was) / old.games), ""]
            rows.append(Row(tuple(cells), count / tally.games))
    compared = ("Before", "Change", "Likely") if result.before else ()
    return Section("wins", "Who wins", ("Winner", "Games", "Share", "Likely", *compared), rows, [])


def _plans(result: BattleResult) -> Section:
    sentences = []
    for side, questions in zip(result.book.sides, result.seating.lineup.questions(), strict=True):
        sentences += about_the_plans(result, side) if questions else []
    return Section("plans", "How to win", (), [], [*sentences, *about_the_search(result)])


def _endings(result: BattleResult, possible: Prospects) -> Section:
    seen: Counter[str] = Counter()
    for (winners, how), count in sorted(result.tally.endings.items()):
        seen[outcome_name(result, winners[0] if winners else None, how)] += count
    rows = [_share(ending, count, result.tally.games) for ending, count in seen.most_common()]
    never = []
    for index, victory in enumerate(result.battle.victory):
        if (ending := outcome_name(result, victory.side, f"victory.{index}")) not in seen:
            never.append(f"{'Never happened' if possible.of_victory(victory) else 'Cannot happen'}: {ending}.")
    return Section("endings", "How games end", ("Ending", "Games"), rows, never)


def _spread(counts: Counter[int]) -> str:
    least, low, middle, high, most = (quantile(counts, share) for share in (0, 0.1, 0.5, 0.9, 1))
    if least == most:
        return f"always {least}"
    usual = f", mostly {low} to {high}" if low < high and (low, high) != (least, most) else ""
    return f"typically {middle}{usual} (least {least}, most {most})"


def _length(result: BattleResult) -> Section:
    lengths, last, sentences = result.tally.lengths, result.battle.turns, []
    if lengths:
        sentences.append(f"Turns played: {_spread(lengths)}.")
    if last and lengths[last]:
        sentences.append(f"{percent(lengths[last] / result.tally.games)} of games ran to the last turn, {last}.")
    elif last:
        sentences.append(f"No game ran to the last turn, {last}.")
    if count := result.tally.unfinished:
        why = f"still going after turn {result.book.last_turn}, or in rules that ran without end"
        sentences.append(f"Unfinished: {plural(count, 'game')}, {why}.")
    return Section("length", "Length", (), [], sentences)


def _losses(result: BattleResult) -> Section:
    tally, rows, sentences = result.tally, [], []
    fielded, units = tally.losses + tally.survivors, fighters_by_id(result.game)
    for side, id_ in sorted(fielded, key=lambda key: (result.book.sides.index(key[0]), key[1])):
        unit, lost, had = units[id_], tally.losses[side, id_], fielded[side, id_]
        name = f"{result.game.sides[side].name}: {unit.name}{' (squads)' if has_squads(unit) else ''}"
        rows.append(Row((name, mean(had, tally.games), mean(lost, tally.games), percent(lost / had)), lost / had))
        left = Counter({key[2]: count for key, count in tally.boxes_left.items() if key[:2] == (side, id_)})
        if left and isinstance(unit, Record):
            track, whose = unit.track, str(unit.name)
            if any(other != side and same == id_ for other, same in fielded):
                whose += f" ({result.game.sides[side].name})"
            sentences.append(f"{track.name} left on a surviving {whose}, of {track.total}: {_spread(left)}.")
    return Section("losses", "Losses in an average game", ("Unit", "Had", "Lost", "Share"), rows, sentences)


def _victory_points(result: BattleResult) -> Section:
    """Of the games that were decided on points."""
    tally, rows, sentences = result.tally, [], []
    games = tally.points.total() // len(result.teams)
    for side in result.teams if games else ():
        number, name = result.book.teams[result.book.sides.index(side)], team(result, side)
        totals = Counter({total: count for (whose, total), count in tally.points.items() if whose == number})
        sentences.append(f"{name}: {_spread(totals)}.")
        for index, award in enumerate(result.battle.awards):
            if award.side is None or award.side in team_of(result.battle, side):
                earner = result.game.sides[award.side].name if award.side else name
                what = deed(result.game, result.battle, award)
                rows.append(Row((f"{earner}: {what}", mean(tally.earned[number, index], games))))
    if 0 < games < tally.games:
        sentences.append(f"These are of the {plural(games, 'game')} that points decided.")
    return Section("victory_points", "Victory points", ("Award", "Points a game"), rows, sentences)


def _scoring(result: BattleResult, possible: Prospects) -> Iterator[Section]:
    score = result.game.score
    if score is None or score.side not in result.book.sides:
        return
    if result.tally.scores:
        yield _score(result.tally, score, possible)
    events = {f"score.events.{id_}": event for id_, event in score.events.items()}
    headings = ("Event", "Times a game", "Games")
    yield Section("score_events", f"What scores {score.name}", headings, *_happenings(result, possible, events))


def _score(tally: Tally, score: Score, possible: Prospects) -> Section:
    results = sorted(score.results.values(), key=lambda row: (-tally.results[row.id], row.id))
    rows = [_share(row.name, tally.results[row.id], tally.games) for row in results if tally.results[row.id]]
    if results and tally.results[None]:
        rows.append(_share("No result fits", tally.results[None], tally.games))
    sentences = [f"{score.name} at the end: {_spread(tally.scores)}."]
    could = (row for row in results if row.is_playable and possible.of_result(row))
    if never := [row.name for row in could if not tally.results[row.id]]:
        sentences.append(f"Never happened: {'; '.join(never)}.")
    return Section("score", str(score.name), ("Result", "Games"), rows, sentences)


def _rules(result: BattleResult, possible: Prospects) -> Section:
    rules = {f"rules.{id_}": rule for id_, rule in result.game.rules.items() if applies_in(rule, result.battle)}
    standing = [path for path, rule in rules.items() if rule.restates or any(e.when == ALWAYS for e in rule.effects)]
    headings = ("Rule", "Times a game", "Games")
    return Section("rules", "Special rules", headings, *_happenings(result, possible, rules, standing))


def _happenings(
    result: BattleResult, possible: Prospects, found: Mapping[str, Trigger], standing: Collection[str] = ()
) -> tuple[list[Row], list[str]]:
    """A row for each rule or score event that happened, and sentences for the rest. `standing` are always in force."""
    tally, rows = result.tally, []
    ids = {id_ for _, id_ in tally.losses + tally.survivors}
    fielded = {str(unit.id): unit for unit in fighters(result.game) if unit.id in ids}
    in_force: list[str] = []
    never: list[str] = []
    absent: list[str] = []
    impossible: list[str] = []
    for path in sorted(found.keys() - set(result.not_played), key=lambda path: (-tally.games_with[path], path)):
        if share := tally.games_with[path] / tally.games:
            rows.append(Row((rule_name(result, path), mean(tally.times[path], tally.games), percent(share)), share))
        elif not (ids_of(fielded, found[path].who) and ids_of(fielded, found[path].target_who)):
            absent.append(path)
        elif path in standing:
            in_force.append(path)
        else:
            (never if possible.of_trigger(found[path]) else impossible).append(path)
    groups = {
        "Never happened": never,
        "Always in force": in_force,
        "For units that were not in play": absent,
        "Cannot happen in this scenario": impossible,
    }
    sentences = [f"{words}: {rule_names(result, paths)}." for words, paths in groups.items() if paths]
    return rows, sentences
