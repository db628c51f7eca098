import pytest

from tests.support import run


def batch_with(rounds):
    terms = f"competition:\n  best_of: {rounds}\n"
    slip = "{round: final, pairs: [Ana y Eva, Luis y Pepe], result: 5-1}"
    return run("batch", "-", input=f"{terms}---\n{slip}\n")


@pytest.mark.parametrize(
    ("typed", "meant"), [("finall", "final"), ("Semifnal", "semifinal"), ("grupso", "grupos")]
)
def test_a_misspelled_round_under_best_of_is_refused(typed, meant):
    result = batch_with(f"{{{typed}: 3}}")
    assert result.exit_code == 2
    assert f"'{meant}'" in result.stderr
    assert "Champions" not in result.stdout


def test_a_round_with_a_name_of_its_own_is_accepted():
    result = batch_with("{Liguilla: 3, finales: 1}")
    assert result.exit_code == 0
    assert "Champions: Ana and Eva" in result.stdout
