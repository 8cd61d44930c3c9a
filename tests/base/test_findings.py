from generator.base.findings import misspelling_in, nearest, suggest


def test_swapped_letters_are_likelier_than_one_too_many():
    assert nearest("wagon_1243", ["wagon_124", "wagon_1234"]) == "wagon_1234"


def test_a_hint_knows_the_spelling_that_it_offers():
    assert misspelling_in(suggest("rnage", ["attack", "range"])) == ("rnage", "range")
    assert misspelling_in(suggest("zzz", ["attack", "range"])) is None
