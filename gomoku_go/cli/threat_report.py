"""Prints the answer to one of gomoku's threat questions, as text or as JSON."""

from gomoku_go.engine.threat_questions import Finding, ProvedWin, ThreatAnswer, ThreatQuestion
from gomoku_go.games.notation import column_letters, point_name
from gomoku_go.games.position import Position
from gomoku_go.games.vocabulary import Colour, Point, Rules

_STONES = {Colour.BLACK: "X", Colour.WHITE: "O"}


def as_json(answer: ThreatAnswer, position: Position) -> dict[str, object]:
    rules = position.rules
    report: dict[str, object] = {
        "question": answer.question.value,
        "to_move": position.to_move.name.lower(),
        "win": _win_as_json(answer.finding.win, rules),
        "complete": answer.is_final,
        "positions_read": answer.positions_read,
        "seconds": round(answer.seconds, 4),
    }
    if answer.question is ThreatQuestion.DEFENCES:
        report["untried"] = answer.untried
        report["defences"] = [
            {
                "move": point_name(point, rules),
                "holds": finding.win is None,
                "loses_in": finding.win and finding.win.moves,
                "line": _names((point, *finding.win.line) if finding.win else (point,), rules),
                "complete": finding.is_final,
            }
            for point, finding in sorted(answer.defences.items(), key=lambda each: _rank(each[1]))
        ]
    return report


def print_report(answer: ThreatAnswer, position: Position) -> None:
    print(headline(answer, position))
    if win := answer.finding.win:
        print("Line:", *_names(win.line, position.rules))
        if point := win.forbidden_block(position):
            print(f"Black cannot block at {point_name(point, position.rules)}, which is forbidden.")
    if answer.question is ThreatQuestion.DEFENCES:
        _print_defences(answer, position)
    print(f"\n{answer.positions_read:,} positions in {answer.seconds:.2f} s")
    if not answer.is_final:
        print("The search was not finished. With more --time it may find a win, or a quicker one.")


def headline(answer: ThreatAnswer, position: Position) -> str:
    is_own = answer.question is ThreatQuestion.WIN
    side = (position.to_move if is_own else position.to_move.opponent).name.title()
    if win := answer.finding.win:
        return f"{side} {'has' if is_own else 'threatens'} a {win.kind}: a win in {win.moves}."
    if answer.finding.is_final:
        return f"{side} {'has' if is_own else 'threatens'} no VCF and no VCT."
    return f"No VCF or VCT was found for {side}."


def _print_defences(answer: ThreatAnswer, position: Position) -> None:
    rules, holding = position.rules, answer.holding
    print()
    for row in reversed(range(rules.size)):
        signs = (_sign(Point(column, row), answer, position) for column in range(rules.size))
        print(f"{row + 1:2}" + "".join(f"{sign:>3}" for sign in signs))
    print("  " + "".join(f"{letter:>3}" for letter in column_letters(rules)))
    print("\n+ holds, which means that no forced win was found. A number N loses in N.")
    if answer.untried:
        print(f"? is one of {answer.untried} moves that there was no time to try.")
    if holding and len(holding) == len(answer.defences):
        print("Every move tried holds." if answer.untried else "Every move holds.")
    else:
        print("Holds:", " ".join(_names(tuple(holding), rules)) or "none")


def _sign(point: Point, answer: ThreatAnswer, position: Position) -> str:
    if point in position.stones:
        return _STONES[position.stones[point]]
    if finding := answer.defences.get(point):
        return str(finding.win.moves) if finding.win else "+"
    return "#" if position.refusal(point) else "?"


def _rank(finding: Finding) -> tuple[bool, int]:
    """Those that hold, and then those that last longest."""
    return (True, -finding.win.moves) if finding.win else (False, 0)


def _win_as_json(win: ProvedWin | None, rules: Rules) -> dict[str, object] | None:
    if win is None:
        return None
    return {
        "winner": win.winner.name.lower(),
        "kind": win.kind,
        "wins_in": win.moves,
        "shortest": win.is_shortest,
        "line": _names(win.line, rules),
    }


def _names(points: tuple[Point, ...], rules: Rules) -> list[str]:
    return [point_name(point, rules) for point in points]
